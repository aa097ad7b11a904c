#pragma once

#include "import/level/outlines.h"

#include <functional>

namespace chaselab::internal {

/// Receives a wall source's shapes, in the map's pixels.
struct TiledShapeVisitor {
    std::function<void(Point from, Point to)> tiles; ///< A row of whole tiles.
    std::function<void(const Outline& outline)> outline;
};

/// Throws InputError if the shapes depend on a file that could not be read.
void visitTiledShapes(const TiledMap& map, const WallSource& source, const TiledShapeVisitor& visitor);

/// A layer's offset, rounded to whole tiles so that each tile stays one cell.
Point offsetInWholeTiles(const TiledMap& map, const TiledLayer& layer);

} // namespace chaselab::internal
