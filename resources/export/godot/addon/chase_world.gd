class_name ChaseWorld
extends Node2D
## Runs a ChaseLab scenario in your level, and steps all of its enemies.
##
## With the defaults it plays the scenario just as ChaseLab does. For a level of your own, take the walls from
## colliders and turn off [member populates]. An enemy that finds no world in its level makes such a one.

## The run has started, or taken up a new scenario or new walls.
signal changed
signal stepped
## An event of any body, with or without a node. Its keys are kind, group, id, other_group, other_id, position,
## value and text.
signal happened(event: Dictionary)
## The scenario has brought in an enemy, and made this node for it.
signal spawned(enemy: ChaseEnemy)
signal ended(won: bool)

enum Walls { SCENARIO, COLLIDERS }
enum Event { SPAWN, CATCH, HIT, DEATH, EXPIRE, STATE, SIGNAL, DOOR }
enum Status { ACTIVE, TOUCHING, STOPPED, EXPIRED }

const ScenarioFile = preload("chase_file.gd")
const Setup = preload("chase_setup.gd")
const Enemies = preload("chase_enemies.gd")
const Players = preload("chase_players.gd")
const NODE_GROUP: StringName = &"chase_worlds"
const WATCH_WALLS_EVERY: float = 0.25
const EVENT_NAMES: PackedStringArray = ["spawn", "catch", "hit", "death", "expire", "state", "signal", "door"]

@export_file("*.chase") var scenario: String = ""
## Whether the run has the scenario's own bodies and waves, besides the enemies and spawners that you place.
@export var populates: bool = true
## Whether the run stops when the scenario is won or lost.
@export var can_end: bool = true
## The parent of the enemies that the scenario brings in. If empty, it is this node.
@export var spawn_parent: Node
## If set, the run is recorded and written to this file as the node leaves the tree. ChaseLab opens it.
@export_placeholder("user://run.chase") var record_to: String = ""

@export_group("Walls")
@export var walls: Walls = Walls.SCENARIO
## The physics layers whose static colliders and tiles are walls.
@export_flags_2d_physics var wall_mask: int = 1
## The physics layer, from 1 to 32, of each of the scenario's kinds of ground, by name. Areas count too.
@export var kind_layers: Dictionary = {}
## The side of a cell. A cell that a collider reaches into is filled, so choose one that divides your tiles.
@export_range(1.0, 64.0, 1.0, "or_greater", "suffix:px") var cell_size: float = 8.0

## Null until the run starts, in the first physics frame.
var simulation: ChaseSimulation
## What [method ChaseSimulation.describe] says now.
var about: Dictionary = {}

var _file: ScenarioFile
var _setup: Setup = Setup.new()
var _enemies: Enemies = Enemies.new(self, _setup)
var _players: Players = Players.new(self, _setup)
var _numbers: Dictionary = {}  # Of the groups, by name.
var _doors: Dictionary = {}  # Whether each door was open after the last step, by name.
var _fitted: String = ""
var _must_fit: bool = true
var _owed: float = 0.0  # The share of a tick that has passed since the last step.
var _unwatched: float = 0.0  # Seconds since it looked for changes in the colliders.
var _outcome: int = 0


## Gives a [ChaseEnemy] or a [ChaseSpawner] to the world of its scenario, which is made if need be.
static func enlist(node: Variant) -> void:
	if not is_instance_valid(node) or not node.is_inside_tree():
		return
	if node.get_scenario() == "":
		push_error("%s needs the script that ChaseLab's export wrote for its group." % node.name)
		return
	for other: ChaseWorld in node.get_tree().get_nodes_in_group(NODE_GROUP):
		if other._path() == node.get_scenario() and other.get_world_2d() == node.get_world_2d():
			other._enemies.wait(node)
			return
	var world: ChaseWorld = ChaseWorld.new()
	world.name = "ChaseWorld"
	world.scenario = node.get_scenario()
	world.populates = false
	world.can_end = false
	world.walls = Walls.COLLIDERS
	world.wall_mask = node.wall_mask if node is ChaseEnemy else 1
	world._enemies.wait(node)
	(node.owner if node.owner else node.get_parent()).add_child(world, true)


## The rectangle of a part of [member about] that has a left, top, width and height.
static func box_of(part: Dictionary) -> Rect2:
	return Rect2(part.left, part.top, part.width, part.height)


## The number of the group of this name, for calls of [member simulation], or -1.
func find_group(group: String) -> int:
	return _numbers.get(group, -1)


## The nodes of a node group that share this world's physics.
func find_nodes(node_group: StringName) -> Array[Node]:
	return get_tree().get_nodes_in_group(node_group).filter(func(node: Node) -> bool:
		return node is Node2D and node.get_world_2d() == get_world_2d() and not node.is_queued_for_deletion())


