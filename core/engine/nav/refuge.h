#pragma once

#include "nav/route.h"
#include "world/terrain.h"

// Where to go in order to get away. Each search is bounded, so it looks only so far.
namespace chaselab::internal {

struct Escape {
    Point from;
    Point threat;
    double reach = 0;            ///< Between centres, at which it is caught.
    std::optional<Point> refuge; ///< Where it has been heading. It changes its mind only for a clear gain.
};

/// Whether the straight way from `from` to `to` comes no nearer to `threat` than it starts, or than `danger`.
inline bool keepsClear(Point from, Point to, Point threat, double danger) {
    const Point way = to - from;
    const double share = clamped(dot(threat - from, way) / greater(lengthSquared(way), 1e-12), 0, 1);
    return length(from + way * share - threat) >= lesser(danger, length(from - threat));
}

/// The way that gains most distance for its length, and keeps clear of the threat, which is its `goal`.
Route planEscape(const NavGrid& grid, const Escape& escape);

/// A near place within `range` where a disc is hidden from `threat`, and takes no damage. With a `grid`, one
/// that it can get to. The terrain must have walls.
std::optional<Point> findCover(const Terrain& terrain, const NavGrid* grid, Point from, double radius,
                               Point threat, double range);

} // namespace chaselab::internal
