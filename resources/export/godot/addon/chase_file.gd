extends RefCounted
## A scenario's file, and what the export wrote about it. In a game that runs from the editor it also follows
## the file that the export was made from, which is the one that ChaseLab saves.

const LOOK_EVERY_MSEC: int = 250

var text: String = ""
## The scene of each group, by its name.
var scenes: Dictionary = {}

var _path: String
var _seen: Dictionary = {}  # The time and the text of each file that is followed, by its path.
var _looked_at: int = 0


func _init(path: String) -> void:
	_path = path
	text = FileAccess.get_file_as_string(path)
	if text.is_empty():
		push_error("ChaseLab cannot read the scenario \"%s\"." % path)
	var followed: PackedStringArray = [path]
	var cast_path: String = path.get_basename() + "_cast.gd"
	if ResourceLoader.exists(cast_path):
		var cast: Script = load(cast_path)
		for group: String in cast.SCENES:
			var scene: String = path.get_base_dir().path_join(cast.SCENES[group])
			if ResourceLoader.exists(scene):
				scenes[group] = load(scene)
		if cast.SOURCE != "":
			var folder: String = ProjectSettings.globalize_path(path.get_base_dir())
			followed.append(cast.SOURCE if cast.SOURCE.is_absolute_path() else folder.path_join(cast.SOURCE).simplify_path())
	for file: String in followed if OS.has_feature("editor") else PackedStringArray():
		if FileAccess.file_exists(file):
			_seen[file] = [FileAccess.get_modified_time(file), FileAccess.get_file_as_string(file)]
			if _seen.has(path) and _seen[file][0] > _seen[path][0]:
				_take(file)


## Whether [member text] has changed since the last call.
func has_changed() -> bool:
	if Time.get_ticks_msec() < _looked_at + LOOK_EVERY_MSEC:
		return false
	_looked_at = Time.get_ticks_msec()
	var before: String = text
	for file: String in _seen:
		var time: int = FileAccess.get_modified_time(file) if FileAccess.file_exists(file) else 0
		# A file's time is in whole seconds, so it does not tell two quick saves apart.
		if time > 0 and (time != _seen[file][0] or absf(Time.get_unix_time_from_system() - time) < 2.0):
			var old: String = _seen[file][1]
			_seen[file] = [time, FileAccess.get_file_as_string(file)]
			if _seen[file][1] != old:
				_take(file)
	return text != before


func _take(file: String) -> void:
	if _seen[file][1] == text:
		return
	text = _seen[file][1]
	if file != _path:
		push_warning("Playing %s, which is newer than its export. Export it again before you ship." % file)
