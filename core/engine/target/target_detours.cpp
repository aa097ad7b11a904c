#include "target/target_detours.h"

namespace chaselab::internal {
namespace {

Route routeToWaypoint(Point from, Point waypoint, const TargetSetting& setting) {
    const std::shared_ptr<const NavGrid> grid =
        setting.navGrids.get(setting.terrain.plannedWalls(), setting.radius());
    const Point goal = setting.terrain.nearestClear(waypoint, setting.radius());
    if (grid->hasWayWithin(from, goal, 1)) {
        return {goal, {goal}};
    }
    return planRoute(*grid, from, goal);
}

/// The step along the axis `direction`, or sideways toward an opening that way which is within `reach`.
std::optional<Point> stepIntoOpening(Point position, Point direction, double reach,
                                     const TargetSetting& setting) {
    const WallMap& walls = *setting.terrain.walls();
    const double radius = setting.radius();
    const double stride = setting.stride();
    // Deep enough to tell an opening from the play between the body and the side of its corridor.
    const Point probe = direction * lesser(walls.cell() / 2, radius);
    if (walls.hasClearWay(position, position + probe, radius)) {
        return direction * stride;
    }
    // The middle of every opening is a whole number of half cells from the origin.
    const Point side{std::abs(direction.y), std::abs(direction.x)};
    const double half = walls.cell() / 2;
    const double nearest = std::round(dot(position, side) / half) * half - dot(position, side);
    constexpr int mostLines = 33;
    for (int line = 0; line < mostLines; ++line) {
        const int away = (line + 1) / 2;
        const double shift = nearest + (line % 2 == 0 ? away : -away) * std::copysign(half, nearest);
        const Point mouth = position + side * shift;
        if (std::abs(shift) <= reach && walls.hasClearWay(position, mouth, radius) &&
            walls.hasClearWay(mouth, mouth + probe, radius)) {
            return side * clamped(shift, -stride, stride);
        }
    }
    return std::nullopt;
}

} // namespace

void followWaypointsRoundWalls(TargetState& target, const TargetSetting& setting) {
    const std::vector<Point>& points = setting.motion().points;
    std::int64_t& next = target.progress.count;
    RouteProgress& detour = target.detour;
    const Point start = target.position;
    double left = setting.stride();
    for (std::size_t arrivals = 0; arrivals < points.size() && left > 0;) {
        if (next >= std::ssize(points)) {
            if (!setting.motion().loop) {
                break;
            }
            next = 0;
        }
        if (!detour.route) {
            detour = {makeRecycled<Route>(routeToWaypoint(target.position, points[next], setting))};
        }
        const Point leg = detour.route->points[detour.leg] - target.position;
        target.position = setting.terrain.slide(target.position, capped(leg, left), setting.radius());
        left -= length(leg);
        if (left >= 0 && ++detour.leg == detour.route->points.size()) {
            detour = {};
            ++next;
            ++arrivals;
        }
    }
    target.step = target.position - start;
}

Point stepForKeys(const TargetState& target, const TargetSetting& setting) {
    const Point keys = target.keys;
    const Point plain = keys * setting.stride();
    const WallMap* walls = setting.terrain.walls().get();
    if (walls == nullptr) {
        return plain;
    }
    const double radius = setting.radius();
    if (keys.x == 0 || keys.y == 0) {
        return stepIntoOpening(target.position, keys, 2 * radius, setting).value_or(plain);
    }
    const bool isDiagonal = std::abs(keys.x) == std::abs(keys.y);
    const Point probe = keys * lesser(walls->cell() / 2, radius);
    if (!isDiagonal || walls->hasClearWay(target.position, target.position + probe, radius)) {
        return plain;
    }
    const Point alongX{std::copysign(1.0, keys.x), 0};
    const Point alongY{0, std::copysign(1.0, keys.y)};
    const bool runsAlongX = std::abs(target.facing.x) >= std::abs(target.facing.y);
    for (const Point direction : {runsAlongX ? alongY : alongX, runsAlongX ? alongX : alongY}) {
        const std::optional<Point> step =
            stepIntoOpening(target.position, direction, setting.stride(), setting);
        if (step && dot(*step, keys) > 0) {
            return *step;
        }
    }
    return plain;
}

} // namespace chaselab::internal
