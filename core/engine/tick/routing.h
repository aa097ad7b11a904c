#pragma once

#include "tick/group_tick.h"

// Leads chasers round walls. Every so often one that has a goal decides afresh: with a clear way its own
// steering stands, and otherwise it takes a waypoint from its route or from the group's field.
namespace chaselab::internal {

/// Takes up new settings or walls. Routes are forgotten only if they may no longer hold.
void adaptWayfinding(GroupState& state, const GroupSetting& setting);
/// Before the group's batches: begins a new field if that is due, unless one of `groups` has the same.
void prepareRouting(const GroupTick& tick, std::span<const GroupState> groups);
/// Replaces the wishes of the chasers that have no clear way.
void routeBlock(const GroupTick& tick, const Block& block, const Errands& errands, const Wishes& wishes,
                Tally& tally);
/// After the group's batches: settles its work budget.
void recordRouting(const GroupTick& tick, std::span<const Tally> tallies);

} // namespace chaselab::internal
