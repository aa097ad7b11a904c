#pragma once

#include "target/target_state.h"
#include "tick/situation.h"

namespace chaselab::internal {

/// All that the blocks of one group share during a tick.
struct GroupTick : Situation {
    GroupState& state;
    bool findsNearest = false;
    InstructionSet instructions = InstructionSet::Baseline;
    std::uint64_t fullStates = 0; ///< A bit for each that is at its limit when the tick starts.

    /// True if its catches wait until every group has moved, because its chasers have targets of their own.
    bool catchesLater() const { return prey || setting.terrain.wraps(); }
};

/// What each chaser's steering is for, so that navigation can serve it.
struct Errands {
    float* purposes = nullptr; ///< Each a lang::Purpose.
    Vec2Span goal;
    float* pace = nullptr; ///< px a tick.

    lang::Purpose purpose(std::size_t i) const { return static_cast<lang::Purpose>(purposes[i]); }
    void setPurpose(std::size_t i, lang::Purpose purpose) const { purposes[i] = static_cast<float>(purpose); }
    bool is(std::size_t i, lang::Purpose purpose) const { return purposes[i] == static_cast<float>(purpose); }
    /// True if it is going to its goal, which is the target or a place.
    bool goes(std::size_t i) const { return is(i, lang::Purpose::Target) | is(i, lang::Purpose::Place); }
};

struct Contact {
    std::uint32_t chaser = 0;
    float share = 0; ///< How far into the tick.
    Vec2 position;
    std::optional<std::uint32_t> prey; ///< Its index, if it is a chaser too.
};

struct Entry {
    std::uint32_t chaser = 0;
    std::uint8_t from = 0;
    std::uint8_t to = 0;
};

/// A chaser whose first true transition leads to a state with a limit.
struct TokenRequest {
    std::uint32_t chaser = 0;
    std::uint64_t exits = 0; ///< A bit for each of its true transitions.
};

/// A chaser that a wall ends or turns back, unless a catch comes first.
struct WallMeeting {
    std::uint32_t chaser = 0;
    Vec2 end;    ///< Where its step takes it.
    Vec2 onward; ///< Its velocity from there.
};

/// What share_of() counts in one mode.
struct ShareCounts {
    std::array<int, lang::mostShares> trues{};
    int members = 0;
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
    std::vector<Entry> entries;
    std::vector<TokenRequest> requests;
    std::vector<WallMeeting> wallMeetings;
    std::vector<ShareCounts> shares; ///< By mode, as far as needed.
    std::int64_t searchWork = 0;     ///< Nodes of A*.
    bool wantsField = false;         ///< A chaser needed a route that the budget did not allow.
};

/// A bit for each state that a chaser of the block is in.
std::uint64_t statesIn(const Block& block, InstructionSet instructions);

/// Calls `visit(number, isAlone)` for each mode that a chaser of the block is in.
template <class Visit>
void forEachModeIn(const Block& block, InstructionSet instructions, const Visit& visit) {
    const std::uint64_t present = block.state != nullptr ? statesIn(block, instructions) : 1;
    for (std::uint64_t left = present; left != 0; left &= left - 1) {
        visit(static_cast<std::uint8_t>(std::countr_zero(left)), (present & (present - 1)) == 0);
    }
}

/// Calls `visit(limits, state)` for each state in the block; or once, with `noState`, if all have the same
/// limits.
template <class Visit>
void forEachLimitsIn(const GroupTick& tick, const Block& block, const Visit& visit) {
    const Modes& modes = *tick.state.modes;
    if (!modes.sameLimits) {
        forEachModeIn(block, tick.instructions, [&](std::uint8_t number, bool isAlone) {
            visit(modes.all[number].limits, isAlone ? noState : number);
        });
    } else if (modes.all[0].limits.any()) {
        visit(modes.all[0].limits, noState);
    }
}

class RuleInputs;

// The phases of a tick for one block, in order. `active` is how many of its chasers still chase; with
// none, there is nothing more to do.

/// Ends lifetimes, perceives, decides, intends and navigates, which fills `wishes`. Returns `active`.
int steerBlock(const GroupTick& tick, const Block& block, RuleInputs& inputs, const Wishes& wishes,
               Tally& tally);
void limitBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, int active);
/// Slides along what is solid, moves, and makes the catches.
void advanceBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, Tally& tally);

int countActive(const GroupTick& tick, const Block& block);
/// Takes the wishes of stopped and expired chasers away.
void holdRestingChasers(const Block& block, const Wishes& wishes, InstructionSet instructions);

/// For a group with tokens, which must know what all its chasers ask for before any of them steers: takes the
/// batch that starts at `first` as far as deciding.
void decideBatch(const GroupTick& tick, std::size_t first, Tally& tally);
/// Takes the batch that starts at `first` through every phase of the tick that is left.
void tickBatch(const GroupTick& tick, std::size_t first, Tally& tally);

/// Adds the batches' tallies, in order, to the group's record and its shared memory.
void recordTick(const GroupTick& tick, std::span<const Tally> tallies);

} // namespace chaselab::internal
