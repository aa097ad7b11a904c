#pragma once

#include "nav/nav_grid.h"
#include "parallel/recycled.h"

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
    Recycled<Point> points;
    std::int64_t work = 0; ///< What it cost to find, in nodes searched.

    /// For a disc at `from` that is heading for point `leg`.
    double lengthLeft(Point from, std::size_t leg) const;
};

/// The quickest, by A*. It has at least one point: a disc that is off the grid is sent straight at the goal.
Route planRoute(const NavGrid& grid, Point from, Point goal);

/// A high index, from `first` on, that `accepts(index)`; `first` if there is none. It must refuse those past
/// the end. Asks a logarithmic number of times.
template <class Accepts>
std::size_t furthestAccepted(std::size_t first, const Accepts& accepts) {
    std::size_t stride = 4;
    for (; accepts(first + stride); stride *= 2) {
        first += stride;
    }
    for (stride /= 2; stride > 0; stride /= 2) {
        first += accepts(first + stride) ? stride : 0;
    }
    return first;
}

/// The index of a place far along a way that a disc at `from` can go straight to. `placeAt(index)` is empty
/// past the end.
template <class PlaceAt>
std::size_t furthestInView(const NavGrid& grid, Point from, std::size_t first, const PlaceAt& placeAt) {
    return furthestAccepted(first, [&](std::size_t index) {
        const std::optional<Point> place = placeAt(index);
        return place && grid.hasClearWay(from, *place);
    });
}

} // namespace chaselab::internal
