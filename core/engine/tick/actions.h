#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

class RuleInputs;

/// For each chaser that has just entered a state: runs the `do` of the transition that it came by, and then
/// the state's `enter`.
void runActions(const GroupTick& tick, const Block& block, const LaneSet& active, RuleInputs& inputs,
                MindColumns& minds);

} // namespace chaselab::internal
