#pragma once

#include "import/godot/godot_tree.h"

namespace chaselab::internal {

/// A body or an area, with its collision shapes in the level's pixels.
struct GodotBody {
    const GodotNode* node = nullptr;
    std::string name; ///< Its own, or that of the node above it which says what it is.
    std::string kind; ///< What its names call it: see kindNamed().
    std::vector<GodotShape> shapes;
    bool isOff = false; ///< A door whose shapes are all disabled.
};

/// Leaves out players and enemies, what cannot collide, and areas that are named as no kind of ground. Adds
/// to `notes` on what cannot be read as the game has it.
std::vector<GodotBody> findGodotBodies(const GodotTree& tree, std::set<std::string>& notes);

} // namespace chaselab::internal
