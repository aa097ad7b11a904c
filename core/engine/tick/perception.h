#pragma once

#include "tick/situation.h"

// The first phase, for groups whose chasers differ in what they know: with sight, a group to hunt, or a world
// that wraps. It knows nothing of behaviours.
namespace chaselab::internal {

/// What the chasers of a block know of their targets.
struct Percepts {
    Vec2Span position; ///< A chaser's own, if it knows of no target.
    Vec2Span step;
    Vec2Span swerve;
    Vec2Span heading;
    float* unseenFor = nullptr; ///< Seconds. Infinite if it knows of no target.
    Vec2Span actual;            ///< Infinite if no prey is left.
};

/// For the `count` chasers from `first` on.
void perceive(const Situation& situation, const Chasers& chasers, std::size_t first, std::size_t count,
              const Percepts& percepts, InstructionSet instructions);

/// Keeps what chasers with sight have learnt. Doing so twice in a tick changes nothing.
void remember(const Percepts& percepts, GroupState& state, const Block& block, std::int64_t tick,
              InstructionSet instructions);

/// The prey that one chaser picks, whether or not it sees it.
Sighted preyOf(const Situation& situation, const Chasers& chasers, std::size_t index);
/// Fills `situation.prey->picks`, so that no chaser has to look for its prey by itself, and the gaps.
void pickPrey(Situation& situation, Chasers& chasers, const Executor& executor);

} // namespace chaselab::internal
