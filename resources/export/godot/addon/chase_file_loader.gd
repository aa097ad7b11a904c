@tool
class_name ChaseFileLoader
extends ResourceFormatLoader
## Makes scenario files resources, so that the editor lists them and an exported game holds them.


func _get_recognized_extensions() -> PackedStringArray:
	return ["chase"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension() == "chase" else ""


func _load(_path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	return Resource.new()
