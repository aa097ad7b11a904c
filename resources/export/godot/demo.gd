# Plays the whole scenario in the level that it was tuned in. Your game needs none of this file, and ChaseLab's
# export writes it anew each time.
extends ChaseWorld

const CAST = preload("$(cast)")

var _camera: Camera2D = Camera2D.new()
var _status: Label = Label.new()
var _keys: Vector2 = Vector2.ZERO


func _ready() -> void:
	scenario = (CAST as Script).resource_path.trim_suffix("_cast.gd") + ".chase"
	var overlay: ChaseOverlay = ChaseOverlay.new()
	overlay.draws_floor = true
	overlay.z_index = -1
	add_child(overlay)
	add_child(_camera)
	var screen: CanvasLayer = CanvasLayer.new()
	add_child(screen)
	screen.add_child(_status)
	_status.position = Vector2(12.0, 4.0)
	stepped.connect(_show_status)


func _physics_process(_delta: float) -> void:
	if simulation == null:
		return
	var player: int = about.groups.size() - 1
	var keys: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") + Vector2(
			_key(KEY_D) - _key(KEY_A), _key(KEY_S) - _key(KEY_W))
	if keys != _keys:
		_keys = keys
		simulation.steer(player, 0, keys)
	if Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		simulation.attack(player, 0, get_global_mouse_position() - simulation.get_vectors(player, "position")[0])
	elif Input.is_physical_key_pressed(KEY_SPACE):
		simulation.attack(player, 0, Vector2.ZERO)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event.physical_keycode == KEY_R:
		_keys = Vector2.ZERO
		restart()


func _key(key: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(key) else 0.0


func _show_status() -> void:
	var area: Rect2 = box_of(about)
	var zoom: Vector2 = (get_viewport_rect().size - Vector2(24.0, 72.0)) / area.size
	_camera.zoom = Vector2.ONE * minf(zoom.x, zoom.y)
	_camera.position = area.get_center() - Vector2(0.0, 24.0) / _camera.zoom
	var player: int = about.groups.size() - 1
	var parts: PackedStringArray = ["%.1f s" % simulation.get_time()]
	if about.groups[player].mortal:
		parts.append("Health: %d" % ceili(maxf(simulation.get_column(player, "health")[0], 0.0)))
	else:
		var catches: float = 0.0
		for group: int in player:
			catches += simulation.get_score(group, "catches") if about.groups[group].parent != player else 0.0
		parts.append("Catches: %d" % catches)
	parts.append(["", "You won", "You lost"][simulation.get_outcome()])
	var help: PackedStringArray = ["Arrows or WASD: move"]
	if about.gravity > 0.0 and about.groups[player].jump > 0.0:
		help.append("Up: jump")
	if about.groups[player].attacks:
		help.append("Space or click: attack")
	_status.text = "%s\n%s    R: restart" % ["    ".join(parts), "    ".join(help)]
