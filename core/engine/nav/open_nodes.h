#pragma once

#include "nav/lattice.h"

#include <unordered_map>

namespace chaselab::internal {

/// The nodes of a lattice on which a disc can stand.
struct OpenNodes {
    BitRows bits;
    /// Nodes moved onto the centre line of a tight gap, by less than their spacing.
    std::unordered_map<NavNode, Point> nudged;
};

OpenNodes findOpenNodes(const WallMap& walls, double radius);

/// For each node, bit m is set if move m leads to another open one. A diagonal never cuts a corner.
std::vector<std::uint8_t> findMoves(const BitRows& open);

} // namespace chaselab::internal