## The enemy's node or your player's, or null if this body has none.
func find_node(group: int, id: int) -> Node2D:
	var node: Node2D = _node_of(group, id)
	return node.get_parent() as Node2D if node is ChasePlayer else node


## Hurts each body of the group that a circle touches, and returns how many those were. It suits a horde.
func hurt_within(group: String, centre: Vector2, radius: float, damage: float) -> int:
	if simulation == null:
		return 0
	var number: int = simulation.find_group(group)
	var ids: PackedInt32Array = simulation.get_ids_within(number, centre, radius)
	for id: int in ids:
		simulation.hurt(number, id, damage)
	return ids.size()


## Changes one of a group's values, such as "speed", for all of its bodies. It outlasts a reload.
func tune(group: String, key: String, value: Variant) -> void:
	var values: Dictionary = _setup.tuning.get_or_add(group, {})
	if values.has(key) and typeof(values[key]) == typeof(value) and values[key] == value:
		return
	if simulation == null or _numbers.has(group) and simulation.set_value(
			Setup.setting("groups.%d.%s" % [_numbers[group], key], value)):
		values[key] = value


## Reads the colliders again before the next step. Without it, those that enter or leave the tree are noticed at
## once, and other changes within half a second of their end.
func read_walls() -> void:
	_setup.colliders.reads_all = true
	_update_walls()


## Starts the run again in the next physics frame. The enemies that you placed start from where they are.
func restart() -> void:
	_players.release()
	_enemies.start_again()
	simulation = null
	_must_fit = true


## The whole state of the run, for a saved game or for rolling back.
func save_state() -> PackedByteArray:
	return simulation.save() if _catch_up() else PackedByteArray()


## Takes up what [method save_state] gave. Enemies' nodes are made and freed to match. Move your player yourself.
func restore_state(bytes: PackedByteArray) -> bool:
	if not _catch_up() or not simulation.restore(bytes):
		return false
	var grid: Rect2 = box_of(about)
	_take_up_change(true)
	if walls == Walls.COLLIDERS and box_of(about) != grid:
		_fitted = ""
		_update_walls()
	return true


func save_recording(path: String) -> Error:
	var text: String = simulation.get_recording() if simulation else ""
	if text == "":
		return ERR_UNCONFIGURED
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		push_error("ChaseLab cannot write the recording \"%s\"." % path)
		return FileAccess.get_open_error()
	file.store_string(text)
	return file.get_error()


## Lets [param seconds] pass. The node does this in each physics frame, unless its physics processing is off.
func advance(seconds: float) -> void:
	if not _catch_up():
		return
	_unwatched += seconds
	if _unwatched >= WATCH_WALLS_EVERY:
		_unwatched = 0.0
		if _setup.colliders.has_changed():
			_update_walls()
	_enemies.take_changes()
	_players.take_changes(seconds)
	var ticks: float = seconds * about.tick_rate
	var whole: bool = absf(ticks - roundf(ticks)) < 1e-4 and ticks > 0.5
	var before: float = 0.0 if whole else _owed
	var steps: int = floori(before + ticks + 1e-4)
	_owed = maxf(before + ticks - steps, 0.0)
	var running: ChaseSimulation = simulation
	for step: int in steps:
		_players.move(1.0 if whole and step == steps - 1 else minf((step + 1 - before) / ticks, 1.0))
		if running.step() > 0:
			_deliver(running.get_events())
		if simulation != running or not is_inside_tree():
			return
	# Between two ticks, bodies are shown on their way from the last but one to the last.
	_enemies.show(0.0 if whole else (1.0 - _owed) / about.tick_rate)
	_show_doors()
	stepped.emit()
	if running.get_outcome() != _outcome:
		_outcome = running.get_outcome()
		if _outcome > 0:
			ended.emit(_outcome == 1)


# Unlike _ready(), this is still called when a script that extends it has its own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(NODE_GROUP)
			process_physics_priority = 1  # After the players have moved.
			set_physics_process(true)
			get_tree().node_added.connect(_notice)
			get_tree().node_removed.connect(_notice)
		NOTIFICATION_PHYSICS_PROCESS:
			advance(get_physics_process_delta_time())
		NOTIFICATION_EXIT_TREE:
			get_tree().node_added.disconnect(_notice)
			get_tree().node_removed.disconnect(_notice)
			if record_to != "":
				save_recording(record_to)
		NOTIFICATION_PREDELETE:
			_players.release()
			_enemies.release()


func _path() -> String:
	return ResourceUID.get_id_path(ResourceUID.text_to_id(scenario)) if scenario.begins_with("uid://") else scenario


func _update_walls() -> void:
	_setup.must_read_colliders = true
	_must_fit = true


func _notice(node: Node) -> void:
	if walls != Walls.COLLIDERS or not (node is ChaseDoor or Setup.Colliders.is_ground(node)):
		return
	var mask: int = 0 if node is Area2D else wall_mask
	for layer: int in kind_layers.values():
		mask |= 1 << (layer - 1)
	if node is ChaseDoor or not node is CollisionObject2D or node.collision_layer & mask:
		_update_walls()


