extends RefCounted
## Keeps the nodes of a [ChaseWorld]'s enemies and their bodies in step with one another.

const Setup = preload("chase_setup.gd")
## A group that starts with more bodies than this is drawn as a horde, since a node for each would be slow.
const MOST_NODES: int = 500

## The nodes that enemies have named as their targets.
var targets: Array = []

var _world: ChaseWorld
var _setup: Setup
var _scenes: Dictionary = {}  # By the name of the group.
var _waiting: Array = []  # Enemies and spawners that join before the next step.
var _bodies: Dictionary = {}  # For each group's number, each ChaseBody by its id.
var _scene_of: Dictionary = {}  # By the number of each group whose bodies get nodes.
var _hordes: Dictionary = {}  # The group's number, by ChaseHorde.
var _own_hordes: Array[ChaseHorde] = []


func _init(world: ChaseWorld, setup: Setup) -> void:
	_world = world
	_setup = setup


func wait(node: Variant) -> void:
	if not _waiting.has(node):
		_waiting.append(node)


func find(group: int, id: int) -> ChaseBody:
	return _bodies[group].get(id) if _bodies.has(group) else null


## Boxes round all that a grid should hold: the bodies, and the places of spawners and routes.
func get_boxes() -> Array[Rect2]:
	var boxes: Array[Rect2] = []
	var simulation: ChaseSimulation = _world.simulation
	for group: int in _world.about.groups.size() - 1 if simulation else 0:
		var statuses: PackedByteArray = simulation.get_statuses(group)
		var places: PackedVector2Array = simulation.get_vectors(group, "position")
		for i: int in places.size():
			if statuses[i] != ChaseWorld.Status.EXPIRED:
				boxes.append(Rect2(places[i], Vector2.ZERO).grow(_world.about.groups[group].radius))
	var points: PackedVector2Array = []
	for node: Variant in _waiting + _all().map(func(body: ChaseBody) -> Variant: return body.node):
		if is_instance_valid(node) and node.is_inside_tree():
			points.append(node.global_position)
	for spawner: ChaseSpawner in _setup.spawners.values():
		points.append_array(spawner.places)
	for routes: Dictionary in _setup.routes.values():
		for route: PackedVector2Array in routes.values():
			points.append_array(route)
	for point: Vector2 in points:
		boxes.append(Rect2(point, Vector2.ZERO))
	return boxes


## What was changed in a scene's inspector holds from the start, before any body of its group is there.
func take_scenes(scenes: Dictionary) -> void:
	for group: String in scenes:
		var sample: Node = scenes[group].instantiate()
		if sample is ChaseEnemy:
			_scenes[group] = scenes[group]
			_setup.tuning.get_or_add(group, {}).merge(sample.tuning)
		else:
			push_error("The root of %s must keep its script." % scenes[group].resource_path)
		sample.free()


## Takes in the settings of those that wait. True if the scenario must be fitted.
func prepare() -> bool:
	var must_fit: bool = false
	for group: String in _setup.spawners.keys():
		if not is_instance_valid(_setup.spawners[group]) or not _setup.spawners[group].is_inside_tree():
			_setup.spawners.erase(group)
			must_fit = true
	_waiting = _waiting.filter(func(node: Variant) -> bool: return is_instance_valid(node) and node.is_inside_tree())
	var asked: Dictionary = {}
	for node: Node2D in _waiting:
		var group: String = node.get_chase_group()
		node.world = _world
		for key: String in node.tuning:
			if asked.get_or_add([group, key], node.tuning[key]) != node.tuning[key]:
				push_warning("All of \"%s\" share one %s, so that of %s counts." % [group, key, node.name])
			_world.tune(group, key, node.tuning[key])
		if node is ChaseSpawner:
			node.joined_at = _world.simulation.get_time() if _world.simulation else 0.0
			node._read_places()
			_setup.spawners[group] = node
			must_fit = true
		_make_room_for(node.places if node is ChaseSpawner else PackedVector2Array([node.global_position]))
	_waiting = _waiting.filter(func(node: Node2D) -> bool: return node is ChaseEnemy)
	targets = targets.filter(func(node: Variant) -> bool: return is_instance_valid(node))
	for enemy: ChaseEnemy in _waiting:
		_note_target(enemy)
	return must_fit


