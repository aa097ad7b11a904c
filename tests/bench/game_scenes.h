#pragma once

#include "math/random.h"

#include <chaselab/scenario.h>

#include <cmath>

// Scenes with all that a game would use at once, and those that have been slow.
namespace chaselab::internal::bench {

/// Bodies of radius 1.5, 6 apart on a jittered square grid, that converge on its centre at 60 px/s.
inline Scenario convergingCrowd(Crowd crowd, int across = 100,
                                const std::string& behaviour = "line-of-sight") {
    Scenario scenario;
    const double side = 6.0 * across + 200;
    scenario.world.size = {side, side};
    scenario.target = {.position = {side / 2, side / 2}, .radius = 1.5};
    Group& group = scenario.groups.front();
    group = {.behaviour = behaviour, .count = across * across, .radius = 1.5, .speed = 60, .crowd = crowd};
    Random random(1, RandomStream::Crowd);
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            group.start.positions.push_back(
                {103 + 6 * column + random.between(-1, 1), 103 + 6 * row + random.between(-1, 1)});
        }
    }
    return scenario;
}

/// That crowd, of `count`, among pillars. The target fires rings of shots, which stagger and kill, and the
/// dead come back.
inline Scenario wholeFight(int count) {
    Scenario scenario = convergingCrowd(Crowd::Separate, static_cast<int>(std::ceil(std::sqrt(count))));
    const int cells = static_cast<int>(scenario.world.size.x) / 8;
    scenario.world.size = Point{8, 8} * cells;
    scenario.world.walls = WallGrid(cells, cells, 8);
    for (int row = cells / 2 % 12 + 6; row < cells; row += 12) {
        for (int column = cells / 2 % 12 + 6; column < cells; column += 12) {
            scenario.world.walls.setWall(column, row, true);
        }
    }
    scenario.target.motion = {
        .kind = MotionKind::Circle, .speed = 40, .centre = scenario.target.position - Point{20, 0}};
    Group& horde = scenario.groups[0];
    horde.count = count;
    horde.start.positions.resize(count);
    horde.navigation = Navigation::FlowField;
    horde.body = {.health = 30, .onDeath = OnDeath::Respawn};
    horde.states = {{.name = "chase",
                     .behaviour = "line-of-sight",
                     .next = {{"me.hurt > 0", "stagger"}, {"target.distance < 6", "strike"}}},
                    {.name = "stagger", .next = {{"state_time > 0.3", "chase"}}},
                    {.name = "strike", .next = {{"state_time > 0.5", "chase"}}}};
    scenario.groups.push_back(
        {.name = "shots",
         .behaviour = "straight",
         .count = 0,
         .radius = 1,
         .speed = 240,
         .lifetime = 1,
         .onCatch = OnCatch::Expire,
         .spawn = Spawn{.batch = 4 + count / 500, .every = 0.1, .from = "target", .spread = 360},
         .target = GroupTarget{horde.name},
         .onWall = OnWall::Expire,
         .body = {.damage = 12, .knockback = 20, .pierce = 3}});
    return scenario;
}

inline Scenario preyOnOneSpot(int count) {
    return {.world = {.size = {2828, 2828}},
            .groups = {{.name = "hunters",
                        .behaviour = "pursue",
                        .count = count,
                        .radius = 2,
                        .target = GroupTarget{"prey"}},
                       {.name = "prey",
                        .behaviour = "hold",
                        .count = count,
                        .radius = 2,
                        .start = {.positions = {{50, 50}}}}}};
}

/// Each counts its mates over a fifth of the world.
inline Scenario matesInADenseCrowd(int count) {
    Scenario scenario{.groups = {{.behaviour = "counter", .count = count, .radius = 2}}};
    scenario.rules["counter"] = "return go_to(target.position + unit(vec(mates_near(100), 1)))";
    return scenario;
}

/// 10,000 hunters on one side of a wall, and as many prey on the other.
inline Scenario preyBehindAWall(std::optional<Sight> sight) {
    Scenario scenario{.world = {.size = {400, 400}},
                      .groups = {{.name = "hunters",
                                  .behaviour = "pursue",
                                  .count = 10'000,
                                  .radius = 2,
                                  .start = {.from = Point{0, 0}, .to = Point{190, 400}},
                                  .sight = sight,
                                  .target = GroupTarget{"prey"}},
                                 {.name = "prey",
                                  .behaviour = "wander",
                                  .count = 10'000,
                                  .radius = 2,
                                  .start = {.from = Point{220, 0}, .to = Point{400, 400}},
                                  .onCaught = OnCaught::Respawn}}};
    scenario.world.walls = WallGrid(40, 40, 10);
    for (int row = 0; row < 40; ++row) {
        scenario.world.walls.setWall(20, row, true);
    }
    return scenario;
}

} // namespace chaselab::internal::bench
