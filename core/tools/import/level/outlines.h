#pragma once

#include "import/level/tiled_map.h"

// Tiled's objects and tiles in the map's pixels.
namespace chaselab::internal {

/// Overwrites `outline`. A tile object gives its rectangle. `fromScreen` is as TiledMap's.
void traceObject(const TiledObject& object, const Placement& frame, const Placement& fromScreen,
                 Outline& outline);

/// The frame of a tile's picture and collision shapes, for a tile object, in the frame of its layer.
/// The tile must have a tileset.
Placement tileObjectFrame(const TiledMap& map, const TiledObject& object);
/// The same for a tile in a layer, from the top-left corner of its cell.
Placement cellTileFrame(const TiledMap& map, const TileReference& tile);

} // namespace chaselab::internal
