#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// Keeps the steps out of all that is solid, as the group's `on_wall` says.
void meetWalls(const GroupTick& tick, const Block& block, const Wishes& wishes, Tally& tally);
/// After the catches: ends the chasers that met a wall, or sends them on their new way.
void settleWallMeetings(const GroupTick& tick, std::span<const WallMeeting> meetings);

} // namespace chaselab::internal
