#pragma once

#include "group/group_state.h"

namespace chaselab::internal {

/// What a group's waves need of the rest of the simulation.
struct SpawnScene {
    Point targetStep; ///< Of the scenario's target, in px a tick.
    const GroupState* parents = nullptr;
    const Herd* prey = nullptr; ///< What the group hunts, if that is a group.
    std::size_t room = 0;       ///< How many more chasers the simulation may hold.
};

/// How many waves start in this tick.
std::size_t wavesIn(const Spawn& spawn, std::int64_t tick, int tickRate);

/// Adds the chasers of this tick's waves to the end of the group.
void spawnWaves(GroupState& state, const Spawn& spawn, const GroupSetting& setting, const SpawnScene& scene);

} // namespace chaselab::internal
