#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// The last phase of a tick: moves the block by its wishes, finds the catches on the way, acts on
/// them, and adds to the tally.
void moveAndCatch(const GroupTick& tick, const Block& block, const Wishes& wishes, Tally& tally);

} // namespace chaselab::internal
