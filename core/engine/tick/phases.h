#pragma once

#include "tick/crowd_tick.h"

namespace chaselab::internal {

/// Takes every chaser that has a behaviour from perceiving to moving. Each batch goes as far as it can alone:
/// a group with tokens waits after deciding, and a crowd waits for its neighbours.
/// `tallies` has one for each batch, in order. `crowds` is working memory.
void runPhases(std::span<const GroupTick> ticks, std::span<GroupState> groups, std::span<Tally> tallies,
               CrowdTick& crowds, const Executor& executor);

/// Ends those of the block that are past their lifetime.
void endLifetimes(const GroupTick& tick, const Block& block, std::vector<Event>& events);

} // namespace chaselab::internal
