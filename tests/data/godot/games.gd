# Does what games do with an export. Each case prints a line, which export_run_godot_test.cpp reads.
extends SceneTree

var level: Node2D
var faults: Array = []
var heard: Array = []


func _initialize():
	for method in get_script().get_script_method_list():
		if method.name.begins_with("case_"):
			faults = []
			heard = []
			new_level()
			await frames(1)
			var finished = await call(method.name)
			print("case %s: %s" % [method.name.trim_prefix("case_"), "ok" if faults.is_empty() and finished else faults])
	level.free()
	quit()


func new_level():
	if is_instance_valid(level):
		level.free()
	level = Node2D.new()
	root.add_child(level)


func frames(count):
	for frame in count:
		await physics_frame


func same(actual, expected):
	if actual != expected:
		faults.append("line %d: %s is not %s" % [get_stack()[1].line if get_stack() else 0, actual, expected])


func near(actual, expected, tolerance):
	if not (actual.distance_to(expected) if actual is Vector2 else absf(actual - expected)) <= tolerance:
		faults.append("line %d: %s is not near %s" % [get_stack()[1].line if get_stack() else 0, actual, expected])


func add(node, where = Vector2.ZERO):
	node.position = where
	level.add_child(node)
	return node


func player(where):
	var node = CharacterBody2D.new()
	node.add_child(box(Vector2(20, 20)))
	node.add_to_group("player")
	node.add_child(ChasePlayer.new())
	return add(node, where)


func hunter(where, scene = "res://fight/hunter_enemy.tscn"):
	var node = load(scene).instantiate()
	node.caught.connect(func(victim): heard.append(victim))
	return add(node, where)


func box(size):
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	return shape


func solid(area, node = StaticBody2D.new(), layer = 1):
	node.add_child(box(area.size))
	node.collision_layer = layer
	return add(node, area.get_center())


func world_of(path, own_level = false):
	var world = ChaseWorld.new()
	world.scenario = path
	world.populates = not own_level
	world.walls = ChaseWorld.Walls.COLLIDERS if own_level else ChaseWorld.Walls.SCENARIO
	return world


func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func case_hashes():
	for line in FileAccess.get_file_as_string("res://hashes.txt").split("\n", false):
		var parts = line.split("\t")
		var sim = ChaseSimulation.new()
		sim.open(FileAccess.get_file_as_string(parts[0]))
		var world = add(world_of(parts[0]))
		for tick in int(parts[1]):
			sim.step()
			world.advance(1.0 / int(parts[2]))
		same([parts[0], sim.get_hash(), world.simulation.get_hash()], [parts[0], parts[3], parts[3]])
		world.free()
	return true


func case_demos_run():
	for path in ["fight/hunter_demo", "room/guard_demo", "odd/group_7_b_demo"]:
		var demo = add(load("res://%s.tscn" % path).instantiate())
		await frames(30)
		var sim = ChaseSimulation.new()
		sim.open(FileAccess.get_file_as_string(demo.scenario))
		for tick in demo.simulation.get_tick():
			sim.step()
		near(sim.get_tick(), 30, 1)
		same(demo.simulation.get_hash(), sim.get_hash())
		same(demo.get_children().any(func(node): return node is ChaseEnemy), true)
		demo.free()
	return true


func case_bad_calls():
	var sim = ChaseSimulation.new()
	Engine.print_error_messages = false
	same([sim.step(), sim.get_hash(), sim.open("{")], [-1, "", false])
	same(sim.get_error().contains("line 1"), true)
	sim.open(FileAccess.get_file_as_string("res://fight/fight.chase"))
	same([sim.hurt(0, 99, 1), sim.place(1 << 40, 0, Vector2.ZERO), sim.restore([1, 2]), sim.restore([])], [false, false, false, false])
	same([sim.get_vectors(9, "position").size(), sim.get_multimesh_buffer(9, 0, 0, []).size()], [0, 0])
	same(sim.set_walls([0, 0, 0], 2, 10, Vector2.ZERO), false)
	Engine.print_error_messages = true
	return true


func case_one_enemy_in_an_empty_level():
	var hero = player(Vector2(-700, -500))
	var enemy = hunter(Vector2(-920, -500))
	await frames(115)
	same(heard, [])
	await frames(10)
	same(heard, [hero])
	same(hero.get_child(1).health, 90.0)
	near(hero.get_child(1).knockback.angle(), 0.0, 0.01)
	same(hero.get_child(1).knockback.length() > 50.0, true)
	same([enemy.state_name, enemy.collision_layer], ["hunt", 2])
	return true


