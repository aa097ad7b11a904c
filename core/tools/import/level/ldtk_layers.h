#pragma once

#include "import/level/level_file.h"
#include "import/level/level_node.h"

// One of an LDtk level's layerInstances.
namespace chaselab::internal {

/// In pixels, from the corner of its level.
Point offsetOfLdtkLayer(const LevelNode& layer);

/// `definition`, which may be absent, has the names of the values.
WallSource intGridSource(const LevelNode& layer, const LevelNode& definition, std::size_t index);
LevelWalls intGridWalls(const LevelNode& layer, const WallSource& source);
void visitIntGrid(const LevelNode& layer, const ValueVisitor& visit);
/// Every cell that holds a tile is a wall.
LevelWalls ldtkTileWalls(const LevelNode& layer);

} // namespace chaselab::internal
