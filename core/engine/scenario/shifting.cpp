#include "scenario/shifting.h"

#include "math/vec2.h"
#include "params/limits.h"

#include <algorithm>

namespace chaselab::internal {

void moveOrigin(Scenario& scenario, Point origin) {
    const Point shift = origin - scenario.level.origin;
    scenario.level.origin = origin;
    scenario.level.ruleOrigin = scenario.level.ruleOrigin + shift;
    const auto move = [shift](Point& point) { point = limits::nearestAllowed(point + shift); };
    const auto moveMotion = [&](Motion& motion) {
        if (motion.kind == MotionKind::Circle) {
            move(motion.centre);
        }
        std::ranges::for_each(motion.points, move);
        std::ranges::for_each(motion.samples, move, &TrackSample::position);
        for (PlayerGoal& goal : motion.goals) {
            if (goal.kind == GoalKind::Reach) {
                move(goal.place);
            }
        }
    };
    const auto moveIfSet = [&](std::optional<Point>& point) {
        if (point) {
            move(*point);
        }
    };
    move(scenario.target.position);
    moveMotion(scenario.target.motion);
    for (Group& group : scenario.groups) {
        std::ranges::for_each(group.start.positions, move);
        moveIfSet(group.start.from);
        moveIfSet(group.start.to);
        if (group.motion) {
            moveMotion(*group.motion);
        }
    }
    for (auto& route : scenario.routes) {
        std::ranges::for_each(route.second.points, move);
    }
    for (auto& door : scenario.world.doors) {
        move(door.second.from);
        move(door.second.to);
    }
    std::ranges::for_each(scenario.level.markers, move, &Marker::position);
    if (scenario.level.art.image) {
        scenario.level.art.position = scenario.level.art.position + shift;
    }
    moveIfSet(scenario.view.centre);
}

} // namespace chaselab::internal