func case_two_players():
	var far = player(Vector2(250, 0))
	var close = player(Vector2(-100, 0))
	hunter(Vector2.ZERO)
	await frames(60)
	same(heard, [close])
	same([far.get_child(1).health, close.get_child(1).health], [100.0, 90.0])
	close.free()
	await frames(240)
	same(heard.slice(1), [far])
	return true


func case_no_player_and_then_one():
	var enemy = hunter(Vector2(450, 200))
	await frames(60)
	same([heard, enemy.position], [[], Vector2(450, 200)])
	var hero = add(Node2D.new(), Vector2(400, 200))
	enemy.target = hero
	await frames(30)
	same(heard, [hero])
	hero.free()
	await frames(2)
	var left = enemy.position
	await frames(60)
	same([heard.size(), enemy.position], [1, left])
	return true


func case_paused_and_freed_enemies():
	player(Vector2(2000, 0))
	var enemies = range(5).map(func(i): return hunter(Vector2(-i * 50, 0)))
	await frames(10)
	enemies[0].paused = true
	enemies[1].process_mode = Node.PROCESS_MODE_DISABLED
	enemies[2].set_physics_process(false)
	var world = enemies[3].world
	enemies.pop_at(3).queue_free()
	var before = enemies.map(func(enemy): return enemy.position.x)
	await frames(60)
	same(range(4).map(func(i): return roundi(enemies[i].position.x - before[i])), [0, 0, 0, 100])
	same(world.simulation.get_count(0), 4)
	enemies[0].paused = false
	enemies[1].process_mode = Node.PROCESS_MODE_INHERIT
	enemies[2].set_physics_process(true)
	await frames(60)
	same(range(4).map(func(i): return roundi(enemies[i].position.x - before[i])), [100, 100, 100, 200])
	return true


func case_teleports():
	var hero = player(Vector2(-409, 0))
	var enemy = hunter(Vector2.ZERO)
	await frames(5)
	hero.position = Vector2(409, 0)
	await frames(5)
	same(heard, [])
	enemy.position = Vector2(-300, 0)
	await frames(6)
	same(heard, [])
	near(enemy.position, Vector2(-290, 0), 0.1)
	return true


func case_a_sprite_and_a_script_of_ones_own():
	player(Vector2(-500, 0))
	var enemy = load("res://fight/hunter_enemy.tscn").instantiate()
	var script = GDScript.new()
	script.source_code = "extends HunterEnemy\nvar calls = 0\nfunc _ready():\n\thurt(5)\nfunc _physics_process(_d):\n\tcalls += 1\n"
	script.reload()
	enemy.set_script(script)
	enemy.get_node("Placeholder").free()
	var sprite = Sprite2D.new()
	enemy.add_child(sprite)
	enemy.facing = ChaseEnemy.Facing.FLIP
	enemy.state_changed.connect(func(from, to): heard.append([from, to]))
	enemy.signalled.connect(func(name): heard.append(name))
	add(enemy)
	await frames(10)
	same([sprite.flip_h, enemy.rotation, enemy.health, enemy.calls > 5], [true, 0.0, 25.0, true])
	enemy.set_variable("ammo", 0)
	await frames(3)
	same(heard, [["hunt", "rest"], "yawn"])
	enemy.set_variable("ammo", 2)
	enemy.set_state("hunt")
	await frames(2)
	same([enemy.state_name, enemy.get_variable("ammo")], ["hunt", 2.0])
	return true


func case_a_fight():
	var hero = player(Vector2.ZERO)
	var enemy = hunter(Vector2(400, 0))
	enemy.damaged.connect(func(damage, attacker): heard.append([damage, attacker is BoltEnemy]))
	enemy.died.connect(func(): heard.append("died"))
	enemy.expired.connect(func(): heard.append("expired"))
	await frames(30)
	same(heard, [])
	for frame in 120:
		hero.get_child(1).attack(Vector2.RIGHT)
		await frames(1)
	same(heard, [[10.0, true], [10.0, true], [10.0, true], "died", "expired"])
	same(is_instance_valid(enemy), false)
	await frames(70)
	same(level.find_children("*", "CharacterBody2D", true, false), [hero])
	return true


