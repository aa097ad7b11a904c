#pragma once

#include "import/level/outlines.h"
#include "import/level/shape_walls.h"

namespace chaselab::internal {

struct TiledWalkFindings {
    bool hasOversizedTiles = false; ///< Among the tiles that were passed on as whole cells.
};

/// Throws InputError if the shapes depend on a file that could not be read.
TiledWalkFindings visitTiledShapes(const TiledMap& map, const LevelPart& part,
                                   std::span<const LevelPart> parts, const ShapeVisitor& visitor);

/// A layer's offset, rounded to whole tiles so that each tile stays one cell.
Point offsetInWholeTiles(const TiledMap& map, const TiledLayer& layer);

/// A finite map keeps its size. An infinite one reaches as far as its tiles and walls.
LevelExtent extentOfMap(const TiledMap& map);

} // namespace chaselab::internal
