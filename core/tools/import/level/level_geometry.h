#pragma once

#include "math/vec2.h"

#include <limits>
#include <vector>

namespace chaselab::internal {

/// Where a local frame lies: its origin, and what one pixel along each of its axes comes to.
struct Placement {
    Point origin;
    Point xAxis{1, 0};
    Point yAxis{0, 1};

    Point operator()(Point local) const { return origin + xAxis * local.x + yAxis * local.y; }
    /// `inner`, which is given in this frame, in the outer one.
    Placement operator()(const Placement& inner) const;
    /// Not finite if this one flattens everything onto a line.
    Placement inverse() const;
};

struct Outline {
    std::vector<Point> points;
    bool closed = true;
};

struct LevelBounds {
    Point from{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    Point to = -from;

    bool empty() const { return from.x > to.x; }
    /// With its top and left edges only.
    bool contains(Point point) const {
        return point.x >= from.x && point.y >= from.y && point.x < to.x && point.y < to.y;
    }
    void add(Point point);
    void add(const LevelBounds& other);
    bool operator==(const LevelBounds&) const = default;
};

LevelBounds boundsOf(const Outline& outline);

struct TileFlips {
    bool x = false;
    bool y = false;
    bool diagonal = false; ///< Comes first.
};

/// Maps a tile of size `natural` onto a box.
Placement flippedIntoBox(TileFlips flips, Point natural, Point corner, Point size);
/// The flips alone, about (0, 0).
Placement turnOfFlips(TileFlips flips);

std::vector<Point> cornersOfBox(Point corner, Point size);
/// A box at (0, 0) whose corners are quarter ellipses with the radii `rounding`.
std::vector<Point> roundedBox(Point size, Point rounding);

} // namespace chaselab::internal
