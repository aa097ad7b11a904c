class_name ChaseHorde
extends MultiMeshInstance2D
## Draws a whole group in one call, with no node for each body. Make it a child of the [ChaseWorld].
##
## Give it a texture that faces right. Without one, each body is a disc in the colour of its state.

## The name of the group in the scenario.
@export var group: String = ""
@export var facing: ChaseEnemy.Facing = ChaseEnemy.Facing.ROTATE
## The size of the picture on the screen. Zero is the texture's own.
@export var size: Vector2 = Vector2.ZERO

var _colours: PackedColorArray = []


func _set_up(about: Dictionary) -> void:
	top_level = true
	transform = Transform2D.IDENTITY
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	multimesh = MultiMesh.new()
	multimesh.use_colors = true
	_colours.clear()
	if texture:
		var half: Vector2 = (texture.get_size() if size == Vector2.ZERO else size) / 2.0
		var corners: PackedVector2Array = [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]
		multimesh.mesh = _fan(corners, [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN])
		return
	var radius: float = maxf(about.radius, 1.5)
	var outline: PackedVector2Array = [Vector2(radius * 1.3, 0.0)]
	for corner: int in range(2, 19):
		outline.append(Vector2.from_angle(corner * TAU / 20.0) * radius)
	multimesh.mesh = _fan(outline, outline)
	for look: Dictionary in [about] if about.states.is_empty() else about.states:
		_colours.append(Color(look.colour))


func _show_group(simulation: ChaseSimulation, number: int, lag: float) -> void:
	var buffer: PackedFloat32Array = simulation.get_multimesh_buffer(number, lag, facing, _colours)
	@warning_ignore("integer_division")
	var count: int = buffer.size() / 12
	if multimesh.instance_count != count:
		multimesh.instance_count = count
	if count > 0:
		multimesh.buffer = buffer
	# Godot would otherwise cull the horde by where it stood when it was first drawn.
	RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, Rect2(-2e5, -2e5, 4e5, 4e5))


static func _fan(corners: PackedVector2Array, uvs: PackedVector2Array) -> ArrayMesh:
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	arrays[Mesh.ARRAY_INDEX] = Geometry2D.triangulate_polygon(corners)
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
