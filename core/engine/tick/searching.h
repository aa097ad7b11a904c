#pragma once

#include "tick/group_tick.h"
#include "tick/perception.h"

namespace chaselab::internal {

/// What "go to the target" means while the target is unseen: go to where it was, search there, and then
/// stand; or for a shot with no target, fly on. Every other intent is left as it is.
void searchForLostTargets(const Situation& tick, const Block& block, const Percepts& percepts,
                          SenseColumns& senses, WayColumns& ways, const Errands& errands,
                          const Wishes& wishes);

} // namespace chaselab::internal
