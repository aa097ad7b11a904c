#pragma once

#include "tick/resolve.h"
#include "tick/touches.h"

namespace chaselab::internal {

/// The lists that each tick fills, kept so that it need not allocate them. Between ticks they mean nothing,
/// and a copy is empty.
struct TickMemory {
    TickMemory() = default;
    TickMemory(const TickMemory& /*other*/) {}
    ~TickMemory() = default;
    TickMemory& operator=(const TickMemory& /*other*/) { return *this; }

    std::vector<GroupTick> ticks;
    std::vector<Tally> tallies;
    Touches touches;
    std::vector<Aftermath> aftermaths;
};

} // namespace chaselab::internal
