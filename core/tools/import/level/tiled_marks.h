#pragma once

#include "import/level/tiled_map.h"

namespace chaselab::internal {

enum class MarkOwner { Tile, Object, Layer };

/// Sets in `marks` the class and properties of `node`, and clears those that it overrides. New ones are
/// added to `names`.
void readTiledMarks(const LevelNode& node, MarkOwner owner, std::vector<std::string>& names,
                    TiledMarks& marks);
/// The same for properties written as {"name": value}, as JSON before version 1.2 has them.
void readKeyedProperties(const LevelNode& properties, MarkOwner owner, std::vector<std::string>& names,
                         TiledMarks& marks);

/// How strongly a mark's name says "walls". See wallLikelihood().
int markLikelihood(std::string_view name);

/// Of a tile or an object.
std::string classOf(const LevelNode& node);
bool isVisible(const LevelNode& node);

} // namespace chaselab::internal
