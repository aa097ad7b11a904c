#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// The phase of a group that needs sight. Updates what each chaser knows, and replaces the wishes of those
/// that do not see the target: they go to where it was, search there, or stand.
void applySight(const GroupTick& tick, const Block& block, const Wishes& wishes);

} // namespace chaselab::internal
