class_name ChaseSpawner
extends Node2D
## Lets a group's waves come in a level that does not start with the scenario's bodies.
##
## Waves with no ring and no parent appear at this node's [Marker2D] children in turn, or else at the node.
## The export writes a script for each group that spawns, which extends this.

signal launched(enemy: ChaseEnemy)

var world: ChaseWorld
## The numbers that differ from the scenario's, by their keys in its group.
var tuning: Dictionary = {}
## The time of the run at which it joined. Its waves count from then.
var joined_at: float = 0.0
## Where its waves appear. They are read once, as it joins.
var places: PackedVector2Array = []


## The path of its scenario's file. The export's script answers this and the next.
func get_scenario() -> String:
	return ""


func get_chase_group() -> String:
	return ""


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE and not Engine.is_editor_hint():
		ChaseWorld.enlist.call_deferred(self)


func _tune(key: String, value: Variant) -> void:
	tuning[key] = value
	if is_instance_valid(world):
		world.tune(get_chase_group(), key, value)


func _read_places() -> void:
	places.clear()
	for child: Node in get_children():
		if child is Marker2D:
			places.append(child.global_position)
	if places.is_empty():
		places.append(global_position)
