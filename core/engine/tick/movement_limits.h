#pragma once

#include "behaviours/steering.h"
#include "parallel/executor.h"

#include <chaselab/scenario.h>

// The phases that turn what a chaser wants into what its body can do.
namespace chaselab::internal {

/// A group's movement limits, in the units of one tick.
struct MovementLimits {
    MovementLimits() = default;
    MovementLimits(const Group& group, int tickRate);

    bool limitsTurn = false;
    float turnRadians = 0;
    Vec2 turn; ///< (cos, sin) of `turnRadians`.
    bool limitsAcceleration = false;
    float acceleration = 0;
    bool breaksOrbit = false;

    /// The radius of the tightest circle at `speed` px a tick. Needs `limitsTurn`.
    float turningRadius(float speed) const {
        const float byTurn = speed / greater(turnRadians, tinyLength);
        return greater(byTurn, limitsAcceleration ? speed * speed / greater(acceleration, tinyLength) : 0);
    }
};

/// Chasers that could only circle the target fly straight on instead. `reach` is the catch distance.
void breakOrbits(const Block& block, const Wishes& wishes, const MovementLimits& limits, Vec2 target,
                 float reach, InstructionSet instructions);

/// Applies the turn rate, then the acceleration.
void applyLimits(const Block& block, const Wishes& wishes, const MovementLimits& limits,
                 InstructionSet instructions);

} // namespace chaselab::internal
