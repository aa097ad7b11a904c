#pragma once

#include "tick/situation.h"

// The first phase, for groups whose chasers differ in what they know: with sight, many to pick from, or a
// world that wraps. It knows nothing of behaviours.
namespace chaselab::internal {

/// What the chasers of a block know of their targets.
struct Percepts {
    Vec2Span position; ///< A chaser's own, if it knows of no target.
    Vec2Span step;
    Vec2Span swerve;
    Vec2Span heading;
    float* unseenFor = nullptr; ///< Seconds. Infinite if it knows of no target.
    Vec2Span actual;            ///< Infinite if no prey is left.

    Percepts from(std::size_t i) const {
        return {position.from(i), step.from(i),  swerve.from(i),
                heading.from(i),  unseenFor + i, actual.from(i)};
    }
};

/// For the `count` chasers from `first` on.
void perceive(const Situation& situation, std::size_t first, std::size_t count, const Percepts& percepts);

/// Keeps what chasers with sight have learnt. Doing so twice in a tick changes nothing.
void remember(const GroupTick& tick, const Block& block, const Percepts& percepts, SenseColumns& senses,
              WayColumns& ways);

/// The body that a chaser is after: the one that it sees, or else the one that it would pick if it saw all.
std::optional<BodyIndex> targetOf(const Situation& situation, std::size_t chaser);

} // namespace chaselab::internal
