#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal::bench {

/// 5,000 that keep apart, and find their way round a wall to a target that circles.
inline Scenario gameHorde() {
    Scenario scenario;
    scenario.world.size = {1280, 800};
    scenario.world.walls = WallGrid(128, 80, 10);
    for (int row = 15; row < 65; ++row) {
        scenario.world.walls.setWall(40, row, true);
    }
    scenario.target = {{1000, 400}, 10, {.kind = MotionKind::Circle, .centre = {850, 400}}};
    scenario.groups = {{.behaviour = "line-of-sight",
                        .count = 5000,
                        .radius = 3,
                        .navigation = Navigation::FlowField,
                        .crowd = Crowd::Separate}};
    return scenario;
}

} // namespace chaselab::internal::bench
