#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// The working memory of resolve(), for one group.
struct Aftermath {
    std::vector<bool>
        gone; ///< Those that an earlier catch of this tick has taken away, or sent back to their start.
    std::vector<Contact> contacts; ///< Those that last into the next tick.
};

/// Applies the touches, and what the tallies ask for, once all have moved. Touches go in the order of their
/// times, then of groups and indices, so a body that a catch takes away has one winner.
void resolve(std::span<const GroupTick> ticks, std::span<Touch> touches, std::span<const Tally> tallies,
             std::span<GroupState> groups, std::vector<Event>& events, std::span<Aftermath> aftermaths);

/// Reports a catch, and if it `isLast`, does to the catcher what its `on_catch` says. Writes only its slots.
void makeCatch(const Situation& situation, const Touch& touch, bool isLast, GroupState& state,
               std::vector<Event>& events);
void respawnAfterTick(GroupSetting setting, GroupState& state, std::size_t chaser);

} // namespace chaselab::internal
