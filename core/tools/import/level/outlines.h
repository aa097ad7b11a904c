#pragma once

#include "import/level/tiled_map.h"

// Tiled's objects as polygons in the map's pixels.
namespace chaselab::internal {

/// Where a local frame lies: its origin, and what one pixel along each of its axes comes to.
struct Placement {
    Point origin;
    Point xAxis{1, 0};
    Point yAxis{0, 1};

    Point operator()(Point local) const;
    /// `inner`, which is given in this frame, in the outer one.
    Placement operator()(const Placement& inner) const;
};

struct Outline {
    std::vector<Point> points;
    bool closed = true;
};

/// Overwrites `outline`, whose memory is used again. A tile object gives its rectangle.
void traceObject(const TiledObject& object, const Placement& frame, Outline& outline);

/// The frame of a tile's collision shapes, for a tile object, in the frame of its layer.
Placement tileObjectFrame(const TiledObject& object, const TiledTile& tile);
/// The same for a tile in a layer, from the top-left corner of its cell.
Placement cellTileFrame(const TileReference& reference, const TiledTile& tile, Point cellSize);

} // namespace chaselab::internal
