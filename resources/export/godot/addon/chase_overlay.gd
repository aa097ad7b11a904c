class_name ChaseOverlay
extends Node2D
## Draws what a [ChaseWorld] knows: walls, kinds of ground, doors, sight and health. Make it a child of one.
##
## Use it to check the walls that were read from your colliders, or until your level has art.

## Whether to draw the floor too, with the scenario's picture.
@export var draws_floor: bool = false

## A group with more bodies than this gets no cones and no bars.
const MOST_BODIES: int = 100
## How many rays the cones of one group share.
const RAYS: int = 240

var _world: ChaseWorld
var _ground: ImageTexture
var _art: ImageTexture
var _cells: PackedByteArray = []
var _hiding: Dictionary = {}  # The values of the cells that block sight.


func _ready() -> void:
	top_level = true
	transform = Transform2D.IDENTITY
	texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	_world = get_parent() as ChaseWorld
	_world.changed.connect(_paint_ground)
	_world.stepped.connect(queue_redraw)
	if _world.simulation:
		_paint_ground()


func _paint_ground() -> void:
	var about: Dictionary = _world.about
	_ground = null
	_art = null
	_cells = _world.simulation.get_cells()
	_hiding.clear()
	if about.columns > 0:
		var colours: Dictionary = {}
		for kind: Dictionary in about.kinds:
			colours[int(kind.cell)] = Color(kind.colour, 0.6 if about.art or not draws_floor else 1.0)
			if kind.hides:
				_hiding[int(kind.cell)] = true
		var columns: int = about.columns
		var image: Image = Image.create_empty(columns, about.rows, false, Image.FORMAT_RGBA8)
		for cell: int in _cells.size():
			if _cells[cell] != 0:
				@warning_ignore("integer_division")
				image.set_pixel(cell % columns, cell / columns, colours[_cells[cell]])
		_ground = ImageTexture.create_from_image(image)
	if about.art and draws_floor:
		var bytes: PackedByteArray = Marshalls.base64_to_raw(about.art.image)
		var picture: Image = Image.new()
		var is_jpeg: bool = bytes[0] == 0xff
		if (picture.load_jpg_from_buffer(bytes) if is_jpeg else picture.load_png_from_buffer(bytes)) == OK:
			_art = ImageTexture.create_from_image(picture)
	queue_redraw()


func _draw() -> void:
	if _world.simulation == null:
		return
	var about: Dictionary = _world.about
	var area: Rect2 = ChaseWorld.box_of(about)
	if draws_floor:
		draw_rect(area, Color.BLACK)
	if _art:
		draw_texture_rect(_art, ChaseWorld.box_of(about.art), false, Color(Color.WHITE, about.art.brightness))
	if _ground:
		draw_texture_rect(_ground, Rect2(area.position, _ground.get_size() * about.cell), false)
	for door: Dictionary in about.doors:
		draw_rect(ChaseWorld.box_of(door), Color.PERU, not _world.simulation.is_door_open(door.name))
	for group: int in about.groups.size():
		if not about.groups[group].hidden and _world.simulation.get_count(group) <= MOST_BODIES:
			_draw_group(group, about.groups[group])


func _draw_group(group: int, about: Dictionary) -> void:
	var simulation: ChaseSimulation = _world.simulation
	var places: PackedVector2Array = simulation.get_vectors(group, "position")
	var gazes: PackedVector2Array = simulation.get_vectors(group, "gaze")
	var statuses: PackedByteArray = simulation.get_statuses(group)
	var states: PackedByteArray = simulation.get_states(group)
	var health: PackedFloat32Array = simulation.get_column(group, "health")
	var most: PackedFloat32Array = simulation.get_column(group, "max_health")
	var rays: int = clampi(floori(RAYS / maxf(places.size(), 1.0)), 5, 48)
	for i: int in places.size():
		if statuses[i] == ChaseWorld.Status.EXPIRED:
			continue
		var look: Dictionary = about if about.states.is_empty() else about.states[states[i]]
		if look.sight and look.sight.cone < 360.0:
			_draw_fan(places[i], gazes[i], look.sight.range, look.sight.cone, rays, Color(look.colour, 0.12))
		if look.reach:
			_draw_fan(places[i], gazes[i], about.radius + look.reach.range, look.reach.arc, rays, Color(look.colour, 0.3))
		if health[i] < most[i]:
			var half: float = maxf(about.radius, 8.0)
			var bar: Rect2 = Rect2(places[i] - Vector2(half, about.radius + 6.0), Vector2(2.0 * half, 3.0))
			draw_rect(bar, Color.DARK_RED)
			bar.size.x *= maxf(health[i], 0.0) / most[i]
			draw_rect(bar, Color.LIME_GREEN)


func _draw_fan(centre: Vector2, way: Vector2, radius: float, degrees: float, rays: int, colour: Color) -> void:
	var last: Vector2 = centre
	for ray: int in rays + 1:
		var end: Vector2 = _end_of_sight(centre, way.rotated(deg_to_rad(degrees) * (float(ray) / rays - 0.5)), radius)
		draw_primitive([centre, last, end], [colour, colour, colour], [])
		last = end


func _end_of_sight(from: Vector2, way: Vector2, most: float) -> Vector2:
	var about: Dictionary = _world.about
	var grid: Rect2i = Rect2i(0, 0, about.columns, about.rows)
	var corner: Vector2 = Vector2(about.left, about.top)
	var cell_size: float = about.cell
	var gone: float = 0.0 if grid.has_area() else most
	while gone < most:
		var cell: Vector2i = Vector2i(((from + way * gone - corner) / cell_size).floor())
		if not grid.has_point(cell) or _hiding.has(_cells[cell.y * grid.size.x + cell.x]):
			break
		gone += cell_size / 4.0
	return from + way * minf(gone, most)
