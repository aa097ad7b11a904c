#pragma once

#include "math/random.h"
#include "target/target_state.h"

// How the player picks its next moves: it plays each choice through in its head.
namespace chaselab::internal {

/// Seconds in which the player gets from rest to full speed.
inline constexpr double playerRunUp = 0.15;

enum class PlayerChance { GlancePhase = 1, LapsePhase, Lapse, Feint, Attack };

inline Random playerRandom(PlayerChance purpose, const TargetSetting& setting, std::int64_t moment = 0) {
    return {setting.scenario.seed, RandomStream::Dodge, static_cast<std::uint64_t>(purpose),
            setting.randomKey, static_cast<std::uint64_t>(moment)};
}

/// The part of `step` that keeps the player inside the world, even one with open edges.
Point keptInWorld(Point position, Point step, const TargetSetting& setting);

/// What looks best now, going by an earlier glance. Absent: to follow the way to its objective.
std::optional<PlayerPlan> bestPlan(const TargetState& target, const Glance& glance,
                                   const TargetSetting& setting);

} // namespace chaselab::internal
