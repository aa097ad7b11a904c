#pragma once

#include "import/level/tiled_map.h"

namespace chaselab::internal {

/// Sets in `marks` the class and properties of a tile, an object or a layer, and clears those that it
/// overrides. New ones are added to `names`. With `wallsOnly`, only those that speak of walls count.
void readTiledMarks(const LevelNode& node, bool wallsOnly, std::vector<std::string>& names,
                    TiledMarks& marks);
/// The same for properties written as {"name": value}, as JSON before version 1.2 has them.
void readKeyedProperties(const LevelNode& properties, bool wallsOnly, std::vector<std::string>& names,
                         TiledMarks& marks);

/// How strongly a mark's name says "walls". See wallLikelihood().
int markLikelihood(std::string_view name);

} // namespace chaselab::internal
