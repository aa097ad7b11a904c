# Builds and saves seeded random scenes, and then sends a round body along random lines in each.
# Usage: godot -s random-scenes.gd -- COUNT      It writes scene-N.tscn and sweeps.json.
extends SceneTree

const TILE: int = 16
const SIDE: int = 20
const LINES: int = 60
## The import's answer for a radius of 6 must lie between those for these two, which differ from it by the
## diagonal of the finest cell.
const RADII: Array[float] = [3.0, 9.0]

var random := RandomNumberGenerator.new()


func _initialize() -> void:
	# With no window, the screen would be smaller than the project says.
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT
	var scenes: Array = []
	for number: int in int(OS.get_cmdline_user_args()[0]):
		random.seed = number
		var path: String = "res://scene-%d.tscn" % number
		save(random_scene(), path)
		var level: Node = load(path).instantiate()
		root.add_child(level)
		for frame: int in 3:
			await physics_frame
		scenes.append(sweeps(level.find_child("Enemy")))
		level.free()
	FileAccess.open("res://sweeps.json", FileAccess.WRITE).store_string(JSON.stringify(scenes))
	quit()


func sweeps(enemy: CharacterBody2D) -> Array:
	var space: PhysicsDirectSpaceState2D = enemy.get_world_2d().direct_space_state
	var query := PhysicsShapeQueryParameters2D.new()
	query.collision_mask = enemy.collision_mask
	var found: Array = []
	for line: int in LINES:
		var from: Vector2 = place()
		var to: Vector2 = place()
		query.transform = Transform2D(0, from)
		query.motion = Vector2.ZERO
		query.shape = circle(RADII[1])
		if space.intersect_shape(query, 1).is_empty():
			query.motion = to - from
			var row: Array = [from.x, from.y, to.x, to.y]
			for radius: float in RADII:
				query.shape = circle(radius)
				row.append(space.cast_motion(query)[0] * query.motion.length())
			found.append(row)
	return found


func save(node: Node, path: String) -> void:
	for child: Node in node.find_children("*", "", true, false):
		child.owner = node
	var scene := PackedScene.new()
	scene.pack(node)
	ResourceSaver.save(scene, path)
	node.free()


func under(parent: Node, node: Node) -> Node:
	parent.add_child(node, true)
	return node


func chance(share: float) -> bool:
	return random.randf() < share


func place() -> Vector2:
	return Vector2(random.randf_range(1, SIDE - 1), random.randf_range(1, SIDE - 1)) * TILE


func circle(radius: float) -> CircleShape2D:
	var shape := CircleShape2D.new()
	shape.radius = radius
	return shape


func random_scene() -> Node:
	var level := Node2D.new()
	level.name = "Level"
	var world: Node = under(under(level, SubViewport.new()), Node2D.new()) if chance(0.2) else level
	var tiles: TileSet = random_tile_set()
	add_tiles(world, tiles)
	add_tiles(random_branch(world), tiles)
	for body: int in 10:
		add_body(random_branch(world))
	var enemy: CharacterBody2D = under(world, CharacterBody2D.new())
	enemy.name = "Enemy"
	enemy.collision_layer = 0
	enemy.collision_mask = random.randi_range(1, 7)
	return level


func random_tile_set() -> TileSet:
	var tiles := TileSet.new()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = PlaceholderTexture2D.new()
	atlas.texture.size = Vector2(3 * TILE, TILE)
	tiles.add_source(atlas, 0)
	var shapes: Array = [[Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)],
		[Vector2(-8, -8), Vector2(0, -8), Vector2(0, 0), Vector2(-8, 0)], [Vector2(-8, -8), Vector2(8, 8), Vector2(-8, 8)]]
	for index: int in 3:
		tiles.add_physics_layer()
		tiles.set_physics_layer_collision_layer(index, random.randi_range(1, 7))
		atlas.create_tile(Vector2i(index, 0))
		var data: TileData = atlas.get_tile_data(Vector2i(index, 0), 0)
		data.add_collision_polygon(index)
		data.set_collision_polygon_points(index, 0, PackedVector2Array(shapes[index]))
	var prop := StaticBody2D.new()
	prop.name = "Prop"
	prop.collision_layer = 7
	prop.position = Vector2(4, 0)
	under(prop, CollisionPolygon2D.new()).polygon = PackedVector2Array([Vector2(0, 0), Vector2(40, 0), Vector2(0, 16)])
	save(prop, "res://prop.tscn")
	var props := TileSetScenesCollectionSource.new()
	props.create_scene_tile(load("res://prop.tscn"), 1)
	tiles.add_source(props, 1)
	return tiles


func add_tiles(parent: Node, tiles: TileSet) -> void:
	var layer: TileMapLayer = under(parent, TileMapLayer.new())
	layer.tile_set = tiles
	layer.skew = random.randf_range(-0.2, 0.2) if chance(0.3) else 0.0 # Godot cannot skew a round shape.
	layer.collision_enabled = chance(0.9)
	for index: int in 16:
		var cell := Vector2i(place() / TILE)
		var flips: int = random.randi_range(0, 7) << 12
		if index < 2:
			layer.set_cell(cell, 1, Vector2i.ZERO, 1 | flips)
		else:
			layer.set_cell(cell, 0, Vector2i(random.randi_range(0, 2), 0), flips)


func random_branch(parent: Node) -> Node:
	for depth: int in random.randi_range(0, 3):
		var node: Node = ClassDB.instantiate(["Node2D", "Node2D", "Control", "Control", "Node", "Timer",
			"CanvasLayer"][random.randi_range(0, 6)])
		under(parent, node)
		var shift := Vector2(random.randf_range(-30, 30), random.randf_range(-30, 30))
		if node is Control:
			node.anchor_right = 0.1
			node.anchor_left = random.randf_range(0, 0.1)
			node.offset_left = shift.x
			node.offset_right = 200
			node.offset_top = shift.y
			node.offset_bottom = 200
			node.pivot_offset = place()
		if node is Node2D:
			node.position = shift
		if node is CanvasItem:
			node.rotation = random.randf_range(-0.4, 0.4)
			node.scale = Vector2.ONE * random.randf_range(1, 1.3)
			node.top_level = chance(0.1)
		if node is CanvasLayer:
			node.offset = shift
		node.process_mode = [0, 0, 0, 0, 1, 4][random.randi_range(0, 5)]
		parent = node
	return parent


func add_body(parent: Node) -> void:
	var body: StaticBody2D = under(parent, StaticBody2D.new())
	body.position = place()
	body.rotation = random.randf_range(0, TAU)
	body.collision_layer = random.randi_range(0, 7)
	body.disable_mode = random.randi_range(0, 2) as CollisionObject2D.DisableMode
	var holder: CollisionShape2D = under(body, CollisionShape2D.new())
	holder.position = Vector2(random.randf_range(-10, 10), 0)
	holder.disabled = chance(0.1)
	var size := Vector2(random.randf_range(1, 24), random.randf_range(24, 70))
	match random.randi_range(0, 3):
		0:
			holder.shape = RectangleShape2D.new()
			holder.shape.size = size
		1:
			holder.shape = circle(size.x)
		2:
			holder.shape = CapsuleShape2D.new()
			holder.shape.radius = size.x / 2
			holder.shape.height = size.y
		3:
			holder.shape = SegmentShape2D.new()
			holder.shape.b = size
