#pragma once

#include "import/level/level_file.h"
#include "import/level/level_node.h"
#include "import/level/shape_walls.h"

// One of an LDtk level's layerInstances.
namespace chaselab::internal {

/// In pixels, from the corner of its level.
Point offsetOfLdtkLayer(const LevelNode& layer);

/// `definition`, which may be absent, has the names of the values.
WallSource intGridSource(const LevelNode& layer, const LevelNode& definition, std::size_t index);
void visitIntGrid(const LevelNode& layer, const ValueVisitor& visit);

/// The cells of an IntGrid layer that `part` takes, or all those of a tile layer. A layer that is moved keeps
/// its cells whole, so they move by the nearest number of them. Adds to `notes` on that.
void visitLdtkCells(const LevelNode& layer, const LevelPart& part, const ShapeVisitor& visitor,
                    std::set<std::string>& notes);
/// In pixels. Throws InputError past the limit of a grid.
Point sizeOfLdtkLayer(const LevelNode& layer);

} // namespace chaselab::internal