func case_walls_from_colliders_and_a_changed_scene():
	for wall in [Rect2(-8, -200, 16, 400), Rect2(-1008, -200, 16, 400)]:
		new_level()
		heard = []
		solid(wall)
		solid(Rect2(wall.get_center() + Vector2(-300, 200), Vector2(600, 16)), StaticBody2D.new(), 4)
		var hero = player(wall.get_center() + Vector2(100, 0))
		var enemy = hunter(wall.get_center() - Vector2(100, 0))
		var furthest = 0.0
		for frame in 320:
			await frames(1)
			furthest = maxf(furthest, absf(enemy.position.y))
			same(wall.grow(7).has_point(enemy.position), false)
		near(furthest, 214, 6)
		same(heard, [hero])
	return true


func case_walls_from_tiles_that_change():
	var tiles = TileMapLayer.new()
	tiles.tile_set = TileSet.new()
	tiles.tile_set.add_physics_layer()
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create_empty(16, 16, false, Image.FORMAT_L8))
	tiles.tile_set.add_source(atlas, 0)
	atlas.create_tile(Vector2i.ZERO)
	var tile = atlas.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	for row in range(-5, 5):
		tiles.set_cell(Vector2i(-3, row), 0, Vector2i.ZERO)
	add(tiles)
	player(Vector2(100, 0))
	var enemy = hunter(Vector2(-100, 0))
	await frames(3)
	same(enemy.world.simulation.get_cells().count(1), 40)
	tiles.erase_cell(Vector2i(-3, 0))
	enemy.world.read_walls()
	await frames(2)
	same(enemy.world.simulation.get_cells().count(1), 36)
	solid(Rect2(0, 64, 8, 8))
	await frames(2)
	same(enemy.world.simulation.get_cells().count(1), 37)
	same(enemy.world.simulation.get_tick() > 4, true)
	solid(Rect2(5000, 0, 8, 8))
	await frames(3)
	same([enemy.world.simulation.get_cells().count(1), enemy.world.simulation.get_count(0)], [38, 1])
	near(enemy.position, Vector2(-90, 0), 15)
	tiles.erase_cell(Vector2i(-3, 1))
	level.get_children().filter(func(node): return node is StaticBody2D)[0].get_child(0).disabled = true
	await frames(35)
	same(enemy.world.simulation.get_cells().count(1), 33)
	return true


# Ground comes ahead of the player and goes behind it, for further than the engine's limit on a coordinate.
func case_an_endless_level():
	var world = world_of("res://side/side.chase", true)
	world.cell_size = 32
	add(world)
	var hero = player(Vector2(0, -10))
	hero.get_child(1).teleport_speed = 10000
	var enemy = hunter(Vector2(-200, -10), "res://side/jumper_enemy.tscn")
	enemy.speed = 9000
	var slabs = [solid(Rect2(-4000, 0, 8000, 8))]
	await frames(3)
	enemy.hurt(7)
	enemy.set_variable("spot", Vector2(40, -10))
	var start = world.simulation.get_tick()
	for frame in 720:
		hero.position.x -= 150
		if hero.position.x < slabs[-1].position.x - 2000:
			slabs.append(solid(Rect2(slabs[-1].position.x - 12000, 0, 8000, 8)))
		if slabs.size() > 2:
			slabs.pop_front().free()
		world.advance(1.0 / 60)
		near(enemy.position, hero.position, 240)
		if faults:
			break
	same([world.simulation.get_tick() - start, enemy.health, enemy.body.get_vector("spot")], [720, 23.0, Vector2(40, -10)])
	near(enemy.position.y, -10, 0.01)
	return true


func case_a_level_too_large_for_one_grid():
	var world = world_of("res://fight/fight.chase", true)
	world.cell_size = 32
	add(world)
	var hero = player(Vector2(100, 0))
	var enemies = [hunter(Vector2.ZERO), hunter(Vector2(80000, 0))]
	for x in [-192, 80192]:
		solid(Rect2(x, -8, 8, 16))
	await frames(3)
	enemies[0].hurt(5)
	var saved = enemies[0].world.save_state()
	var where = enemies[0].position
	hero.position.x = 80100
	await frames(90)
	same([enemies[0].position, enemies[0].health, heard], [where, 25.0, [hero]])
	same([enemies[0].world.about.cell, enemies[0].world.simulation.get_cells().count(1)], [32.0, 2])
	hero.position.x = 100
	await frames(60)
	same([enemies[0].health, heard.size() > 1, enemies[1].position.x > 80056], [25.0, true, true])
	near(enemies[0].position, hero.position, 21)
	hero.position.x = 70000
	await frames(3)
	same(enemies[0].world.restore_state(saved), true)
	hero.position.x = 100
	await frames(3)
	near(enemies[0].position, where, 6)
	return true


