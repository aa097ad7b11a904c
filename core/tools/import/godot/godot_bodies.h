#pragma once

#include "import/godot/godot_tree.h"

namespace chaselab::internal {

/// The collision shapes of the bodies that are taken or left together.
struct GodotBodies {
    std::string name; ///< "static-bodies", or the scene or the name that moving bodies share.
    bool moves = false;
    std::size_t count = 0;
    std::vector<Outline> shapes; ///< In the level's pixels.
};

/// Leaves out areas, players and enemies, and shapes that are disabled. Adds to `notes` on shapes with no
/// outline.
std::vector<GodotBodies> findGodotBodies(const GodotTree& tree, std::vector<std::string>& notes);

} // namespace chaselab::internal