## Gives a body to each enemy that waits. True if the scenario must be fitted to their routes.
func join() -> bool:
	var has_routes: bool = false
	var joining: Array = _waiting
	_waiting = []
	for enemy: ChaseEnemy in joining:
		if _setup.colliders.leaves_out(enemy.global_position):
			wait(enemy)
			continue
		var name: String = enemy.get_chase_group()
		var group: int = _world.simulation.find_group(name)
		var launched: bool = group >= 0 and _world.about.groups[group].spawns
		var id: int = -1 if group < 0 else _world.simulation.spawn(
				group, enemy.global_position, enemy.global_transform.x, launched)
		if id < 0:
			continue
		_bind(enemy, group, id).is_placed = true
		if enemy.route and enemy.route.curve and enemy.route.curve.point_count > 0:
			_setup.routes.get_or_add(name, {})[id] = enemy.route.global_transform * enemy.route.curve.tessellate(3, 15.0)
			_make_room_for(_setup.routes[name][id])
			has_routes = true
		enemy.joined.emit()
	return has_routes


## The scenario has been replaced, or a state restored. [param driven] names the groups of the game's players.
func renumber(is_restored: bool, driven: Array) -> void:
	var old: Array[ChaseBody] = _all()
	_bodies.clear()
	for body: ChaseBody in old:
		body.group = _world.find_group(body.group_name)
		var index: int = _world.simulation.get_index(body.group, body.id)
		var status: int = _world.simulation.get_statuses(body.group)[index] if index >= 0 else ChaseWorld.Status.EXPIRED
		if status == ChaseWorld.Status.EXPIRED or not is_instance_valid(body.node):
			_unbind(body, not is_restored)
		else:
			body.is_away = not is_restored and (body.is_away or _setup.colliders.leaves_out(body.position))
			body.is_paused = body.is_paused and status == ChaseWorld.Status.STOPPED
			_bodies.get_or_add(body.group, {})[body.id] = body
			show_state(body, _world.simulation.get_states(body.group)[index])
	_choose_looks(driven)
	show(0.0)


## The run starts again. The enemies that the game placed wait to join it.
func start_again() -> void:
	for body: ChaseBody in _all():
		_unbind(body, true)
	_bodies.clear()
	_setup.routes.clear()
	for spawner: Variant in _setup.spawners.values():
		wait(spawner)


## The world is going. The nodes that outlive it find another.
func release() -> void:
	start_again()
	for node: Variant in _waiting:
		ChaseWorld.enlist.call_deferred(node)
	_waiting.clear()
	_setup.spawners.clear()


## Tells the simulation what the game has done to the nodes since the last step.
func take_changes() -> void:
	for bodies: Dictionary in _bodies.values():
		for body: ChaseBody in bodies.values():
			if not is_instance_valid(body.node) or not body.node.is_inside_tree() or body.node.is_queued_for_deletion():
				_remove(body)
				continue
			var enemy: ChaseEnemy = body.node
			var is_away: bool = _setup.colliders.leaves_out(enemy.global_position)
			if _has_fallen_out(body):
				body.simulation.remove(body.group, body.id)
				expire(body)
				continue
			if is_away:
				_make_room_for([enemy.global_position])
			elif body.is_away or enemy.global_position != body.position:
				body.place(enemy.global_position)
			body.is_away = is_away
			body.pause(is_away or enemy.paused or not enemy.is_physics_processing() or not enemy.can_process())
			if enemy.target:
				_note_target(enemy)


## Puts each node where its body was [param lag] seconds before the last step ended.
func show(lag: float) -> void:
	var simulation: ChaseSimulation = _world.simulation
	for horde: Variant in _hordes:
		if is_instance_valid(horde):
			horde._show_group(simulation, _hordes[horde], lag)
	for group: int in _scene_of.merged(_bodies):
		var ids: PackedInt32Array = simulation.get_ids(group)
		var statuses: PackedByteArray = simulation.get_statuses(group)
		var places: PackedVector2Array = simulation.get_vectors(group, "position")
		var velocities: PackedVector2Array = simulation.get_vectors(group, "velocity")
		var gazes: PackedVector2Array = simulation.get_vectors(group, "gaze")
		var states: PackedByteArray = simulation.get_states(group)
		var bodies: Dictionary = _bodies.get_or_add(group, {})
		for i: int in ids.size():
			var body: ChaseBody = bodies.get(ids[i])
			if statuses[i] == ChaseWorld.Status.EXPIRED:
				continue
			if body == null:
				adopt(group, ids[i])
			# A handler of this step's events may have moved it, which the next step takes up.
			elif not body.is_away and is_instance_valid(body.node) and body.node.is_inside_tree() \
					and body.node.global_position == body.position:
				body.node._show_at(places[i] - velocities[i] * lag, velocities[i], gazes[i])
				if body.state != states[i]:
					show_state(body, states[i])


