#include "group/movement_limits.h"

#define HWY_TARGET_INCLUDE "group/movement_limits_simd.cpp"
#include "parallel/simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {
namespace {

struct Turn {
    Truths reaches;
    Vectors facing;
};

/// `wanted`, or as far toward it as `heading` may turn by `turn`, a (cos, sin). All are unit vectors.
HWY_INLINE Turn turnToward(const Vectors& heading, const Vectors& wanted, Vec2 turn) {
    const Floats across = cross(heading, wanted);
    // Compares by the sine of (wanted angle - allowed angle). Unlike the cosines, it is precise for the tiny
    // angles of a high tick rate.
    const Truths reaches = absolute(across) * turn.x < dot(heading, wanted) * turn.y;
    const Floats sine = choose(across < 0, -turn.y, turn.y);
    const Vectors turned = rotated(heading, Vectors(turn.x, sine));
    // One Newton step keeps rounding from changing the heading's length over the ticks.
    return {reaches, choose(reaches, wanted, turned * (1.5F - 0.5F * lengthSquared(turned)))};
}

template <bool ToAll>
void limitTurns(Block block, Wishes wishes, Vec2 most, std::uint8_t state) {
    for (std::size_t i = 0; i < block.count; i += width) {
        const Vectors wanted = load(wishes.facing, i);
        Turn turn = turnToward(load(block.heading, i), wanted, most);
        if constexpr (!ToAll) {
            turn.reaches = turn.reaches | !simd::areEqual(block.state + i, state);
            turn.facing = choose(turn.reaches, wanted, turn.facing);
        }
        store(wishes.facing, i, turn.facing);
        store(wishes.step, i,
              choose(turn.reaches, load(wishes.step, i), turn.facing * load(wishes.cruise + i)));
    }
}

void limitAccelerations(Block block, Wishes wishes, float most, std::uint8_t state) {
    const Truths everyone = simd::firstLanes(width);
    for (std::size_t i = 0; i < block.count; i += width) {
        const Truths applies = state == noState ? everyone : simd::areEqual(block.state + i, state);
        const Vectors wanted = load(wishes.step, i);
        const Vectors velocity = load(block.velocity, i);
        const Vectors change = wanted - velocity;
        const Truths allowed = (lengthSquared(change) <= most * most) | !applies;
        const Vectors step = choose(allowed, wanted, velocity + capped(change, most));
        const Floats size = length(step);
        store(wishes.facing, i,
              choose(applies & (size > tinyLength), step * (1 / simd::greater(size, tinyLength)),
                     load(wishes.facing, i)));
        store(wishes.step, i, step);
        store(wishes.cruise + i, choose(allowed, load(wishes.cruise + i), size));
    }
}

} // namespace

void limitAll(const Block& block, const Wishes& wishes, const MovementLimits& limits, std::uint8_t state) {
    if (limits.limitsTurn) {
        (state == noState ? limitTurns<true> : limitTurns<false>)(block, wishes, limits.turn, state);
    }
    if (limits.limitsAcceleration) {
        limitAccelerations(block, wishes, limits.acceleration, state);
    }
}

void limitAllGazes(const Block& block, Vec2Span gazes, Vec2Span looks, Vec2 most, std::uint8_t state) {
    for (std::size_t i = 0; i < block.count; i += width) {
        const Vectors look = load(looks, i);
        const Vectors gaze = load(gazes, i);
        Truths stays = isZero(look);
        if (state != noState) {
            stays = stays | !simd::areEqual(block.state + i, state);
        }
        const Vectors from = choose(isZero(gaze), load(block.heading, i), gaze);
        store(looks, i, choose(stays, look, turnToward(from, look, most).facing));
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaselab::internal {

void applyLimits(const Block& block, const Wishes& wishes, const MovementLimits& limits, std::uint8_t state,
                 InstructionSet instructions) {
    CHASELAB_FORM(instructions, limitAll)(block, wishes, limits, state);
}

void limitGazes(const Block& block, Vec2Span gazes, Vec2Span looks, const MovementLimits& limits,
                std::uint8_t state, InstructionSet instructions) {
    if (limits.limitsTurn) {
        CHASELAB_FORM(instructions, limitAllGazes)(block, gazes, looks, limits.turn, state);
    }
}

} // namespace chaselab::internal
#endif
