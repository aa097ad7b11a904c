class_name ChaseDoor
extends StaticBody2D
## The scenario's door of the same name as this node. It opens and shuts with it, for your player too.
##
## Where walls are read from colliders, the door is the box round this node's shapes.

signal opened
signal closed

const NODE_GROUP: StringName = &"chase_doors"

## Set it to open or shut the door for the enemies as well.
@export var open: bool = false:
	set(value):
		if value == open:
			return
		open = value
		_switch_shapes.call_deferred()
		(opened if open else closed).emit()


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(NODE_GROUP)


func _switch_shapes() -> void:
	for shape_owner: int in get_shape_owners():
		shape_owner_set_disabled(shape_owner, open)
