#pragma once

#include "tick/situation.h"

namespace chaselab::internal {

/// What a group's waves need of the rest of the simulation.
struct SpawnScene {
    Point ringCentre;
    std::optional<Point> targetStep;       ///< Of a lone body that it is after, in px a tick.
    const Herd* prey = nullptr;            ///< Otherwise, those that it picks among.
    std::optional<std::size_t> onlyParent; ///< In a split race, its own pane's target.
};

/// A quick test, which is true in every tick in which the group has a wave.
bool mayHaveWave(const GroupState& state, const Spawn& spawn, const GroupSetting& setting);
/// Adds the chasers of this tick's waves to the end of the group of `setting`.
void spawnWaves(std::span<GroupState> groups, const Spawn& spawn, const GroupSetting& setting,
                const SpawnScene& scene, std::vector<Event>& events);
/// Adds one to the group of `setting`, at `parent`, if the limits allow.
void fireOne(std::span<GroupState> groups, BodyIndex parent, Vec2 direction, const GroupSetting& setting,
             std::vector<Event>& events);

/// How many more chasers the limit allows.
std::size_t roomForChasers(std::span<const GroupState> groups);

} // namespace chaselab::internal