func case_points_in_rules_are_the_games():
	solid(Rect2(-900, -700, 8, 8))
	player(Vector2(-800, 0))
	var enemy = hunter(Vector2.ZERO)
	enemy.state_changed.connect(func(_from, to): heard.append([to, enemy.world.simulation.get_tick()]))
	await frames(2)
	enemy.set_state("post")
	await frames(20)
	solid(Rect2(-3000, -3000, 8, 8))
	await frames(50)
	near(enemy.position, Vector2(60, 80), 0.01)
	await frames(60)
	same(heard.map(func(change): return change[0]), ["post", "hunt"])
	near(heard[1][1] - heard[0][1], 120, 2)
	return true


func case_kinds_and_doors():
	var world = world_of("res://fight/fight.chase", true)
	world.kind_layers = {"mud": 3}
	add(world)
	for wall in [Rect2(-208, -48, 416, 8), Rect2(-208, 40, 416, 8), Rect2(-208, -40, 8, 80), Rect2(200, -40, 8, 80)]:
		solid(wall)
	solid(Rect2(-200, -40, 400, 80), Area2D.new(), 4)
	var door = ChaseDoor.new()
	door.name = "gate"
	solid(Rect2(0, -40, 8, 80), door)
	var hero = player(Vector2(60, 0))
	var enemy = hunter(Vector2(-150, 0))
	await frames(61)
	near(enemy.position.x, -100, 2)
	await frames(200)
	same([heard, enemy.position.x < 0], [[], true])
	door.open = true
	await frames(100)
	same([heard, door.get_child(0).disabled or door.is_shape_owner_disabled(0)], [[hero], true])
	return true


func case_a_side_view():
	solid(Rect2(-400, 0, 800, 16))
	solid(Rect2(96, -48, 96, 8)).get_child(0).one_way_collision = true
	var hero = player(Vector2(144, -58))
	var enemy = hunter(Vector2(-100, -40), "res://side/jumper_enemy.tscn")
	await frames(30)
	near(enemy.position.y, -10, 0.1)
	await frames(200)
	same(heard.slice(0, 1), [hero])
	same([enemy.rotation, enemy.world.simulation.get_cells().count("a".unicode_at(0))], [0.0, 12])
	return true


func case_an_enemy_that_falls_out_of_the_level_expires():
	solid(Rect2(-40, 0, 80, 16))
	player(Vector2(0, -10))
	var enemy = hunter(Vector2(300, -40), "res://side/jumper_enemy.tscn")
	enemy.expired.connect(func(): heard.append(enemy.position.y > 512))
	await frames(110)
	same([heard, is_instance_valid(enemy)], [[true], false])
	return true


func case_a_paused_tree():
	player(Vector2(1000, 0))
	var enemy = hunter(Vector2.ZERO)
	await frames(10)
	paused = true
	var before = enemy.position
	await frames(30)
	same(enemy.position, before)
	paused = false
	await frames(6)
	near(enemy.position.x - before.x, 10, 0.01)
	return true


func case_other_physics_rates():
	for rate in [25, 30, 50, 144]:
		new_level()
		var world = add(world_of("res://fight/fight.chase", true))
		world.set_physics_process(false)
		var hero = player(Vector2(300, 0))
		var enemy = hunter(Vector2.ZERO)
		world.happened.connect(func(event): if event.kind == "catch": heard.append(world.simulation.get_tick()))
		await frames(1)
		heard = []
		for frame in rate * 6:
			var before = enemy.position.x
			hero.position.x = 300 + 50.0 * (frame + 1) / rate
			world.advance(1.0 / rate)
			if frame > 5 and frame < rate:
				near(enemy.position.x - before, 100.0 / rate, 0.01)
		same(world.simulation.get_tick(), 360)
		near(heard[1], 336, 2)
	return true


func case_saved_games():
	player(Vector2(1000, 0))
	var enemy = hunter(Vector2.ZERO)
	await frames(30)
	var world = enemy.world
	var saved = world.save_state()
	var where = enemy.position
	await frames(30)
	var expected = world.simulation.get_hash()
	enemy.hurt(99)
	await frames(3)
	same([is_instance_valid(enemy), world.restore_state(saved)], [false, true])
	same(world.find_node(0, 0).position, where)
	await frames(30)
	near(world.find_node(0, 0).position.x, where.x + 50, 0.01)
	same(world.simulation.get_hash(), expected)
	return true


