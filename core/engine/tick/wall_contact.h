#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// Keeps the steps out of all that is solid, as the group's `on_wall` says.
void meetWalls(const Situation& tick, const Block& block, const Wishes& wishes, Tally& tally);

} // namespace chaselab::internal
