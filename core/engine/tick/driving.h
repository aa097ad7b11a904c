#pragma once

#include "tick/group_tick.h"

// The tick of a group with a motion. It goes first, so that its hunters know where it ends the tick.
namespace chaselab::internal {

/// Works out this tick's step for each body. Its columns then hold that step, and the place that it starts
/// from, so that others find it as they find any body. It remembers enough for a hunter with `longestDelay`
/// ticks of delay.
void driveBodies(const GroupSetting& setting, std::size_t longestDelay, GroupState& state);
/// When the others move: puts each body where its step ends.
void moveDrivenBodies(const GroupTick& tick, GroupState& state, std::vector<Event>& events);

} // namespace chaselab::internal
