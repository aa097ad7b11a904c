#pragma once

#include "behaviours/chasers.h"

// What goes into a steering rule and what comes out. Speeds are in pixels a tick.
namespace chaselab::internal {

class WallMap;

/// What a group knows of the target. The target moves first in a tick, so `position` is where it ends
/// this one.
struct Sighting {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    bool jumped = false; ///< It was put somewhere new since the last tick.
    Vec2 facing{1, 0};   ///< The direction of its last step.

    Vec2 atTickStart() const { return position - velocity; }
};

/// What a group remembers as a whole. Its meaning is up to the behaviour.
struct Squad {
    std::int32_t phase = 0;
    std::int32_t phaseTicks = 0;
    float progress = 0;
};

/// All that is the same for every chaser of a group during one tick.
struct Situation {
    Sighting target;
    float speed = 0;
    Squad squad;
    float radius = 0;
    const WallMap* walls = nullptr; ///< Null in the open.
    /// For a behaviour that follows a leader: where the first chaser of the first leading group is.
    Vec2 leader;
    bool hasLeader = false;
    /// 1 if the chasers cannot face any way they like in one tick, or else 0. GCC 12 does not vectorise a
    /// rule that reads a bool from here.
    float limitsTurn = 0;
};

/// What a chaser wants to do in this tick.
struct Steering {
    Vec2 facing; ///< A unit vector: along `step`, unless it stands still.
    Vec2 step;
    /// The speed at which it moves. This exceeds the length of `step` only when it lands on a point,
    /// and then tells how early in the tick it gets there, or how fast it flies past if it cannot turn.
    float cruise = 0;
    Vec2 aim;             ///< Only for the overlay.
    bool inPlace = false; ///< For behaviours that wait for one another.
};

/// The steering of a block, as it passes from phase to phase.
struct Wishes {
    Vec2Span facing;
    Vec2Span step;
    float* cruise = nullptr;

    Steering operator[](std::size_t i) const { return {facing[i], step[i], cruise[i]}; }
    void set(std::size_t i, const Steering& steering) const {
        facing.set(i, steering.facing);
        step.set(i, steering.step);
        cruise[i] = steering.cruise;
    }
};

/// Goes straight for `point`, and lands on it rather than overshoot, if `mayLand`.
inline Steering moveTo(const Chaser& self, Vec2 point, float speed, bool mayLand = true) {
    const Vec2 offset = point - self.position;
    const float distance = length(offset);
    const bool isThere = distance <= tinyLength;
    const Vec2 facing = choose(isThere, self.heading, offset / greater(distance, tinyLength));
    const bool lands = mayLand & (distance <= speed);
    return {facing, choose(lands, offset, facing * speed), (mayLand & isThere) ? 0 : speed, point};
}

/// Moves by exactly `step`.
inline Steering moveBy(const Chaser& self, Vec2 step, Vec2 aim) {
    return {directionOr(step, self.heading), step, length(step), aim};
}

/// Where a point moving at `velocity` will be by the time the chaser gets near it: a cheap estimate,
/// looking at most `maxLead` ticks ahead.
inline Vec2 pointAhead(const Chaser& self, Vec2 point, Vec2 velocity, float speed, float maxLead) {
    const Vec2 offset = point - self.position;
    const float distance = greater(length(offset), tinyLength);
    // Counting the point's own approach keeps the estimate from passing behind the chaser.
    const float approach = greater(-dot(velocity, offset) / distance, 0);
    const float ticks = distance / greater(speed + approach, tinyLength);
    return point + velocity * clamped(ticks - 1, 0, maxLead);
}

} // namespace chaselab::internal
