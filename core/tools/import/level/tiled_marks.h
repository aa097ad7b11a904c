#pragma once

#include "import/level/tiled_map.h"

namespace chaselab::internal {

enum class MarkOwner { Tile, Object, Layer };

/// Reads the classes of the nearest Tiled project above `file`, whose members give properties their defaults.
void readTiledClasses(const std::filesystem::path& file, TiledMap& map);

/// Sets in `marks` the class and properties of `node`, and clears those that it overrides. New ones are
/// added to those of `map`.
void readTiledMarks(const LevelNode& node, MarkOwner owner, TiledMap& map, TiledMarks& marks);
/// The same for properties written as {"name": value}, as JSON before version 1.2 has them.
void readKeyedProperties(const LevelNode& properties, MarkOwner owner, TiledMap& map, TiledMarks& marks);

/// Of a tile or an object.
std::string classOf(const LevelNode& node);
bool isVisible(const LevelNode& node);

} // namespace chaselab::internal
