#pragma once

#include "import/godot/godot_tree.h"

namespace chaselab::internal {

/// Whether it is a body that the game moves about.
bool isMovingBody(const GodotNode& node);
/// For each node, whether it is a player, an enemy or a part of one. The chase stands in for those.
std::vector<bool> findActors(const GodotTree& tree);

LevelPlaces godotPlaces(const GodotTree& tree);
/// Tiles, sprites and coloured rectangles.
void paintGodotArt(const GodotTree& tree, ArtPainter& painter);

} // namespace chaselab::internal
