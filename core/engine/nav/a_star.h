#pragma once

#include "nav/nav_grid.h"
#include "parallel/recycled.h"

namespace chaselab::internal {

struct GridPath {
    Recycled<NavNode> nodes; ///< From the start to the goal. Empty if there is no path.
    double length = 0;       ///< A straight move counts 1, and a diagonal one the square root of 2.
    std::int64_t work = 0;   ///< How many nodes the search took up.
};

/// A shortest path, by A* with the octile distance.
GridPath findPath(const NavGrid& grid, NavNode start, NavNode goal);

/// The first `most` nodes that findPath takes up, in order.
std::vector<NavNode> searchedNodes(const NavGrid& grid, NavNode start, NavNode goal, std::int64_t most);

} // namespace chaselab::internal
