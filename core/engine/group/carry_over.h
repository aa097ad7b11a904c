#pragma once

#include "group/group_state.h"

namespace chaselab::internal {

/// After a live edit has replaced `old` with the group's present modes: keeps each chaser in its state, and
/// keeps by name what a rule remembers, for as long as the state runs the same behaviour.
void carryModesOver(GroupState& state, const Modes& old, std::int64_t tick);

/// After the groups have been reordered: mends the bodies that this one remembers. `successors` holds each
/// old group's new number, or `noGroup`.
void renumberGroups(GroupState& state, std::span<const std::uint32_t> successors);

/// Which of `old` carries on as item `index` of `now`: the one of the same name, or else, in a list of the
/// same length, the one in the same place, which has been renamed.
template <class Item>
std::optional<std::size_t> predecessor(const std::vector<Item>& old, const std::vector<Item>& now,
                                       std::size_t index) {
    const auto named = std::ranges::find(old, now[index].name, &Item::name);
    if (named != old.end()) {
        return named - old.begin();
    }
    const bool renamed =
        old.size() == now.size() && std::ranges::count(now, old[index].name, &Item::name) == 0;
    return renamed ? std::optional(index) : std::nullopt;
}

} // namespace chaselab::internal
