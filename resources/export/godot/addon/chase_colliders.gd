extends RefCounted
## Reads the static colliders of a running scene into a grid of cells.

## Open ground that is kept round the level, in pixels. The grid's border is solid.
const MARGIN: float = 512.0
## Of a level that is larger than this, the grid holds only the part round the players.
const MOST_CELLS_ACROSS: int = 2048
const WALL: int = 1

var area: Rect2
var cell: float
var columns: int = 0
## Whether there must be a grid even with no colliders, as doors need.
var needs_grid: bool = false
## Empty in a level with no colliders, which is then an open field.
var cells: PackedByteArray = []
## How far from the border a player must stay, in pixels.
var room: float = MARGIN
## Whether some of the level is left out.
var is_partial: bool = false
## Whether the next reading trusts nothing of the last. Otherwise it reads only what is new or looks changed.
var reads_all: bool = false

var _bodies: Dictionary = {}  # What was seen of each node of the ground, by its instance id.
var _playground: Rect2  # Where a player can go before the grid has to move.
var _space: PhysicsDirectSpaceState2D
var _query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
var _probe: RectangleShape2D = RectangleShape2D.new()
var _one_way: int = WALL


class Seen:
	var box: Rect2
	var look: Array  # As it was read.
	var last_look: Array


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


func must_follow(player: Vector2) -> bool:
	return columns > 0 and not _playground.has_point(player)


## Whether some collider has been moved, switched on or off since it was read, and has stayed so since the last call.
func has_changed() -> bool:
	var changed: bool = false
	for id: int in _bodies:
		var node: Node2D = instance_from_id(id)
		if node and node.is_inside_tree():
			var look: Array = _look_of(node)
			changed = changed or look != _bodies[id].look and look == _bodies[id].last_look
			_bodies[id].last_look = look
	return changed


## [param masks] has the physics layers of each value of a cell. Later ones cover earlier ones. A wall with
## one-way collision becomes [param one_way]. The grid takes in [param players] and [param others], and stays
## where it is if it can.
func read(world: Node2D, masks: Dictionary, one_way: int, cell_size: float, players: PackedVector2Array,
		others: Array[Rect2]) -> void:
	var any_mask: int = 0
	for mask: int in masks.values():
		any_mask |= mask
	var before: Dictionary = _bodies
	_bodies = _find_ground(world, any_mask)
	if _bodies.is_empty() and not needs_grid:
		cells = PackedByteArray()
		columns = 0
		area = Rect2()
		return
	var ground: Array[Rect2] = []
	for seen: Seen in _bodies.values():
		ground.append(seen.box)
	var views: Array[Rect2] = []
	for player: Vector2 in players:
		views.append(Rect2(player, Vector2.ZERO).grow(room))
	var old_area: Rect2 = area
	var old_cell: float = cell
	if columns == 0 or Array(players).any(must_follow) or not (is_partial or area.encloses(_box_round_all(ground + others))):
		_choose_area(ground, views, others, cell_size)
	var stale: Array[Rect2i] = _carry_cells(old_area if cell == old_cell and not reads_all else Rect2(), before)
	reads_all = false
	_take_in_new_shapes(world.get_world_2d().space)
	_space = world.get_world_2d().direct_space_state
	_query.shape = _probe
	_query.exclude = []
	for value: int in masks:
		_query.collision_mask = masks[value]
		_query.collide_with_areas = value != WALL
		_one_way = one_way if value == WALL else value
		for block: Rect2i in stale:
			_fill(block, value)


# Keeps the cells of the grid that lay at [param old_area], and returns the blocks that must be read, which it clears.
func _carry_cells(old_area: Rect2, before: Dictionary) -> Array[Rect2i]:
	var whole: Rect2i = _block_of(area)
	var old: Rect2i = _block_of(old_area)
	var kept: Rect2i = whole.intersection(old)
	var grid: Image = Image.create_empty(whole.size.x, whole.size.y, false, Image.FORMAT_R8)
	var stale: Array[Rect2i] = [whole]
	if kept.has_area():
		grid.blit_rect(Image.create_from_data(old.size.x, old.size.y, false, Image.FORMAT_R8, cells),
				Rect2i(Vector2i.ZERO, old.size), old.position)
		stale = [Rect2i(0, 0, whole.end.x, kept.position.y), Rect2i(0, kept.end.y, whole.end.x, whole.end.y),
				Rect2i(0, 0, kept.position.x, whole.end.y), Rect2i(kept.end.x, 0, whole.end.x, whole.end.y)]
		for id: int in before.merged(_bodies):
			var both: Array = [before.get(id), _bodies.get(id)].filter(func(seen: Seen) -> bool: return seen != null)
			if both.size() == 1 or both[0].look != both[1].look or both[0].box != both[1].box:
				for seen: Seen in both:
					stale.append(_block_of(seen.box).grow(1))
	var blocks: Array[Rect2i] = []
	for block: Rect2i in stale:
		if block.intersection(whole).has_area():
			blocks.append(block.intersection(whole))
			grid.fill_rect(blocks[-1], Color.BLACK)
	columns = whole.size.x
	cells = grid.get_data()
	return blocks


