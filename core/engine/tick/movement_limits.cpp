#include "tick/movement_limits.h"

#include "math/angles.h"
#include "parallel/lanes.h"

namespace chaselab::internal {
namespace {

Steering turnLimited(const Steering& wish, Vec2 heading, Vec2 turn) {
    const float across = cross(heading, wish.facing);
    // The sine of (wanted angle - allowed angle). Unlike comparing cosines, it is precise for the tiny
    // angles of a high tick rate.
    const bool allowed = std::abs(across) * turn.x - dot(heading, wish.facing) * turn.y < 0;
    const Vec2 turned = rotated(heading, Vec2{turn.x, across < 0 ? -turn.y : turn.y});
    // One Newton step keeps rounding from changing the heading's length over the ticks.
    const Vec2 facing = turned * (1.5F - 0.5F * lengthSquared(turned));
    return {choose(allowed, wish.facing, facing), choose(allowed, wish.step, facing * wish.cruise),
            wish.cruise};
}

Steering accelerationLimited(const Steering& wish, Vec2 velocity, float acceleration) {
    const Vec2 change = wish.step - velocity;
    const bool allowed = lengthSquared(change) <= acceleration * acceleration;
    const Vec2 step = choose(allowed, wish.step, velocity + capped(change, acceleration));
    return {directionOr(step, wish.facing), step, allowed ? wish.cruise : length(step)};
}

} // namespace

MovementLimits::MovementLimits(const Group& group, int tickRate) {
    // Half a turn in one tick reaches every heading.
    const double degrees = group.turnRate.value_or(180.0 * tickRate) / tickRate;
    limitsTurn = degrees < 180;
    turnRadians = static_cast<float>(degrees / degreesPerRadian);
    turn = toVec2(unitVector(degrees));
    limitsAcceleration = group.acceleration.has_value();
    acceleration = static_cast<float>(group.acceleration.value_or(0) / tickRate / tickRate);
    breaksOrbit = group.breakOrbit && limitsTurn;
}

void breakOrbits(const Block& block, const Wishes& wishes, const MovementLimits& limits, Vec2 target,
                 float reach, InstructionSet instructions) {
    const float perTurn = 1 / greater(limits.turnRadians, 1e-9F);
    const float perAcceleration = limits.limitsAcceleration ? 1 / greater(limits.acceleration, 1e-9F) : 0;
    forEachLane(instructions, block.count, [=](std::size_t i) {
        const Steering wish = wishes[i];
        const Vec2 heading = block.heading[i];
        const Vec2 offset = target - block.position[i];
        const float radius = wish.cruise * greater(perTurn, wish.cruise * perAcceleration);
        const float ahead = dot(heading, offset);
        const float fromCentre = std::abs(cross(heading, offset)) - radius;
        // With the target behind, it leaves a step to spare. With it ahead, it gives up only on a sure
        // miss. The gap between the two keeps it from wavering on the circle's edge.
        const float trap = ahead > 0 ? greater(radius - reach, 0) : radius + wish.cruise;
        const bool trapped = ahead * ahead + fromCentre * fromCentre < trap * trap;
        wishes.facing.set(i, choose(trapped, heading, wish.facing));
        wishes.step.set(i, choose(trapped, heading * wish.cruise, wish.step));
    });
}

void applyLimits(const Block& block, const Wishes& wishes, const MovementLimits& limits,
                 InstructionSet instructions) {
    if (limits.limitsTurn) {
        forEachLane(instructions, block.count,
                    [wishes, heading = block.heading, turn = limits.turn](std::size_t i) {
                        const Steering limited = turnLimited(wishes[i], heading[i], turn);
                        wishes.facing.set(i, limited.facing);
                        wishes.step.set(i, limited.step);
                    });
    }
    if (limits.limitsAcceleration) {
        forEachLane(instructions, block.count,
                    [wishes, velocity = block.velocity, acceleration = limits.acceleration](std::size_t i) {
                        wishes.set(i, accelerationLimited(wishes[i], velocity[i], acceleration));
                    });
    }
}

} // namespace chaselab::internal
