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

/// `wanted`, or as far toward it as `heading` may turn by `turn`, a (cos, sin). All are unit vectors.
inline Vec2 turnedToward(Vec2 heading, Vec2 wanted, Vec2 turn, bool& reaches) {
    const float across = cross(heading, wanted);
    // The sine of (wanted angle - allowed angle). Unlike comparing cosines, it is precise for the tiny
    // angles of a high tick rate.
    reaches = std::abs(across) * turn.x - dot(heading, wanted) * turn.y < 0;
    const Vec2 turned = rotated(heading, Vec2{turn.x, across < 0 ? -turn.y : turn.y});
    // One Newton step keeps rounding from changing the heading's length over the ticks.
    return choose(reaches, wanted, turned * (1.5F - 0.5F * lengthSquared(turned)));
}

/// Applies the turn rate, then the acceleration, to the chasers in `state`, or to all if it is `noState`.
void applyLimits(const Block& block, const Wishes& wishes, const MovementLimits& limits, std::uint8_t state,
                 InstructionSet instructions);

} // namespace chaselab::internal
