extends RefCounted
## Fits a scenario to the running level: its walls, doors, players, spawners, routes and inspector values.

const Colliders = preload("chase_colliders.gd")
## Later than any run lasts, in seconds.
const NEVER: float = 86400.0
## The engine's limit on a point, in pixels from the grid's corner.
const FURTHEST: float = 100000.0

## The inspector's values: for each group's name, a value for each key.
var tuning: Dictionary = {}
## The [ChaseSpawner] of each group, by its name.
var spawners: Dictionary = {}
## For each group's name, the points of each enemy's own route, by its id.
var routes: Dictionary = {}
## Whether the game moves the target.
var drives_target: bool = false
var colliders: Colliders = Colliders.new()
var must_read_colliders: bool = true

var _draft: ChaseSimulation
var _file: Dictionary
var _corner: Vector2  # The game's place of the scenario's (0, 0).


static func setting(path: String, value: Variant) -> String:
	return "%s=%s" % [path, JSON.stringify(value, "", false, true)]


## The text of the fitted scenario, or "" if [param text] is not a scenario.
func fit(text: String, world: ChaseWorld) -> String:
	_draft = ChaseSimulation.new()
	if not _draft.open(text):
		return ""
	_file = JSON.parse_string(_draft.get_scenario())
	if _file.has("log"):
		_put("log", [])
	var groups: Array = _file.groups
	for group: int in groups.size():
		var values: Dictionary = tuning.get(groups[group].name, {})
		for key: String in values:
			_put("groups.%d.%s" % [group, key], values[key])
		if not world.populates:
			_put("groups.%d.count" % group, 0)
	if world.walls == ChaseWorld.Walls.COLLIDERS:
		_fit_walls(world)
	_corner = ChaseWorld.box_of(JSON.parse_string(_draft.describe())).position
	if world.walls == ChaseWorld.Walls.COLLIDERS:
		_fit_doors(world)
	_file = JSON.parse_string(_draft.get_scenario())
	for group: int in groups.size():
		_fit_waves(group, world)
		_fit_routes(group)
	if not world.can_end:
		_put("end", {"lose": "false"})
	if drives_target:
		_put("target.motion.kind", "manual")
	var fitted: String = _draft.get_scenario()
	_draft = null
	return fitted


func _put(path: String, value: Variant) -> void:
	_draft.set_value(setting(path, value))


func _point(place: Vector2) -> Array:
	return [clampf(place.x - _corner.x, -FURTHEST, FURTHEST), clampf(place.y - _corner.y, -FURTHEST, FURTHEST)]


func _fit_walls(world: ChaseWorld) -> void:
	var about: Dictionary = JSON.parse_string(_draft.describe())
	var masks: Dictionary = {}
	var one_way: int = Colliders.WALL
	var symbols: Array = range("a".unicode_at(0), "z".unicode_at(0) + 1)
	for kind: Dictionary in about.kinds:
		symbols.erase(int(kind.cell))
		one_way = int(kind.cell) if kind.one_way else one_way
		if world.kind_layers.has(kind.name):
			masks[int(kind.cell)] = 1 << (int(world.kind_layers[kind.name]) - 1)
	if masks.size() < world.kind_layers.size():
		push_warning("Kind Layers names a kind of ground that the scenario does not have.")
	if about.gravity > 0.0 and one_way == Colliders.WALL and not symbols.is_empty():
		one_way = symbols[0]
		_put("world.terrain." + char(one_way), {"name": "one-way platform", "one_way": true})
	masks[Colliders.WALL] = world.wall_mask
	if must_read_colliders:
		must_read_colliders = false
		var doors: Array[Node] = world.find_nodes(ChaseDoor.NODE_GROUP)
		# Under gravity, an open field would have a floor that the game lacks.
		colliders.needs_grid = about.gravity > 0.0 or not about.doors.is_empty() or not doors.is_empty()
		for group: Dictionary in _file.groups:
			if group.get("spawn") != null and group.spawn.get("ring") != null:
				colliders.room = maxf(colliders.room, group.spawn.ring + 2.0 * group.radius)
		var boxes: Array[Rect2] = world._enemies.get_boxes()
		boxes.append_array(doors.map(Colliders.box_round))
		colliders.read(world, masks, one_way, world.cell_size, world._players.get_places(), boxes)
	_put("world.edges", "open")
	_draft.set_walls(colliders.cells, colliders.columns, colliders.cell, colliders.area.position)


# The scenario's own doors stood in another level, but its rules may name them. They stay, open, in a corner.
func _fit_doors(world: ChaseWorld) -> void:
	var doors: Dictionary = _file.get("world", {}).get("doors", {})
	var fitted: Dictionary = {}
	for door: String in doors:
		fitted[door] = {"from": [0, 0], "to": [1, 1], "open": true}
	for node: ChaseDoor in world.find_nodes(ChaseDoor.NODE_GROUP):
		var box: Rect2 = Colliders.box_round(node).grow(-0.01)
		if not colliders.area.encloses(box):
			box = Rect2(colliders.area.position, Vector2.ONE)
		var door: Dictionary = doors.get(String(node.name), {})
		door.merge({"from": _point(box.position), "to": _point(box.end)}, true)
		fitted[String(node.name)] = door
	if not fitted.is_empty():
		_put("world.doors", fitted)


func _fit_waves(group: int, world: ChaseWorld) -> void:
	var settings: Dictionary = _file.groups[group]
	if settings.get("spawn") == null or settings.spawn.get("from", "") != "":
		return
	var spawn: Dictionary = settings.spawn
	var spawner: ChaseSpawner = spawners.get(settings.name)
	if spawner == null and world.populates:
		return
	if spawner == null:
		spawn.erase("until")
		spawn.delay = NEVER
	else:
		spawn.delay = spawn.get("delay", 0.0) + spawner.joined_at
		if spawn.get("until") != null:
			spawn.until += spawner.joined_at
		if spawn.get("ring") == null:
			_put("groups.%d.start" % group, {"positions": Array(spawner.places).map(_point),
					"heading": settings.get("start", {}).get("heading")})
	_put("groups.%d.spawn" % group, spawn)


# A group's routes are used in turn, so the list has one for each id.
func _fit_routes(group: int) -> void:
	var settings: Dictionary = _file.groups[group]
	var own: Dictionary = routes.get(settings.name, {})
	if own.is_empty():
		return
	var usual: Array = settings.get("routes", [])
	for owner: Dictionary in [settings] + settings.get("states", []):
		if usual.is_empty() and owner.get("route", "") != "":
			usual = [owner.route]
		if usual == [owner.get("route")]:
			owner.erase("route")
	var all: Dictionary = _file.get("routes", {})
	settings.routes = []
	for id: int in own.keys().max() + 1:
		var route: String = "%d of group %d" % [id if own.has(id) else own.keys()[0], group]
		if own.has(id):
			var points: Array = Array(own[id]).map(_point)
			var loops: bool = points.size() > 2 and points[0] == points[-1]
			all[route] = {"points": points.slice(0, -1) if loops else points, "loop": loops}
		settings.routes.append(route if own.has(id) or usual.is_empty() else usual[id % usual.size()])
	_file.routes = all
	_put("routes", all)
	_put("groups.%d" % group, settings)
