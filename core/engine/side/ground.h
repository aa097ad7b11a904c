#pragma once

#include <chaselab/point.h>
#include <chaselab/wall_grid.h>

#include <array>

namespace chaselab::internal {

/// What a kind of cell is to one group, seen from the side.
struct SideCell {
    double speed = 1; ///< The share of its run that a body keeps there. 0: the cell is solid.
    double cost = 0;
    bool hurts = false;
    bool oneWay = false;
    bool climb = false;

    bool operator==(const SideCell&) const = default;
};

/// A level as one group meets it.
struct Ground {
    WallGrid grid;       ///< Empty: there is nothing but the border.
    Point size;          ///< The far corner of the border.
    bool bounded = true; ///< False: there is no border either.
    std::array<SideCell, 256> kinds{SideCell{}, SideCell{.speed = 0}}; ///< By what a cell holds.

    const SideCell& at(int column, int row) const { return kinds[grid.kindAt(column, row)]; }
    bool operator==(const Ground&) const = default;
};

} // namespace chaselab::internal
