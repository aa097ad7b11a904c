#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// The first time at which `offset + drift * time` is within `reach`, if there is one from now on.
std::optional<double> entryTime(Point offset, Point drift, double reach);

/// Does to a chaser what its group's `on_catch` says.
void actOnCatch(const GroupTick& tick, const Contact& contact);

/// The catches of the groups that wait until all have moved. They are made in the order of their times, then
/// of groups and indices, so prey that a catch takes away has one winner. `tallies` are by group.
void makeLateCatches(std::span<const GroupTick> ticks, std::span<const std::span<Tally>> tallies,
                     const Executor& executor);

} // namespace chaselab::internal