## Makes a node for a body that the scenario has brought in, if its group has a scene.
func adopt(group: int, id: int) -> void:
	if not _scene_of.has(group) or find(group, id):
		return
	var simulation: ChaseSimulation = _world.simulation
	var index: int = simulation.get_index(group, id)
	if index < 0:
		return
	var enemy: ChaseEnemy = _scene_of[group].instantiate()
	var parent: Node = _world.spawn_parent if _world.spawn_parent else _world
	var where: Vector2 = simulation.get_vectors(group, "position")[index]
	enemy.position = parent.to_local(where) if parent is Node2D else where
	var body: ChaseBody = _bind(enemy, group, id)
	parent.add_child(enemy)
	enemy._show_at(where, Vector2.ZERO, simulation.get_vectors(group, "gaze")[index])
	enemy.reset_physics_interpolation()
	enemy.joined.emit()
	_world.spawned.emit(enemy)
	if is_instance_valid(_setup.spawners.get(body.group_name)):
		_setup.spawners[body.group_name].launched.emit(enemy)


func show_state(body: ChaseBody, state: int) -> void:
	var about: Dictionary = _world.about.groups[body.group]
	var look: Dictionary = {"name": "", "colour": about.colour} if about.states.is_empty() else about.states[state]
	body.state = state
	body.node._show_state(look.name, Color(look.colour))


func expire(body: ChaseBody) -> void:
	_bodies[body.group].erase(body.id)
	# The scenario drops the dead of its waves, but nobody else would drop those that the game brings.
	if body.is_placed and body.exists() and not _world.about.groups[body.group].spawns:
		body.simulation.remove(body.group, body.id)
	var enemy: ChaseEnemy = body.node
	enemy.velocity = Vector2.ZERO
	enemy.tree_exited.connect(func() -> void: enemy.body = null, CONNECT_ONE_SHOT)  # It may be used again.
	enemy.expired.emit()
	if enemy.frees_itself:
		enemy.queue_free()


func _all() -> Array[ChaseBody]:
	var all: Array[ChaseBody] = []
	for bodies: Dictionary in _bodies.values():
		all.append_array(bodies.values())
	return all


# The bottom of the grid lies far below the game's lowest ground.
func _has_fallen_out(body: ChaseBody) -> bool:
	var about: Dictionary = _world.about
	return about.gravity > 0.0 and _setup.colliders.columns > 0 and not body.is_away \
			and absf(_setup.colliders.area.end.y - body.position.y) < about.groups[body.group].radius + 1.0 and body.exists()


func _make_room_for(places: PackedVector2Array) -> void:
	if not _setup.colliders.is_partial and Array(places).any(_setup.colliders.leaves_out):
		_world._update_walls()


func _note_target(enemy: ChaseEnemy) -> void:
	if is_instance_valid(enemy.target) and not targets.has(enemy.target):
		targets.append(enemy.target)


func _bind(enemy: ChaseEnemy, group: int, id: int) -> ChaseBody:
	var simulation: ChaseSimulation = _world.simulation
	enemy.world = _world
	enemy.body = ChaseBody.new(simulation, _world.about.groups[group].name, group, id, enemy)
	_bodies.get_or_add(group, {})[id] = enemy.body
	show_state(enemy.body, simulation.get_states(group)[simulation.get_index(group, id)])
	return enemy.body


# The node has lost its body. One that the game placed may join again.
func _unbind(body: ChaseBody, may_rejoin: bool) -> void:
	if not is_instance_valid(body.node):
		return
	body.node.body = null
	if body.is_placed and may_rejoin:
		wait(body.node)
	else:
		body.node.queue_free()


func _remove(body: ChaseBody) -> void:
	_bodies[body.group].erase(body.id)
	if body.exists():
		body.simulation.remove(body.group, body.id)
	if is_instance_valid(body.node):
		body.node.body = null


# A group is drawn by the user's horde, or else by its scene, or else by a horde of discs.
func _choose_looks(driven: Array) -> void:
	for horde: ChaseHorde in _own_hordes:
		horde.free()
	_own_hordes.clear()
	_hordes.clear()
	_scene_of.clear()
	for child: Node in _world.get_children():
		if child is ChaseHorde and _world.simulation.find_group(child.group) >= 0:
			_hordes[child] = _world.find_group(child.group)
	for group: int in _world.about.groups.size():
		var about: Dictionary = _world.about.groups[group]
		if about.hidden or driven.has(about.name) or _hordes.values().has(group):
			continue
		var has_nodes: bool = _bodies.has(group) or _world.simulation.get_count(group) <= MOST_NODES
		if _scenes.has(about.name) and has_nodes:
			_scene_of[group] = _scenes[about.name]
		else:
			var horde: ChaseHorde = ChaseHorde.new()
			horde.group = about.name
			_world.add_child(horde)
			_world.move_child(horde, 0)  # Under the enemies that have nodes.
			_own_hordes.append(horde)
			_hordes[horde] = group
	for horde: ChaseHorde in _hordes:
		horde._set_up(_world.about.groups[_hordes[horde]])
