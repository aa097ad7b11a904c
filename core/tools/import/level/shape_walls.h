#pragma once

#include "import/level/level_file.h"
#include "import/level/level_geometry.h"

#include <functional>

namespace chaselab::internal {

/// Receives the shapes of a part of a level, in the level's pixels.
struct ShapeVisitor {
    std::function<void(Point from, Point to)> tiles; ///< A row of whole tiles, on the level's grid.
    std::function<void(const Outline& outline)> outline;
    /// Tells whose shapes come next. If they are a door's, it takes this name and this state.
    std::function<void(const std::string& name, bool open)> item = [](const std::string&, bool) {};
};
using ShapeWalk = std::function<void(const LevelPart&, const ShapeVisitor&)>;

struct LevelExtent {
    Point tileSize;     ///< Whole pixels.
    LevelBounds bounds; ///< It always grows to hold whole tiles.
    bool grows = false; ///< To hold outlines too. Otherwise they are cut off.
    Point emptySize;    ///< For a level with nothing in it.
};

/// The coarsest grid that fits all that a body can run into. `shapes` is called several times for each part.
LevelWalls wallsOfShapes(const LevelExtent& extent, std::span<const LevelPart> parts,
                         const ShapeWalk& shapes);

} // namespace chaselab::internal
