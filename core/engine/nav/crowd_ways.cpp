#include "nav/crowd_ways.h"

#include <algorithm>

namespace chaselab::internal {

Waypoint pastCorner(const NavGrid& grid, const Route& route, std::size_t leg, Point from) {
    const Point corner = route.points[leg];
    if (leg + 1 == route.points.size()) {
        return {corner, true};
    }
    const Point onward = route.points[leg + 1] - corner;
    const Point stride = capped(onward, grid.spacing());
    const double strides = length(onward) / grid.spacing();
    const auto isShortcut = [&](std::size_t index) {
        const auto count = static_cast<double>(index);
        return count < strides && grid.isShortcut(from, corner, corner + stride * count);
    };
    const std::size_t first = grid.nodeAt(from) == grid.nodeAt(corner) ? 1 : 0;
    const Point place = corner + stride * static_cast<double>(furthestAccepted(first, isShortcut));
    return {place, false, place + stride};
}

Point wideOfCorner(const NavGrid& grid, Point from, const Waypoint& waypoint) {
    constexpr double widestBerth = 24;  // Radii.
    constexpr double widestSwing = 1.5; // The tangent of the angle by which it leaves the shortest way.
    const Point way = waypoint.place - from;
    const double bend = cross(way, waypoint.beyond - from);
    if (waypoint.isLast || bend == 0) {
        return waypoint.place;
    }
    const double berth = widestBerth * grid.radius();
    const auto roomBeside = [&](Point place, Point course) {
        const Point outward = perpendicular(directionOr(course, {})) * std::copysign(berth, -bend);
        const std::optional<WallHit> hit = grid.walls().firstHit(place, outward, grid.radius());
        return hit ? berth * hit->share : berth;
    };
    const double room = std::min({roomBeside(waypoint.place, way), roomBeside(waypoint.beyond, way),
                                  roomBeside(waypoint.beyond, waypoint.beyond - waypoint.place)});
    if (room < 2 * grid.radius()) {
        return waypoint.place;
    }
    Point aside = perpendicular(way) * std::copysign(lesser(room / length(way), widestSwing), -bend);
    const float toll = grid.isEven() ? 1 : grid.walls().crossing(from, waypoint.place).dearest;
    constexpr int mostTries = 3;
    for (int tries = 0; tries < mostTries; ++tries, aside = aside / 2) {
        if (grid.hasWayWithin(from, waypoint.place + aside, toll)) {
            return waypoint.place + aside;
        }
    }
    return waypoint.place;
}

} // namespace chaselab::internal
