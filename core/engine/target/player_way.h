#pragma once

#include "target/target_state.h"

// How the player gets to its objective: by the quickest way over the terrain, and through its own doors.
namespace chaselab::internal {

/// Whether a player at `place` need go no nearer to the objective.
bool isInPosition(const Objective& objective, Point place, const TargetSetting& setting);

/// Plans `target.detour` again if the objective has moved or the way is lost. The player must have one.
void keepWayUpToDate(TargetState& target, const TargetSetting& setting);

/// Where a player at `place` is after `distance` more px of its way. `leg` is the corner that it heads for.
Point furtherOnWay(const TargetState& target, Point place, std::size_t& leg, double distance,
                   const TargetSetting& setting);

/// About how many px a player at `place`, near its way, has still to go. Too near a foe counts as well.
double wayLeftFrom(const TargetState& target, Point place, const TargetSetting& setting);

} // namespace chaselab::internal
