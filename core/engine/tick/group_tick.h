#pragma once

#include "lang/command.h"
#include "tick/situation.h"

// What passes between the phases of a tick. A phase reads its Situation, and writes only what else it is
// given.
namespace chaselab::internal {

/// What each chaser's steering is for, so that navigation can serve it.
struct Errands {
    float* purposes = nullptr; ///< Each a lang::Purpose.
    Vec2Span goal;
    float* pace = nullptr; ///< px a tick.

    Errands from(std::size_t first) const { return {purposes + first, goal.from(first), pace + first}; }
    lang::Purpose purpose(std::size_t i) const { return static_cast<lang::Purpose>(purposes[i]); }
    void setPurpose(std::size_t i, lang::Purpose purpose) const { purposes[i] = static_cast<float>(purpose); }
    bool is(std::size_t i, lang::Purpose purpose) const { return purposes[i] == static_cast<float>(purpose); }
    /// True if it is going to its goal, which is the target or a place.
    bool goes(std::size_t i) const { return is(i, lang::Purpose::Target) | is(i, lang::Purpose::Place); }
};

/// A body has met one that it is after.
struct Touch {
    BodyIndex hunter;
    BodyIndex victim;
    float share = 0; ///< How far into the tick.
    Vec2 position;   ///< The hunter's, then.
    Vec2 toVictim;
};

/// A rule's hurt() and the like are resolved once all have moved.
using lang::Command;
using lang::CommandKind;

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
    BodyIndex first;
    std::vector<Event> events;
    std::vector<Command> commands;
    double distance = 0;
    double turning = 0;
    float closestSquared = std::numeric_limits<float>::infinity();
    std::vector<TokenRequest> requests;
    std::vector<WallMeeting> wallMeetings;
    std::vector<ShareCounts> shares; ///< By mode, as far as needed.
    std::int64_t searchWork = 0;     ///< Nodes of A*.
    bool wantsField = false;         ///< A chaser needed a route that the budget did not allow.
    std::vector<Touch> touches;      ///< Of the block that has just moved.

    /// For a new tick. Its lists keep their memory.
    void restart(BodyIndex from);
};

/// Empties a list that the next tick will fill again. It keeps its memory, unless that was for a rare burst.
template <class Item>
void emptyForReuse(std::vector<Item>& list) {
    if (list.capacity() > 1024 + 16 * list.size()) {
        list = std::vector<Item>();
    }
    list.clear();
}

inline std::span<Tally> talliesOf(std::span<Tally> all, std::size_t group) {
    const auto groupOf = [](const Tally& tally) { return std::size_t{tally.first.group}; };
    return {std::ranges::lower_bound(all, group, {}, groupOf),
            std::ranges::upper_bound(all, group, {}, groupOf)};
}

/// Those that have neither stopped nor expired.
LaneSet activeLanes(const GroupTick& tick, const Block& block);

/// Calls `visit(number, members)`, in order, for each mode that one of `lanes` is in. There must be one.
template <class Visit>
void forEachModeIn(const Block& block, const LaneSet& lanes, InstructionSet instructions,
                   const Visit& visit) {
    if (block.state == nullptr) {
        return visit(std::uint8_t{0}, lanes);
    }
    // The order is that of the states, and not that of the lanes, so all are found first.
    using Words = decltype(LaneSet::words);
    std::array<Words, limits::states> members;
    std::uint64_t present = 0;
    for (LaneSet left = lanes; left.any();) {
        const std::uint8_t number = block.state[left.first()];
        const LaneSet own = lanesBetween(block.state, number, number, left, instructions);
        members[number] = own.words;
        present |= std::uint64_t{1} << number;
        left = left.without(own);
    }
    for (; present != 0; present &= present - 1) {
        const auto number = static_cast<std::uint8_t>(std::countr_zero(present));
        visit(number, LaneSet{members[number]});
    }
}

/// Calls `visit(limits, state)` for each state in the block; or once, with `noState`, if all have the same
/// limits.
template <class Visit>
void forEachLimitsIn(const GroupTick& tick, const Block& block, const Visit& visit) {
    const Modes& modes = *tick.state.modes;
    if (!modes.sameLimits) {
        const LaneSet all = LaneSet::below(block.count);
        forEachModeIn(block, all, tick.instructions, [&](std::uint8_t number, const LaneSet& members) {
            visit(modes.all[number].limits, all.without(members).any() ? number : noState);
        });
    } else if (modes.all[0].limits.any()) {
        visit(modes.all[0].limits, noState);
    }
}

/// Calls `visit(situation, from, size)` for each run of the `count` chasers from `first` on that share a
/// build. `from` counts from `first`. Vector code that writes past the end of a block must not be given a
/// run.
template <class Visit>
void forEachBuildIn(const GroupTick& tick, std::size_t first, std::size_t count, const Visit& visit) {
    for (std::size_t from = 0, end = 0; from < count; from = end) {
        const Situation& own = tick.ofChaser(first + from);
        end = tick.builds.size() == 1 ? count : from + 1;
        while (end < count && &tick.ofChaser(first + end) == &own) {
            ++end;
        }
        visit(own, from, end - from);
    }
}

/// Takes the wishes of stopped and expired chasers away.
void holdRestingChasers(const Block& block, const Wishes& wishes, InstructionSet instructions);

} // namespace chaselab::internal
