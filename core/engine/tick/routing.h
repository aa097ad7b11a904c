#pragma once

#include "tick/group_tick.h"

// Leads chasers round walls. Every so often one that has a goal decides afresh: with a clear way its own
// steering stands, and otherwise it takes a waypoint from its route or from the group's field.
namespace chaselab::internal {

/// Before the group's batches: begins a new field if that is due, unless another group has the same.
void prepareRouting(const Situation& tick, Wayfinding& ways);
/// Does this tick's share of the work on a new field, so that little is left for the tick that takes it up.
void spreadField(const Situation& tick);
/// Replaces the wishes of the chasers that have no clear way.
void routeBlock(const Situation& tick, const Block& block, const Errands& errands, WayColumns& ways,
                const Wishes& wishes, Tally& tally);
/// After the group's batches: settles its work budget.
void recordRouting(const Situation& tick, std::span<const Tally> tallies, Wayfinding& ways);

} // namespace chaselab::internal
