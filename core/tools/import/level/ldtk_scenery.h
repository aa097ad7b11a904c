#pragma once

#include "import/level/level_file.h"
#include "import/level/level_node.h"
#include "import/level/shape_walls.h"

// An LDtk level's tiles and entities.
namespace chaselab::internal {

/// The tiles of every layer, placed by hand or by rules.
WallSource ldtkTileSource(const LevelNode& level);
void visitLdtkTiles(const LevelNode& level, const ValueVisitor& visit);

/// "tag:Solid" for the tiles that have each of their tile sets' enum tags, and "entity:Door" for each sort of
/// entity.
std::vector<WallSource> ldtkMarkSources(const LevelNode& level, const LevelNode& definitions);
/// The tiles or entities of one of those, or of ldtkTileSource().
void visitLdtkItems(const LevelNode& level, const LevelNode& definitions, const LevelPart& part,
                    std::span<const LevelPart> parts, const ShapeVisitor& visitor);
LevelBounds boundsOfLdtkLevel(const LevelNode& level);

/// Each entity is a marker, and each list of points that it holds is a route from it.
LevelPlaces ldtkPlaces(const LevelNode& level);

/// `definitions` are the project's, and may be absent. Images are named from the file `project`.
void paintLdtkArt(const LevelNode& level, const LevelNode& definitions, const std::filesystem::path& project,
                  ArtPainter& painter);

} // namespace chaselab::internal
