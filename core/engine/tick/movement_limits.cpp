#include "tick/movement_limits.h"

#include "math/angles.h"
#include "parallel/lanes.h"

namespace chaselab::internal {
namespace {

Steering turnLimited(const Steering& wish, Vec2 heading, Vec2 turn) {
    bool allowed = false;
    const Vec2 facing = turnedToward(heading, wish.facing, turn, allowed);
    return {facing, choose(allowed, wish.step, facing * wish.cruise), wish.cruise};
}

Steering accelerationLimited(const Steering& wish, Vec2 velocity, float acceleration) {
    const Vec2 change = wish.step - velocity;
    const bool allowed = lengthSquared(change) <= acceleration * acceleration;
    const Vec2 step = choose(allowed, wish.step, velocity + capped(change, acceleration));
    return {directionOr(step, wish.facing), step, allowed ? wish.cruise : length(step)};
}

template <class Applies>
void limitWhere(const Block& block, const Wishes& wishes, const MovementLimits& limits,
                InstructionSet instructions, Applies applies) {
    if (limits.limitsTurn) {
        forEachLane(instructions, block.count,
                    [wishes, applies, heading = block.heading, turn = limits.turn](std::size_t i) {
                        const Steering wish = wishes[i];
                        const Steering limited = turnLimited(wish, heading[i], turn);
                        wishes.facing.set(i, choose(applies(i), limited.facing, wish.facing));
                        wishes.step.set(i, choose(applies(i), limited.step, wish.step));
                    });
    }
    if (limits.limitsAcceleration) {
        forEachLane(
            instructions, block.count,
            [wishes, applies, velocity = block.velocity, acceleration = limits.acceleration](std::size_t i) {
                const Steering wish = wishes[i];
                const Steering limited = accelerationLimited(wish, velocity[i], acceleration);
                wishes.set(i, {choose(applies(i), limited.facing, wish.facing),
                               choose(applies(i), limited.step, wish.step),
                               applies(i) ? limited.cruise : wish.cruise});
            });
    }
}

} // namespace

MovementLimits::MovementLimits(std::optional<double> turnRate, std::optional<double> mostAcceleration,
                               int tickRate) {
    // Half a turn in one tick reaches every heading.
    const double degrees = turnRate.value_or(180.0 * tickRate) / tickRate;
    limitsTurn = degrees < 180;
    turnRadians = static_cast<float>(degrees / degreesPerRadian);
    turn = toVec2(unitVector(degrees));
    limitsAcceleration = mostAcceleration.has_value();
    acceleration = static_cast<float>(mostAcceleration.value_or(0) / tickRate / tickRate);
}

void applyLimits(const Block& block, const Wishes& wishes, const MovementLimits& limits, std::uint8_t state,
                 InstructionSet instructions) {
    if (state == noState) {
        limitWhere(block, wishes, limits, instructions, [](std::size_t /*i*/) { return true; });
    } else {
        limitWhere(block, wishes, limits, instructions,
                   [states = block.state, state](std::size_t i) { return states[i] == state; });
    }
}

} // namespace chaselab::internal
