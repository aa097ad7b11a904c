#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// Slows or speeds each wish by the ground under the chaser. `errands` are read only if the group has them.
void paceByGround(const Situation& tick, const Block& block, const Errands& errands, const Wishes& wishes);

} // namespace chaselab::internal
