#pragma once

#include "import/godot/godot_tree.h"

namespace chaselab::internal {

/// Whether it is a body that the game moves about.
bool isMovingBody(const GodotNode& node);
bool isStaticBody(const GodotNode& node);

/// Someone whom the chase stands in for, or a place to appear at.
enum class GodotActor { None, Other, Player, Enemy };
/// For each node, whose part it is.
std::vector<GodotActor> findActors(const GodotTree& tree);

/// Whether the script of some moving body asks if it is on the floor, as only those of a side view do.
bool standsOnFloors(const GodotTree& tree);
/// The polygons of the navigation regions, in the level's pixels.
std::vector<Outline> godotNavigation(const GodotTree& tree);

LevelPlaces godotPlaces(const GodotTree& tree);
/// Tiles, sprites and coloured rectangles.
void paintGodotArt(const GodotTree& tree, ArtPainter& painter);

} // namespace chaselab::internal
