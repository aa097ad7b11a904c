class_name ChaseEnemy
extends CharacterBody2D
## One enemy. A [ChaseWorld] moves it, and one is made if the level has none.
##
## The export writes a scene and a script for each group, which extend this. They are yours to change.

## It has come into contact with what it chases. The victim is null if it has no node.
signal caught(victim: Node2D)
## It has taken health from somebody.
signal hit(victim: Node2D, damage: float)
## It has lost health. The attacker is null if that was the game, the ground or a body with no node.
signal damaged(damage: float, attacker: Node2D)
signal died
signal state_changed(from: String, to: String)
## Its rule called signal().
signal signalled(signal_name: String)
## It has left the run.
signal expired
## It has a body now. That comes in the first physics frame after it enters the tree.
signal joined

enum Facing { ROTATE, FLIP, FIXED }

## A node to count as a player, besides those in the group "player". It goes for the nearest.
@export var target: Node2D
## The physics layers that stop it and block its view, in a level that has no [ChaseWorld] of its own.
@export_flags_2d_physics var wall_mask: int = 1
## Its own patrol route, in place of the scenario's. A path that ends where it began is a loop.
@export var route: Path2D
## How it shows where it looks: the node rotates, or its sprites flip. They must face right.
@export var facing: Facing = Facing.ROTATE
## Whether the node frees itself when it expires. Turn this off to play an animation first.
@export var frees_itself: bool = true

## While true, it does not think, move or catch. Pausing the node in any of Godot's ways does the same.
var paused: bool = false
var state_name: String = ""
## A unit vector: the way that it looks.
var gaze: Vector2 = Vector2.RIGHT
## Infinite if it cannot die.
var health: float:
	get:
		return body.get_number("health") if body else 0.0
	set(value):
		set_variable("health", value)
## Null until it has joined.
var body: ChaseBody
var world: ChaseWorld
## The numbers that differ from the scenario's, by their keys in its group.
var tuning: Dictionary = {}


## A hit by the game. It lands in the next step.
func hurt(damage: float) -> void:
	if body == null:
		await joined
	body.hurt(damage)


## A knock-back, in pixels a second.
func push(impulse: Vector2) -> void:
	if body == null:
		await joined
	body.push(impulse)


func set_state(state: String) -> void:
	if body == null:
		await joined
	body.set_state(state)


## Sets one of its group's variables to a number, a bool or a Vector2.
func set_variable(variable: String, value: Variant) -> void:
	if body == null:
		await joined
	body.set_variable(variable, value)


## A variable that is true is 1. Read a point's halves as "spot.x" and "spot.y".
func get_variable(variable: String) -> float:
	return body.get_number(variable) if body else 0.0


## The path of its scenario's file. The export's script answers this and the next.
func get_scenario() -> String:
	return ""


func get_chase_group() -> String:
	return ""


# Unlike _ready(), this is still called when a script that extends it has its own.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE and not Engine.is_editor_hint():
		set_physics_process(true)
		if body == null:
			ChaseWorld.enlist.call_deferred(self)


func _tune(key: String, value: Variant) -> void:
	tuning[key] = value
	if is_instance_valid(world):
		world.tune(get_chase_group(), key, value)


func _show_at(where: Vector2, new_velocity: Vector2, new_gaze: Vector2) -> void:
	global_position = where
	body.position = global_position
	velocity = new_velocity
	gaze = new_gaze
	if facing == Facing.ROTATE:
		global_rotation = gaze.angle()
	elif facing == Facing.FLIP and absf(gaze.x) > 0.1:
		for child: Node in get_children():
			if child is Sprite2D or child is AnimatedSprite2D:
				child.flip_h = gaze.x < 0.0


func _show_state(state: String, colour: Color) -> void:
	var before: String = state_name
	state_name = state
	var placeholder: Polygon2D = get_node_or_null(^"Placeholder") as Polygon2D
	if placeholder:
		placeholder.color = colour
	if before != "" and state != before:
		state_changed.emit(before, state)
