#pragma once

#include "import/level/level_file.h"
#include "import/level/level_node.h"

// An LDtk level's tiles and entities.
namespace chaselab::internal {

/// The tiles of every layer, placed by hand or by rules.
WallSource ldtkTileSource(const LevelNode& level);
LevelWalls ldtkPickedWalls(const LevelNode& level, const WallSource& source);
void visitLdtkTiles(const LevelNode& level, const ValueVisitor& visit);

/// Each entity is a marker, and each list of points that it holds is a route from it.
LevelPlaces ldtkPlaces(const LevelNode& level);

/// `definitions` are the project's, and may be absent. Images are named from the file `project`.
void paintLdtkArt(const LevelNode& level, const LevelNode& definitions, const std::filesystem::path& project,
                  ArtPainter& painter);

} // namespace chaselab::internal
