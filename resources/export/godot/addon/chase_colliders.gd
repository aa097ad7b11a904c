extends RefCounted
## Reads the static colliders of a running scene into a grid of cells.

## Open ground that is kept round the level, in pixels. The grid's border is solid.
const MARGIN: float = 512.0
const MOST_CELLS_ACROSS: int = 2048
const WALL: int = 1

var area: Rect2
var cell: float
var columns: int = 0
## Whether there must be a grid even with no colliders, as doors need.
var needs_grid: bool = false
## Empty in a level with no colliders, which is then an open field.
var cells: PackedByteArray = []

var _space: PhysicsDirectSpaceState2D
var _query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
var _probe: RectangleShape2D = RectangleShape2D.new()
var _one_way: int = WALL


## Whether this node can be part of the ground.
static func is_ground(node: Node) -> bool:
	if node is TileMapLayer or node is TileMap or node is Area2D:
		return true
	return node is StaticBody2D and not node is ChaseDoor


## The box round a body's shapes, in global coordinates. It has no area if there are none.
static func box_round(node: CollisionObject2D) -> Rect2:
	var box: Rect2 = Rect2()
	for shape_owner: int in node.get_shape_owners():
		var place: Transform2D = node.global_transform * node.shape_owner_get_transform(shape_owner)
		for shape: int in node.shape_owner_get_shape_count(shape_owner):
			var own: Rect2 = place * node.shape_owner_get_shape(shape_owner, shape).get_rect().grow(0.001)
			box = box.merge(own) if box.has_area() else own
	return box


func leaves_out(place: Vector2) -> bool:
	return columns > 0 and not area.has_point(place)


## [param masks] has the physics layers of each value of a cell. Later ones cover earlier ones. A wall with
## one-way collision becomes [param one_way]. The grid takes in [param places], and keeps its corner if it can.
func read(world: Node2D, masks: Dictionary, one_way: int, cell_size: float, places: PackedVector2Array) -> void:
	var any_mask: int = 0
	for mask: int in masks.values():
		any_mask |= mask
	var box: Rect2 = _box_of_ground(world, any_mask)
	cells = PackedByteArray()
	if not box.has_area():
		if not needs_grid:
			columns = 0
			return
		box = Rect2(places[0] if places else Vector2.ZERO, Vector2.ONE)
	for place: Vector2 in places:
		box = box.expand(place)
	if not area.encloses(box):
		box = box.grow(MARGIN)
		cell = cell_size
		while maxf(box.size.x, box.size.y) > cell * (MOST_CELLS_ACROSS - 2):
			cell *= 2.0
		area = Rect2((box.position / cell).floor() * cell, Vector2.ZERO)
		area.end = (box.end / cell).ceil() * cell
	var size: Vector2i = Vector2i((area.size / cell).round())
	columns = size.x
	cells.resize(size.x * size.y)
	_take_in_new_shapes(world.get_world_2d().space)
	_space = world.get_world_2d().direct_space_state
	_query.shape = _probe
	_query.exclude = []
	for value: int in masks:
		_query.collision_mask = masks[value]
		_query.collide_with_areas = value != WALL
		_one_way = one_way if value == WALL else value
		_fill(Rect2i(Vector2i.ZERO, size), value)


# Queries miss the shapes that were added since the last physics step, until some body tests a motion.
func _take_in_new_shapes(space: RID) -> void:
	var body: RID = PhysicsServer2D.body_create()
	PhysicsServer2D.body_set_space(body, space)
	PhysicsServer2D.body_test_motion(body, PhysicsTestMotionParameters2D.new())
	PhysicsServer2D.free_rid(body)


func _box_of_ground(world: Node2D, mask: int) -> Rect2:
	var box: Rect2 = Rect2()
	for node: Node in world.get_viewport().find_children("*", "Node2D", true, false):
		if not is_ground(node) or node.get_world_2d() != world.get_world_2d():
			continue
		var own: Rect2 = Rect2()
		if node is CollisionObject2D:
			own = box_round(node) if node.collision_layer & mask else own
		elif node.tile_set and node.tile_set.get_physics_layers_count() > 0:
			node.update_internals()  # Tiles would get their bodies only at the end of the frame.
			var used: Rect2i = node.get_used_rect()
			if used.has_area():
				own = Rect2(node.map_to_local(used.position), Vector2.ZERO)
				for corner: Vector2i in [used.end, Vector2i(used.end.x, used.position.y), Vector2i(used.position.x, used.end.y)]:
					own = own.expand(node.map_to_local(corner))
				own = node.global_transform * own.grow(maxi(node.tile_set.tile_size.x, node.tile_set.tile_size.y))
		if own.has_area():
			box = box.merge(own) if box.has_area() else own
	return box


# Halves the block until it is empty or one cell, so open ground costs little.
func _fill(block: Rect2i, value: int) -> void:
	var centre: Vector2 = area.position + Rect2(block).get_center() * cell
	# A collider that only touches a cell's edge is not in it.
	_probe.size = Vector2(block.size) * cell - Vector2.ONE * cell * 0.1
	_query.transform = Transform2D(0.0, centre)
	var found: Array[Dictionary] = _ground_at_probe(8 if block.get_area() == 1 and _one_way != value else 1)
	if found.is_empty():
		return
	if block.get_area() == 1:
		var is_platform: bool = _one_way != value and found.all(_is_one_way)
		cells[block.position.y * columns + block.position.x] = _one_way if is_platform else value
		return
	var axis: int = block.size.max_axis_index()
	var first: Rect2i = block
	var second: Rect2i = block
	first.size[axis] = block.size[axis] >> 1
	second.position[axis] += first.size[axis]
	second.size[axis] -= first.size[axis]
	_fill(first, value)
	_fill(second, value)


# Players, enemies and other things that move are not ground, whatever their layer.
func _ground_at_probe(most: int) -> Array[Dictionary]:
	var found: Array[Dictionary] = _space.intersect_shape(_query, most)
	for overlap: Dictionary in found:
		if not is_ground(overlap.collider as Node):
			_query.exclude = _query.exclude + [overlap.rid]
			return _ground_at_probe(most)
	return found


func _is_one_way(overlap: Dictionary) -> bool:
	var node: Node2D = overlap.collider
	if node is CollisionObject2D:
		return node.is_shape_owner_one_way_collision_enabled(node.shape_find_owner(overlap.shape))
	if not node is TileMapLayer:
		return false
	var tile: TileData = node.get_cell_tile_data(node.local_to_map(node.to_local(_query.transform.origin)))
	for layer: int in node.tile_set.get_physics_layers_count() if tile else 0:
		if node.tile_set.get_physics_layer_collision_layer(layer) & _query.collision_mask:
			for polygon: int in tile.get_collision_polygons_count(layer):
				return tile.is_collision_polygon_one_way(layer, polygon)
	return false
