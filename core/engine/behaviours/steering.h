#pragma once

#include "behaviours/chasers.h"

// What passes from phase to phase of a tick. Speeds are in pixels a tick.
namespace chaselab::internal {

/// What a group knows of a body with a motion. Such a body moves first in a tick, so `position` is where it
/// ends this one.
struct Sighting {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    bool jumped = false; ///< It was put somewhere new since the last tick.
    Vec2 facing{1, 0};   ///< The direction of its last step.

    Vec2 atTickStart() const { return position - velocity; }
};

/// What a chaser wants to do in this tick.
struct Steering {
    Vec2 facing; ///< A unit vector: along `step`, unless it stands still.
    Vec2 step;
    /// The speed at which it moves. This exceeds the length of `step` only when it lands on a point,
    /// and then tells how early in the tick it gets there, or how fast it flies past if it cannot turn.
    float cruise = 0;
};

/// The steering of a block, as it passes from phase to phase.
struct Wishes {
    Vec2Span facing;
    Vec2Span step;
    float* cruise = nullptr;

    Wishes from(std::size_t first) const { return {facing.from(first), step.from(first), cruise + first}; }
    Steering operator[](std::size_t i) const { return {facing[i], step[i], cruise[i]}; }
    void set(std::size_t i, const Steering& steering) const {
        facing.set(i, steering.facing);
        step.set(i, steering.step);
        cruise[i] = steering.cruise;
    }
};

/// Goes straight for `point`, and lands on it rather than overshoot.
inline Steering moveTo(const Chaser& self, Vec2 point, float speed) {
    const Vec2 offset = point - self.position;
    const float distance = length(offset);
    const bool isThere = distance <= tinyLength;
    const Vec2 facing = choose(isThere, self.heading, offset / greater(distance, tinyLength));
    return {facing, choose(distance <= speed, offset, facing * speed), isThere ? 0 : speed};
}

} // namespace chaselab::internal
