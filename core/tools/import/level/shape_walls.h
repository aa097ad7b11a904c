#pragma once

#include "import/level/level_file.h"
#include "import/level/level_geometry.h"

#include <functional>

namespace chaselab::internal {

/// Receives a wall source's shapes, in the level's pixels.
struct ShapeVisitor {
    std::function<void(Point from, Point to)> tiles; ///< A row of whole tiles, on the level's grid.
    std::function<void(const Outline& outline)> outline;
};
using ShapeWalk = std::function<void(const ShapeVisitor&)>;

struct LevelExtent {
    Point tileSize;     ///< Whole pixels.
    LevelBounds bounds; ///< It always grows to hold whole tiles.
    bool grows = false; ///< To hold outlines too. Otherwise they are cut off.
    Point emptySize;    ///< For a level with nothing in it.
};

/// The coarsest grid that fits the shapes. `shapes` is called twice.
LevelWalls wallsOfShapes(const LevelExtent& extent, const ShapeWalk& shapes);

} // namespace chaselab::internal
