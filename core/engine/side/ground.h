#pragma once

#include "world/terrain.h"

namespace chaselab::internal {

/// What a kind of cell is to one body, seen from the side.
struct SideCell {
    double speed = 1; ///< The share of its run that the body keeps there.
    double cost = 0;
    bool hurts = false;
    bool oneWay = false;
    bool climb = false;

    bool operator==(const SideCell&) const = default;
};

/// A level as one body meets it. The doors that it opens count as open.
struct Ground {
    /// `terrain` is that body's view of `world`.
    Ground(const World& world, const Terrain& terrain);

    const SideCell& at(int column, int row) const { return kinds[walls->grid().kindAt(column, row)]; }
    bool operator==(const Ground&) const = default;

    std::shared_ptr<const WallMap> walls; ///< Null in the open, where the bottom edge is an endless floor.
    Point size;
    std::array<SideCell, 256> kinds{}; ///< By what a cell holds.
};

} // namespace chaselab::internal
