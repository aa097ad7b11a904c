#pragma once

#include "crowd/neighbour_grid.h"
#include "tick/group_tick.h"

namespace chaselab::internal {

/// The tick of the groups that have a crowd mode. Each must know what all the others want before it
/// moves, so they go through the phases side by side. It holds only working memory, and a copy is empty.
class CrowdTick {
public:
    CrowdTick();
    CrowdTick(const CrowdTick& other);
    ~CrowdTick();
    CrowdTick& operator=(const CrowdTick& /*other*/) { return *this; }

    static bool takes(const GroupTick& tick) { return tick.state.inCrowd; }

    /// Ticks the groups that it takes among `ticks`, which share an arena. `tallies` start with theirs.
    void run(std::span<const GroupTick> ticks, std::span<Tally> tallies, const Executor& executor);

    /// For other work on neighbours between runs.
    NeighbourGrid& grid();

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

} // namespace chaselab::internal
