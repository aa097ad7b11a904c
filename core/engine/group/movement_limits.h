#pragma once

#include "behaviours/steering.h"
#include "parallel/executor.h"

#include <optional>

// The phases that turn what a chaser wants into what its body can do.
namespace chaselab::internal {

/// The movement limits of a group or a state, in the units of one tick.
struct MovementLimits {
    MovementLimits() = default;
    MovementLimits(std::optional<double> turnRate, std::optional<double> mostAcceleration, int tickRate);

    bool limitsTurn = false;
    float turnRadians = 0;
    Vec2 turn; ///< (cos, sin) of `turnRadians`.
    bool limitsAcceleration = false;
    float acceleration = 0;

    bool any() const { return limitsTurn || limitsAcceleration; }
    bool operator==(const MovementLimits&) const = default;

    /// The radius of the tightest circle at `speed` px a tick. Needs `limitsTurn`.
    float turningRadius(float speed) const {
        const float byTurn = speed / greater(turnRadians, tinyLength);
        return greater(byTurn, limitsAcceleration ? speed * speed / greater(acceleration, tinyLength) : 0);
    }
};

/// Applies the turn rate, then the acceleration, to the chasers in `state`, or to all if it is `noState`.
void applyLimits(const Block& block, const Wishes& wishes, const MovementLimits& limits, std::uint8_t state,
                 InstructionSet instructions);
/// Likewise keeps `looks` within the turn rate of `gazes`. In either, zero means along the heading.
void limitGazes(const Block& block, Vec2Span gazes, Vec2Span looks, const MovementLimits& limits,
                std::uint8_t state, InstructionSet instructions);

} // namespace chaselab::internal
