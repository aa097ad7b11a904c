#pragma once

#include "group/group_state.h"

namespace chaselab::internal {

/// A simulated player, and the run round it at the end of a tick.
struct PlayerScene {
    const TargetSetting& setting;
    BodyId body;
    std::span<const GroupState> groups;
};

/// Ticks off the goals that are done, and works out where the next one, or the need for cover, takes it.
void chooseObjective(TargetState& player, const PlayerScene& scene);

/// Whether one of the player's goals is to collect this group.
bool collects(const TargetSetting& setting, std::size_t group);

} // namespace chaselab::internal
