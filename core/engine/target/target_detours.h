#pragma once

#include "target/target_state.h"

// The two ways in which a target does more about walls than slide along them.
namespace chaselab::internal {

/// One tick of the `waypoints` motion among walls. It goes as near to each waypoint as it can get.
void followWaypointsRoundWalls(TargetState& target, const TargetSetting& setting);

/// The step for the keys that are held. Among walls, it slips sideways into an opening that it has just
/// missed, and with two keys held it runs along a corridor and takes the first turning.
Point stepForKeys(const TargetState& target, const TargetSetting& setting);

} // namespace chaselab::internal
