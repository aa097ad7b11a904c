class_name ChasePlayer
extends Node2D
## Add this as a child of your player, to let it attack and hear of hits. Your own code still moves the player.
##
## A node in the group "player" that has no such child is given one.

## Its own touch has caught somebody. The victim is null if it has no node.
signal caught(victim: Node2D)
signal hit(victim: Node2D, damage: float)
## It has lost health. The attacker is null if that was the game, the ground or a body with no node.
signal damaged(damage: float, attacker: Node2D)
signal died

const NODE_GROUP: StringName = &"chase_players"

## The group that it is a body of: "target", or one that has a motion. Several players may name the target.
@export var group: String = "target"
## A faster move than this is a teleport: it meets nobody on the way.
@export_range(100.0, 10000.0, 1.0, "or_greater", "suffix:px/s") var teleport_speed: float = 3000.0

## Infinite if it cannot die.
var health: float:
	get:
		return INF if bodies.is_empty() else bodies[0].get_number("health")
	set(value):
		for body: ChaseBody in bodies:
			body.set_variable("health", value)
## What is left of the pushes that it was given, in pixels a second. Add it to your player's velocity.
var knockback: Vector2:
	get:
		var sum: Vector2 = Vector2.ZERO
		for body: ChaseBody in bodies:
			sum += body.get_vector("push")
		return sum
## One in each [ChaseWorld].
var bodies: Array[ChaseBody] = []


## Sets off the groups that wait for its attack, in the next step. With no direction, shots aim themselves.
func attack(direction: Vector2 = Vector2.ZERO) -> void:
	for body: ChaseBody in bodies:
		if body.exists():
			body.simulation.attack(body.group, body.id, direction)


func hurt(damage: float) -> void:
	if not bodies.is_empty():
		bodies[0].hurt(damage)


## Starts afresh, with full health: after its death, say.
func revive() -> void:
	for world: ChaseWorld in get_tree().get_nodes_in_group(ChaseWorld.NODE_GROUP):
		world._players.revive(self)


## Call this after a jump that is too short to pass for a teleport by its speed.
func teleported() -> void:
	for body: ChaseBody in bodies:
		body.place(global_position)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(NODE_GROUP)
