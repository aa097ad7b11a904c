#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// Adds the tallies of a group's batches, in order, to its record, its shared memory and its search budget.
void recordTallies(const GroupTick& tick, std::span<const Tally> tallies, GroupState& state);
/// Adds a tick's events to the records.
void recordEvents(std::span<const Event> events, std::span<GroupState> groups);

} // namespace chaselab::internal
