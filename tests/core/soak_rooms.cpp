#include "tests/core/soak_rooms.h"

#include "behaviours/behaviour.h"
#include "tests/support/platform_levels.h"
#include "tests/support/terrains.h"

#include <utility>

namespace chaselab::internal::test {
namespace {

WallGrid soakRoom(Random& random) {
    WallGrid walls(20, 15, 20);
    const auto corner = [&] { return Point{20.0 * random.below(20), 20.0 * random.below(15)}; };
    for (int blocks = random.below(7); blocks > 0; --blocks) {
        const Point low = corner();
        const Point side{20.0 + 20 * random.below(3), 20.0 + 20 * random.below(6)};
        const Point high = low + (random.below(2) == 0 ? side : Point{side.y, side.x});
        fillWalls(walls, low, {lesser(high.x, 400), lesser(high.y, 300)});
    }
    if (const Point door = corner(); random.below(2) == 0) {
        fillWalls(walls, {200, 0}, {220, 300});
        fillWalls(walls, {180, door.y}, {240, lesser(door.y + 20 + 20 * random.below(3), 300)}, false);
    }
    return walls;
}

void addSoakGravity(Scenario& scenario, Random& random) {
    scenario.world = sideWorldOf(platformLevel(scenario.seed, 20, 15, 20, 20));
    scenario.target.body.jump = 400;
    Group& group = scenario.groups[0];
    group.body.jump = random.below(6) == 0 ? 0 : random.between(250, 480);
    group.body.onLedge = static_cast<OnLedge>(random.below(3));
    group.body.flies = random.below(8) == 0 || group.behaviour == "ghost";
}

void addSoakGround(Scenario& scenario, Random& random) {
    World& world = scenario.world;
    Body& body = scenario.groups[0].body;
    const auto box = [&](int longest) {
        const Point low{20.0 * random.below(20), 20.0 * random.below(15)};
        return Door{low,
                    {lesser(low.x + 20 + 20 * random.below(longest), 400),
                     lesser(low.y + 20 + 20 * random.below(longest), 300)}};
    };
    for (const TerrainKind& kind : {standardKind("mud"), standardKind("lava"), standardKind("bushes"),
                                    TerrainKind{.name = "road", .speed = 1.5}, standardKind("water")}) {
        const Door patch = box(6);
        paintKind(world, kind, patch.from, patch.to);
    }
    if (const int nature = random.below(5); nature == 0) {
        body.terrain["water"] = 0.7;
    } else if (nature == 1) {
        body.flies = true;
    }
    for (const char* name : {"first", "second", "third"}) {
        Door& door = world.doors[name] = box(4);
        const std::string moment = std::to_string(random.between(4, soakCalmTime));
        const int keeper = random.below(4);
        door.openWhen = keeper == 0 ? "time > " + moment : keeper == 1 ? "time > 1 and time < " + moment : "";
        if (keeper == 2) {
            body.opens.emplace_back(name);
        }
    }
}

/// The target shoots, and outlasts every blow.
void addSoakFight(Scenario& scenario, Random& random) {
    scenario.target.body.health = 100'000;
    scenario.target.body.invulnerable = 0.2 * random.below(2);
    Body& body = scenario.groups[0].body;
    body.health = random.between(20, 200);
    body.onDeath = random.below(2) == 0 ? OnDeath::Expire : OnDeath::Respawn;
    body.mass = random.between(0.5, 3);
    body.damage = 5;
    body.damageEvery = random.below(2) == 0 ? std::optional(0.5) : std::nullopt;
    body.knockback = random.below(4) == 0 ? 150 : 0;
    body.reach = random.below(3) == 0 ? std::optional(Reach{15, 120}) : std::nullopt;
    scenario.groups.push_back(
        {.name = "bolts",
         .behaviour = "straight",
         .count = 0,
         .radius = 2,
         .speed = 300,
         .lifetime = 1,
         .onCatch = OnCatch::Expire,
         .spawn = Spawn{.every = random.between(0.3, 1), .until = soakCalmTime - 1, .from = "target"},
         .target = GroupTarget{scenario.groups[0].name},
         .onWall = static_cast<OnWall>(random.below(3)),
         .body = {.damage = 15,
                  .knockback = random.between(0, 600),
                  .pierce = random.below(2),
                  .flies = random.below(4) > 0}});
}

} // namespace

Scenario soakScenario(std::uint32_t seed, bool isPlain) {
    Random random(seed, RandomStream::Level);
    std::uint64_t digits = std::uint64_t{seed} * 1009;
    const auto digit = [&digits](std::size_t base) { return std::exchange(digits, digits / base) % base; };
    Scenario scenario{.seed = seed,
                      .tickRate = std::array{30, 60, 60, 120}[random.below(4)],
                      .world = worldOf(soakRoom(random))};
    const Behaviour& behaviour = behaviours()[digit(behaviours().size())];
    Group& group = scenario.groups[0];
    group.behaviour = behaviour.id;
    group.navigation = static_cast<Navigation>(digit(3));
    group.crowd = static_cast<Crowd>(digit(3));
    const std::size_t sight = digit(3);
    const std::size_t limits = digit(4);
    Random extra(seed, RandomStream::Level, 1);
    const auto hasExtra = [&] { return digit(2) == 1 && !isPlain; };
    if (hasExtra()) {
        addSoakGravity(scenario, extra);
    }
    if (hasExtra()) {
        addSoakGround(scenario, extra);
    }
    const Terrain terrain(scenario.world);
    const auto anywhere = [&] {
        return terrain.nearestClear({random.between(0, 400), random.between(0, 300)}, 10);
    };
    scenario.target.position = anywhere();
    scenario.target.radius = 8;
    if (random.below(4) == 0) {
        scenario.target.motion = {
            .kind = MotionKind::Waypoints, .speed = 40, .points = {anywhere(), anywhere()}};
    }
    if (sight > 0) {
        group.sight = Sight{random.between(150, 400), sight == 1 ? 360 : random.between(70, 160)};
    }
    group.turnRate = limits % 2 == 1 ? std::optional(random.between(120, 540)) : std::nullopt;
    group.acceleration = limits >= 2 ? std::optional(random.between(200, 900)) : std::nullopt;
    group.breakOrbit = random.below(2) == 0;
    group.count = group.crowd == Crowd::None ? 3 : 8;
    group.radius = random.between(3, 9.5);
    group.speed = random.between(70, 140);
    scenario.routes["beat"] = {{anywhere(), anywhere(), anywhere()}, random.below(2) == 0};
    group.route = "beat";
    if (behaviour.id == "simple") {
        group.params = {{"settle", true},
                        {"normalize", true}}; // Without these, jitter and speed are its nature.
    } else if (behaviour.id == "return") {
        group.states = {{.name = "out", .behaviour = "patrol", .next = {{"state_time > 3", "back"}}},
                        {.name = "back", .behaviour = "return"}};
    }
    if (hasExtra()) {
        addSoakFight(scenario, extra);
    }
    return scenario;
}

} // namespace chaselab::internal::test
