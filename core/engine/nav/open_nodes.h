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

/// Rows of a lattice, both ends included.
struct NodeRows {
    int top = 0;
    int bottom = 0;
};

/// Adds the nodes that an open door frees, and returns the rows in which moves may have changed.
NodeRows addOpening(const WallMap& walls, double radius, GridBox door, OpenNodes& open);

/// For each node of `rows`, sets bit m if move m leads to another open one. A diagonal never cuts a corner.
void findMoves(const BitRows& open, NodeRows rows, std::span<std::uint8_t> moves);

/// For each node of a lattice with half cells, the dearest kind among the cells that it touches.
std::vector<std::uint8_t> findGround(const WallMap& walls, const Lattice& lattice);
/// Forbids the diagonals that graze dearer ground than they join, so that no way clips a corner of lava.
void keepOffCorners(const Lattice& lattice, const Profile& profile, std::span<const std::uint8_t> ground,
                    NodeRows rows, std::span<std::uint8_t> moves);

} // namespace chaselab::internal
