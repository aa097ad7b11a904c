class_name ChaseBody
extends RefCounted
## One body of a [ChaseWorld]'s simulation, and the node that stands for it.

var simulation: ChaseSimulation
var group_name: String
var group: int
var id: int
## A [ChaseEnemy] or a [ChasePlayer].
var node: Node2D
## Whether the game brought it into the run, and not the scenario.
var is_placed: bool = false
var is_paused: bool = false
## Whether its node is beyond the grid. It waits there, paused, until the grid comes back.
var is_away: bool = false
## The number of the state that the node shows.
var state: int = 0
## Where the node and the simulation last agreed that it was.
var position: Vector2


func _init(running: ChaseSimulation, name: String, number: int, body_id: int, its_node: Node2D) -> void:
	simulation = running
	group_name = name
	group = number
	id = body_id
	node = its_node
	position = node.global_position if node.is_inside_tree() else node.position


func exists() -> bool:
	return simulation.get_index(group, id) >= 0


func has_expired() -> bool:
	return not exists() or simulation.get_statuses(group)[simulation.get_index(group, id)] == ChaseWorld.Status.EXPIRED


## Its value in a column, such as "health" or "ammo". It is 0 once the body is gone.
func get_number(column: String) -> float:
	var index: int = simulation.get_index(group, id)
	var values: PackedFloat32Array = simulation.get_column(group, column) if index >= 0 else PackedFloat32Array()
	return 0.0 if values.is_empty() else values[index]


func get_vector(column: String) -> Vector2:
	return Vector2(get_number(column + ".x"), get_number(column + ".y"))


## Takes a number, a bool or a Vector2.
func set_variable(name: String, value: Variant) -> void:
	if not exists():
		return
	if value is Vector2:
		simulation.set_variable(group, id, name + ".x", value.x)
		simulation.set_variable(group, id, name + ".y", value.y)
	else:
		simulation.set_variable(group, id, name, float(value))


func hurt(damage: float) -> void:
	if exists():
		simulation.hurt(group, id, damage)


func push(velocity: Vector2) -> void:
	if exists():
		simulation.push(group, id, velocity)


func set_state(name: String) -> void:
	if exists():
		simulation.set_state(group, id, name)


func place(where: Vector2) -> void:
	position = where
	if exists():
		simulation.place(group, id, where)


func pause(paused: bool) -> void:
	if paused != is_paused and exists():
		is_paused = paused
		simulation.pause(group, id, paused)
