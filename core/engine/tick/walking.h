#pragma once

#include "tick/group_tick.h"
#include "tick/perception.h"

// Under gravity, one phase does the work of navigation, limits and walls.
namespace chaselab::internal {

/// Turns each wish into the step that the body really takes, and keeps its footing.
void walkBlock(const Situation& tick, const Block& block, const Percepts& percepts, const Errands& errands,
               WayColumns& ways, const Wishes& wishes, Tally& tally);

/// After a crowd has changed the steps from `walked`: keeps as much of that as the ground allows.
void jostleBlock(const Situation& tick, const Block& block, ConstVec2Span walked, WayColumns& ways,
                 const Wishes& wishes);

} // namespace chaselab::internal
