#pragma once

#include "tick/group_tick.h"

// The phase that runs the rules. It knows nothing of routes or neighbours.
namespace chaselab::internal {

class RuleInputs;

/// Fills `wishes` with how each chaser would steer in the open and, if the group has a use for them,
/// `errands` with what that is for. Keeps the rules' memory, and turns each gaze.
void intendBlock(const GroupTick& tick, const Block& block, const LaneSet& active, RuleInputs& inputs,
                 MindColumns& minds, const Errands& errands, const Wishes& wishes, Tally& tally);

/// After the group's batches: keeps what its rules share.
void recordSquads(const GroupTick& tick, std::span<const Tally> tallies, std::span<Squad> squads);

} // namespace chaselab::internal