func case_a_recording():
	var world = world_of("res://fight/fight.chase", true)
	world.record_to = "res://run.chase"
	add(world)
	solid(Rect2(-60, -100, 16, 160))
	var hero = player(Vector2(100, 0))
	var enemies = range(3).map(func(i): return hunter(Vector2(-200, i * 40)))
	for frame in 240:
		hero.position = Vector2.from_angle(frame / 30.0) * 40 + Vector2(60, 0)
		match frame:
			20: enemies[0].push(Vector2(0, 300))
			40: enemies[1].queue_free()
			60: enemies[2].speed = 130
			80: solid(Rect2(0, 120, 16, 16))
			100: hunter(Vector2(200, 100))
			120: solid(Rect2(-3000, -2000, 16, 16))
			200: solid(Rect2(-5000, 0, 16, 16))
			150, 170: hero.get_child(1).attack()
		await frames(1)
	same(heard.is_empty(), false)
	print("recorded %d %s" % [world.simulation.get_tick(), world.simulation.get_hash()])
	world.free()
	return true


func case_a_horde():
	var world = add(world_of("res://ring/ring.chase"))
	var horde = ChaseHorde.new()
	horde.group = "walker"
	world.add_child(horde)
	await frames(3)
	same(world.get_children().any(func(node): return node is ChaseEnemy), false)
	var buffer = world.simulation.get_multimesh_buffer(0, 0.0, 0, [Color.RED])
	same([horde.multimesh.instance_count, buffer[8], buffer[12 * 12]], [16, 1.0, 0.0])
	same(Vector2(buffer[12 + 3], buffer[12 + 7]), world.simulation.get_vectors(0, "position")[1])
	same(world.hurt_within("walker", Vector2(60, 150), 140, 1), 12)
	return true


func case_a_ring_inside_walls():
	for wall in [Rect2(-8, -8, 416, 8), Rect2(-8, 300, 416, 8), Rect2(-8, 0, 8, 300), Rect2(400, 0, 8, 300)]:
		solid(wall)
	var hero = player(Vector2(60, 150))
	var spawner = add(WalkerSpawner.new())
	spawner.launched.connect(func(enemy): enemy.caught.connect(func(victim): heard.append(victim)))
	await frames(200)
	same(heard.count(hero), 12)
	return true


func case_the_games_own_coordinates():
	var room = add(load("res://room.tscn").instantiate())
	var guard = hunter(Vector2(-200, -100), "res://room/guard_enemy.tscn")
	var other = hunter(Vector2(0, 50), "res://room/guard_enemy.tscn")
	other.route = add(Path2D.new(), Vector2(0, 50))
	other.route.curve = Curve2D.new()
	other.route.curve.add_point(Vector2.ZERO)
	other.route.curve.add_point(Vector2(0, 100))
	var span = Rect2(guard.position, Vector2.ZERO)
	var other_span = Rect2(other.position, Vector2.ZERO)
	for frame in 480:
		await frames(1)
		span = span.expand(guard.position)
		other_span = other_span.expand(other.position)
	near(span.position, Vector2(-200, -100), 1)
	near(span.end, Vector2(200, -100), 12)
	near(other_span.end, Vector2(0, 150), 12)
	room.free()
	return true


# It comes last, since it leaves the source newer than its export.
func case_inspector_values_and_live_reload():
	player(Vector2(5000, 0))
	var enemy = load("res://fight/hunter_enemy.tscn").instantiate()
	same([enemy.speed, enemy.max_health], [100.0, 30.0])
	enemy.max_health = 70
	add(enemy)
	await frames(3)
	var source = ProjectSettings.globalize_path("res://").path_join("../fight.chase")
	var text = FileAccess.get_file_as_string(source)
	Engine.print_error_messages = false
	for change in [["\"speed\": 140", 140], ["\"speed\": oops", 140], ["\"speed\": 100", 100]]:
		write(source, text.replace("\"speed\": 100", change[0]))
		OS.delay_msec(300)
		var before = enemy.position.x
		await frames(3)
		near(enemy.velocity.x, change[1], 0.01)
		near(enemy.position.x, before + 5, 5)
	Engine.print_error_messages = true
	same(enemy.health, 70.0)
	enemy.speed = 30
	await frames(2)
	near(enemy.velocity.x, 30, 0.01)
	return true