func _block_of(box: Rect2) -> Rect2i:
	var first: Vector2i = Vector2i(((box.position - area.position) / cell).round())
	return Rect2i(first, Vector2i(((box.end - area.position) / cell).round()) - first)


# Godot has no signal for a tile that a script sets.
func _look_of(node: Node2D) -> Array:
	if node is CollisionObject2D:
		return [node.global_transform, node.collision_layer] + Array(node.get_shape_owners()).map(node.is_shape_owner_disabled)
	return [node.global_transform, hash(node.tile_map_data) if node is TileMapLayer else node.get_used_rect()]


func _choose_area(ground: Array[Rect2], views: Array[Rect2], others: Array[Rect2], cell_size: float) -> void:
	# Bodies that are in the grid already get no margin, or each that lay on its border would push it out again.
	var wanted: Array[Rect2] = []
	for box: Rect2 in ground:
		wanted.append(box.grow(MARGIN))
	# A large grid takes long to make, so it grows in larger steps.
	var step: Vector2 = (area.size / 8.0).max(Vector2(MARGIN, MARGIN))
	for box: Rect2 in views:
		wanted.append(box.grow_individual(step.x, step.y, step.x, step.y))
	for box: Rect2 in others:
		wanted.append(box if area.has_point(box.get_center()) else box.grow(MARGIN))
	var whole: Rect2 = _box_round_all(wanted)
	var seen: Rect2 = _box_round_all(views) if views else Rect2(others[0].position if others else whole.position, Vector2.ONE)
	cell = cell_size
	while maxf(seen.size.x, seen.size.y) + 2.0 * MARGIN > cell * MOST_CELLS_ACROSS:
		cell *= 2.0
	var span: float = cell * MOST_CELLS_ACROSS
	var kept: Rect2 = whole
	_playground = whole.grow(-room)
	for axis: int in 2:
		if whole.size[axis] > span:
			kept.position[axis] = clampf(seen.get_center()[axis] - span / 2.0, whole.position[axis], whole.end[axis] - span)
			kept.size[axis] = span
			# Where the level is cut, the grid moves on long before a player comes near.
			var play: float = (span - seen.size[axis]) / 4.0
			var from: float = maxf(seen.position[axis] - play, kept.position[axis] + room)
			_playground.size[axis] = minf(seen.end[axis] + play, kept.end[axis] - room) - from
			_playground.position[axis] = from
	is_partial = kept != whole
	area = Rect2((kept.position / cell).floor() * cell, Vector2.ZERO)
	area.end = (kept.end / cell).ceil() * cell


func _box_round_all(boxes: Array[Rect2]) -> Rect2:
	var whole: Rect2 = boxes[0] if boxes else Rect2(Vector2.ZERO, Vector2.ONE).grow(MARGIN)
	for box: Rect2 in boxes:
		whole = whole.merge(box)
	return whole


# Queries miss the shapes that were added since the last physics step, until some body tests a motion.
func _take_in_new_shapes(space: RID) -> void:
	var body: RID = PhysicsServer2D.body_create()
	PhysicsServer2D.body_set_space(body, space)
	PhysicsServer2D.body_test_motion(body, PhysicsTestMotionParameters2D.new())
	PhysicsServer2D.free_rid(body)


func _find_ground(world: Node2D, mask: int) -> Dictionary:
	var found: Dictionary = {}
	for node: Node in world.get_viewport().find_children("*", "Node2D", true, false):
		if not is_ground(node) or node.get_world_2d() != world.get_world_2d():
			continue
		var own: Rect2 = Rect2()
		if node is CollisionObject2D:
			own = box_round(node) if node.collision_layer & mask else own
		elif node.tile_set and node.tile_set.get_physics_layers_count() > 0:
			node.update_internals()  # Tiles would get their bodies only at the end of the frame.
			var used: Rect2i = node.get_used_rect()
			own = Rect2(node.map_to_local(used.position), Vector2.ZERO)
			for corner: Vector2i in [used.end, Vector2i(used.end.x, used.position.y), Vector2i(used.position.x, used.end.y)]:
				own = own.expand(node.map_to_local(corner))
			own = node.global_transform * own.grow(maxi(node.tile_set.tile_size.x, node.tile_set.tile_size.y))
		if own.has_area():
			var seen: Seen = Seen.new()
			seen.box = own
			seen.look = _look_of(node)
			found[node.get_instance_id()] = seen
	return found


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
