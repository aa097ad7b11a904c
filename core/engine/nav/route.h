#pragma once

#include "nav/nav_grid.h"

namespace chaselab::internal {

/// A place to head straight for.
struct Waypoint {
    Point place;
    bool isLast = false; ///< There is no getting nearer to the goal than this.
    Point beyond;        ///< The next place on the way, which a wall hides. Unless it is the last.
};

/// A smoothed way round the walls.
struct Route {
    Point goal;
    /// Its corners, without the start. The last is the goal, or else the nearest place that can be reached.
    std::vector<Point> points;
    std::int64_t work = 0; ///< What it cost to find, in nodes searched.

    /// For a disc at `from` that is heading for point `leg`.
    double lengthLeft(Point from, std::size_t leg) const;
};

/// By A*. It has at least one point: a disc that is off the grid is sent straight at the goal.
Route planRoute(const NavGrid& grid, Point from, Point goal);

/// How near a disc that starts at `from` can get to `goal`, by any way. Makes no search.
double nearestApproach(const NavGrid& grid, Point from, Point goal);

/// The index of a place far along a way, from `first` on, that a disc at `from` can go straight to; `first`
/// if there is none. `placeAt(index)` is empty past the end. Asks for a logarithmic number of places.
template <class PlaceAt>
std::size_t furthestInView(const NavGrid& grid, Point from, std::size_t first, const PlaceAt& placeAt) {
    const auto inView = [&](std::size_t index) {
        const std::optional<Point> place = placeAt(index);
        return place && grid.hasClearWay(from, *place);
    };
    std::size_t stride = 4;
    for (; inView(first + stride); stride *= 2) {
        first += stride;
    }
    for (stride /= 2; stride > 0; stride /= 2) {
        first += inView(first + stride) ? stride : 0;
    }
    return first;
}

} // namespace chaselab::internal