# Starts the run, or fits it to what has changed in the file or the level. False if there is no run.
func _catch_up() -> bool:
	if _file == null:
		_file = ScenarioFile.new(_path())
		_enemies.take_scenes(_file.scenes)
	_must_fit = _file.has_changed() or _must_fit
	_must_fit = _enemies.prepare() or _must_fit
	_must_fit = _players.prepare(_enemies.targets) or _must_fit
	if _must_fit:
		_fit()
	if simulation == null:
		return false
	_players.join()
	if _enemies.join():
		_fit()
	return true


func _fit() -> void:
	_must_fit = false
	var text: String = _setup.fit(_file.text, self)
	if text == "" or simulation != null and text == _fitted:
		return
	var running: ChaseSimulation = simulation if simulation else ChaseSimulation.new()
	var had_stepped: bool = simulation != null and simulation.get_tick() > 0
	if not (running.replace(text) if simulation else running.open(text)):
		return
	if simulation == null and record_to != "":
		running.record()
	if had_stepped and running.get_tick() == 0:
		_enemies.start_again()
	simulation = running
	_fitted = text
	_take_up_change(false)


func _take_up_change(is_restored: bool) -> void:
	about = JSON.parse_string(simulation.describe())
	_numbers.clear()
	for group: int in range(about.groups.size() - 1, -1, -1):
		_numbers[about.groups[group].name] = group
	_doors.clear()
	for door: Dictionary in about.doors:
		_doors[door.name] = simulation.is_door_open(door.name)
	for node: ChaseDoor in find_nodes(ChaseDoor.NODE_GROUP):
		if _doors.has(String(node.name)) and (is_restored or not node.open):
			node.open = _doors[String(node.name)]
	_players.renumber(is_restored)
	_enemies.renumber(is_restored, _players.get_groups())
	changed.emit()


func _show_doors() -> void:
	for node: ChaseDoor in find_nodes(ChaseDoor.NODE_GROUP) if not _doors.is_empty() else []:
		var door: String = node.name
		if not _doors.has(door):
			continue
		if node.open != _doors[door]:
			simulation.set_door(door, node.open)
		_doors[door] = simulation.is_door_open(door)
		node.open = _doors[door]


func _node_of(group: int, id: int) -> Node2D:
	var body: ChaseBody = _enemies.find(group, id)
	body = body if body else _players.find(group, id)
	return body.node if body and is_instance_valid(body.node) else null


func _deliver(numbers: PackedFloat64Array) -> void:
	var is_heard: bool = not happened.get_connections().is_empty()
	# A handler may change the run, so the texts are read first.
	var texts: Dictionary = {}
	for at: int in range(0, numbers.size(), 8):
		if numbers[at] >= Event.STATE:
			texts[at] = simulation.get_event_text(at >> 3)
	var names: Array = about.groups.map(func(group: Dictionary) -> String: return group.name) + [""] if is_heard else []
	for at: int in range(0, numbers.size(), 8):
		var kind: int = int(numbers[at])
		var group: int = int(numbers[at + 1])
		var id: int = int(numbers[at + 2])
		var other_group: int = int(numbers[at + 3])
		var other_id: int = int(numbers[at + 4])
		var where: Vector2 = Vector2(numbers[at + 5], numbers[at + 6])
		var value: float = numbers[at + 7]
		if simulation == null:
			return
		if kind == Event.SPAWN:
			_enemies.adopt(group, id)
		elif kind == Event.HIT and _node_of(other_group, other_id):
			_node_of(other_group, other_id).damaged.emit(value, find_node(group, id))
		var node: Node2D = _node_of(group, id)
		if node:
			_tell(node, kind, find_node(other_group, other_id), where, value, texts.get(at, ""))
		if is_heard:
			happened.emit({"kind": EVENT_NAMES[kind], "group": names[group], "id": id, "other_group": names[other_group],
					"other_id": other_id, "position": where, "value": value, "text": texts.get(at, "")})


func _tell(node: Node2D, kind: int, other: Node2D, where: Vector2, value: float, text: String) -> void:
	match kind:
		Event.CATCH:
			node.caught.emit(other)
		Event.HIT:
			node.hit.emit(other, value)
		Event.DEATH:
			node.died.emit()
			if node is ChaseEnemy and node.body and node.body.has_expired():
				_enemies.expire(node.body)
		Event.STATE when node is ChaseEnemy:
			_enemies.show_state(node.body, int(value))
		Event.SIGNAL when node is ChaseEnemy:
			node.signalled.emit(text)
		Event.EXPIRE when node is ChaseEnemy and node.body != null:
			node.global_position = where
			_enemies.expire(node.body)
