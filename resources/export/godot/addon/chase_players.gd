extends RefCounted
## Keeps a [ChaseWorld]'s driven bodies where the game's players are.

const Setup = preload("chase_setup.gd")

var _world: ChaseWorld
var _setup: Setup
var _bodies: Array[ChaseBody] = []
var _waiting: Array[Node] = []
var _moves: Dictionary = {}  # Where each body was in the last physics frame, and where it is in this one.


func _init(world: ChaseWorld, setup: Setup) -> void:
	_world = world
	_setup = setup


func find(group: int, id: int) -> ChaseBody:
	for body: ChaseBody in _bodies:
		if body.group == group and body.id == id:
			return body
	return null


func get_places() -> PackedVector2Array:
	return PackedVector2Array(_world.find_nodes(ChasePlayer.NODE_GROUP).map(func(node: Node2D) -> Vector2:
		return node.global_position))


## The names of the groups whose bodies the game draws itself.
func get_groups() -> Array:
	var groups: Array = _world.find_nodes(ChasePlayer.NODE_GROUP).map(func(node: ChasePlayer) -> String: return node.group)
	return groups + ["target"] if _setup.drives_target else groups


## Finds who has come and gone. [param named] are the enemies' own targets. True if the scenario must be fitted.
func prepare(named: Array) -> bool:
	for node: Variant in _world.find_nodes(&"player") + named:
		if is_instance_valid(node) and not node is ChasePlayer and not node.get_children().any(
				func(child: Node) -> bool: return child is ChasePlayer):
			node.add_child(ChasePlayer.new())
	var present: Array[Node] = _world.find_nodes(ChasePlayer.NODE_GROUP)
	for body: ChaseBody in _bodies.duplicate():
		if not is_instance_valid(body.node) or not present.has(body.node):
			_remove(body)
	_waiting = present.filter(func(node: Node) -> bool:
		return not _bodies.any(func(body: ChaseBody) -> bool: return body.node == node))
	if present.any(func(node: Node2D) -> bool: return _setup.colliders.must_follow(node.global_position)):
		_world._update_walls()
	if _setup.drives_target or _world.populates and not present.any(func(node: ChasePlayer) -> bool: return node.group == "target"):
		return false
	_setup.drives_target = true
	return true


func join() -> void:
	var simulation: ChaseSimulation = _world.simulation
	for node: ChasePlayer in _waiting:
		var group: int = _world.find_group(node.group)
		if group < 0 or _world.about.groups[group].motion == null:
			continue
		var free: PackedInt32Array = _free_ids(group)
		var id: int = simulation.spawn(group, node.global_position, Vector2.RIGHT, false) if free.is_empty() else free[0]
		var body: ChaseBody = ChaseBody.new(simulation, node.group, group, id, node)
		body.place(node.global_position)
		_bodies.append(body)
		node.bodies.append(body)
	_waiting.clear()
	# Nobody must go for a player who is not there.
	var target: int = _world.about.groups.size() - 1
	for id: int in _free_ids(target) if _setup.drives_target else PackedInt32Array():
		simulation.remove(target, id)


## The scenario has been replaced or a state restored, which may have moved any body.
func renumber(is_restored: bool) -> void:
	for body: ChaseBody in _bodies.duplicate():
		body.group = _world.find_group(body.group_name)
		if not body.exists():
			_let_go(body)
			continue
		var there: Vector2 = Vector2(body.get_number("x"), body.get_number("y"))
		if is_restored:
			body.position = there
		elif there.distance_to(body.position) > 0.01:
			body.place(body.position)


## It gets a new body before the next step.
func revive(node: ChasePlayer) -> void:
	for body: ChaseBody in _bodies.duplicate():
		if body.node == node:
			_remove(body)


func release() -> void:
	for body: ChaseBody in _bodies.duplicate():
		_let_go(body)


func take_changes(seconds: float) -> void:
	for body: ChaseBody in _bodies:
		var now: Vector2 = body.node.global_position
		if body.position.distance_to(now) > body.node.teleport_speed * seconds:
			body.place(now)
		_moves[body] = [body.position, now]
		body.position = now


## Orders the next step, which ends [param share] of the way through this physics frame.
func move(share: float) -> void:
	for body: ChaseBody in _moves:
		if body.exists():
			var way: Array = _moves[body]
			body.simulation.move(body.group, body.id, way[1] if share == 1.0 else way[0].lerp(way[1], share))


func _remove(body: ChaseBody) -> void:
	_let_go(body)
	if body.exists():
		body.simulation.remove(body.group, body.id)


func _let_go(body: ChaseBody) -> void:
	_bodies.erase(body)
	_moves.erase(body)
	if is_instance_valid(body.node):
		body.node.bodies.erase(body)


func _free_ids(group: int) -> PackedInt32Array:
	var ids: PackedInt32Array = _world.simulation.get_ids(group)
	var statuses: PackedByteArray = _world.simulation.get_statuses(group)
	var free: PackedInt32Array = []
	for i: int in ids.size():
		if statuses[i] != ChaseWorld.Status.EXPIRED and find(group, ids[i]) == null:
			free.append(ids[i])
	return free
