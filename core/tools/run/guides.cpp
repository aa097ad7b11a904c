#include "run/guides.h"

#include "analysis/theory.h"
#include "target/track_jumps.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

void addRouteMarks(const Scenario& scenario, Overlay& overlay) {
    const Target& target = scenario.target;
    const Motion& motion = target.motion;
    Mark route{Mark::Shape::Path, Mark::Role::Working};
    if (motion.kind == MotionKind::Circle) {
        route = {Mark::Shape::Circle,
                 Mark::Role::Working,
                 {toVec2(motion.centre)},
                 static_cast<float>(length(target.position - motion.centre))};
    } else if (motion.kind == MotionKind::Waypoints) {
        std::ranges::transform(motion.points, std::back_inserter(route.points), toVec2);
        if (!scenario.world.walls.empty()) {
            route.shape = Mark::Shape::Cross; // It goes round the walls, where a line would go through them.
        } else if (motion.loop && !route.points.empty()) {
            route.points.push_back(route.points.front());
        }
    } else if (motion.kind == MotionKind::Track) {
        constexpr std::size_t mostPoints = 2000;
        for (std::size_t i = 0; i < motion.samples.size(); ++i) {
            if (i > 0 && isTrackJump(motion, i)) {
                if (route.points.size() > 1) {
                    overlay.push_back(route);
                }
                route.points.clear();
            }
            if (i % (motion.samples.size() / mostPoints + 1) == 0) {
                route.points.push_back(toVec2(motion.samples[i].position));
            }
        }
    }
    if (!route.points.empty()) {
        overlay.push_back(std::move(route));
    }
}

void addPursuitCurves(const Scenario& scenario, Overlay& overlay) {
    constexpr std::size_t mostCurves = 16;
    constexpr double seconds = 60;
    const Target& target = scenario.target;
    const Point velocity = target.motion.kind == MotionKind::Line ? target.motion.velocity : Point{};
    for (const Group& group : scenario.groups) {
        if (group.behaviour != "line-of-sight" || group.hidden) {
            continue;
        }
        const std::size_t starts = std::min<std::size_t>(group.start.positions.size(), group.count);
        for (std::size_t i = 0; i < starts && overlay.size() < mostCurves; ++i) {
            Mark& curve = overlay.emplace_back(Mark{Mark::Shape::Path, Mark::Role::Sight});
            std::ranges::transform(
                pursuitCurve(group.start.positions[i], group.speed, target.position, velocity, seconds),
                std::back_inserter(curve.points), toVec2);
        }
    }
}

void addPursuitSpirals(const Scenario& scenario, Overlay& overlay) {
    constexpr std::size_t mostCorners = 16;
    for (const Group& group : scenario.groups) {
        const std::vector<Point>& corners = group.start.positions;
        if (group.target != GroupTarget{group.name, Pick::Next} || group.hidden ||
            std::ssize(corners) != group.count || corners.size() > mostCorners) {
            continue;
        }
        for (const std::vector<Point>& spiral : pursuitSpirals(corners)) {
            Mark& curve = overlay.emplace_back(Mark{Mark::Shape::Path, Mark::Role::Sight});
            std::ranges::transform(spiral, std::back_inserter(curve.points), toVec2);
        }
    }
}

} // namespace

Overlay guideMarks(const Scenario& scenario) {
    Overlay overlay;
    addRouteMarks(scenario, overlay);
    if (scenario.guide == Guide::PursuitCurve) {
        addPursuitCurves(scenario, overlay);
    } else if (scenario.guide == Guide::PursuitSpiral) {
        addPursuitSpirals(scenario, overlay);
    }
    return overlay;
}

} // namespace chaselab::internal
