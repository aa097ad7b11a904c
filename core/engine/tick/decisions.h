#pragma once

#include "tick/group_tick.h"

// The phase that moves chasers from state to state. It knows nothing of walls.
namespace chaselab::internal {

class RuleInputs;

/// How many active chasers are in each state.
using Occupants = std::array<int, limits::states>;
Occupants countOccupants(const GroupState& state);
/// A bit for each state that is at its limit.
std::uint64_t findFullStates(const GroupState& state);

/// Takes each chaser's first true transition. One into a full state counts as false, and one into another
/// state with a limit becomes a request. False if no chaser has a true one.
bool decideBlock(const GroupTick& tick, const Block& block, const LaneSet& active, RuleInputs& inputs,
                 MindColumns& minds, SenseColumns& senses, WayColumns& ways, Tally& tally);
/// Answers the requests of all the group's batches, lowest index first.
void grantTokens(const GroupTick& tick, MindColumns& minds, SenseColumns& senses, WayColumns& ways,
                 std::span<Tally> tallies);

} // namespace chaselab::internal
