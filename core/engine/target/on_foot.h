#pragma once

#include "side/walker.h"
#include "target/target_state.h"

// The motions under gravity. A track, a drag and a game's orders carry a body as they do without it.
namespace chaselab::internal {

/// One tick of the keys if any is held, and otherwise of the motion. One that no longer `moves` still falls.
void moveOnFoot(TargetState& target, const Walker& walker, const TargetSetting& setting, bool moves);

/// One step toward a place, or away from it. Returns whether it is now as near as it can get.
bool walkTo(SideBody& body, const Walker& walker, Point place, bool flees, double seconds);

/// One tick of the simulated player.
void playOnFoot(SideBody& body, TargetState& target, const Walker& walker, const TargetSetting& setting);

} // namespace chaselab::internal
