#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// Moves the block by its wishes, and adds to the tally. If the group catches at once, it also finds those
/// that begin to touch its lone target, and frees those that cease to.
void moveAndTouch(const Situation& tick, const Block& block, const Wishes& wishes,
                  std::vector<Touch>& touches, Tally& tally);

} // namespace chaselab::internal
