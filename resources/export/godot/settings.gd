@if spawner | # ChaseLab's export writes this file anew each time. To add code, extend it.
@if !spawner | # ChaseLab's export writes this file anew each time. Put your own code in $(stem)_enemy.gd.
#
# A value that you change here in the inspector replaces the scenario's, for the whole group.
@if spawner | class_name $(Name)Spawner
@if spawner | extends ChaseSpawner
@if !spawner | extends ChaseEnemy

const _CAST = preload("$(cast)")
$(settings)


func get_scenario() -> String:
	return (_CAST as Script).resource_path.trim_suffix("_cast.gd") + ".chase"


func get_chase_group() -> String:
	return $(group)
