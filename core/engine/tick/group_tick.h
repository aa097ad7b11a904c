#pragma once

#include "sim/group_state.h"
#include "target/target_state.h"

namespace chaselab::internal {

/// All that the blocks of one group share during a tick.
struct GroupTick {
    GroupState& state;
    GroupSetting setting;
    Situation situation; ///< What the group knows, which may be out of date.
    Sighting target;     ///< What the target really does in this tick.
    float reach = 0;     ///< The sum of the radii.
    bool findsNearest = false;
    InstructionSet instructions = InstructionSet::Baseline;

    /// False if every chaser is sure to be active.
    bool mayRest() const { return state.lifetime || setting.group().onCatch == OnCatch::Stop; }
};

struct Contact {
    std::uint32_t chaser = 0;
    float share = 0; ///< How far into the tick.
    Vec2 position;
};

/// The fixed share of a group that one job handles. Its size must not depend on the thread count,
/// because sums are rounded batch by batch.
inline constexpr std::size_t batchSize = 16 * blockSize;

/// What happened to one batch during a tick.
struct Tally {
    std::vector<Contact> contacts;
    double distance = 0;
    double turning = 0;
    float closestSquared = std::numeric_limits<float>::infinity();
    Threat nearest; ///< Only if the tick asks for it.
    int inPlace = 0;
    int active = 0;
    std::int64_t searchWork = 0; ///< Nodes of A*.
    bool wantsField = false;     ///< A chaser needed a route that the budget did not allow.
};

// The phases of a tick for one block, in order. `active` is how many of its chasers still chase; with
// none, there is nothing more to do.

/// Ends lifetimes, and fills `wishes` from the behaviour, sight and routing. Returns `active`.
int steerBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, Tally& tally);
void limitBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, int active);
/// Slides along what is solid, moves, and makes the catches.
void advanceBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, int active, Tally& tally);

int countActive(const GroupTick& tick, const Block& block);
/// Takes the wishes of stopped and expired chasers away.
void holdRestingChasers(const Block& block, const Wishes& wishes, InstructionSet instructions);

/// Takes the chasers from `first` on, one batch of them, through every phase of the tick.
Tally tickBatch(const GroupTick& tick, std::size_t first);

/// Adds the batches' tallies, in order, to the group's record and its shared memory.
void recordTick(const GroupTick& tick, std::span<const Tally> tallies);

} // namespace chaselab::internal
