#pragma once

#include "group/movement_limits.h"

namespace chaselab::internal {

/// How far, in px, a body may stray when it heads for a point.
struct Leeway {
    float past = 0;
    float aside = 1e9F; ///< From the straight line to the point.
};

/// Goes for `point`, no faster than lets a body with these limits get there within the leeway.
inline Steering headFor(const Chaser& self, Vec2 point, float speed, const MovementLimits& limits,
                        Leeway leeway = {}) {
    const float distance = length(point - self.position);
    const Vec2 direction = directionOr(point - self.position, self.heading);
    if (limits.limitsTurn) {
        const float cosine = dot(self.heading, direction);
        const float sine = cosine > 0 ? std::abs(cross(self.heading, direction)) : 1;
        // The first is a little tighter than the circle that leaves along its heading through the point.
        const float radius =
            lesser(0.4F * distance / greater(sine, 1e-6F), leeway.aside / greater(1 - cosine, 1e-6F));
        // A body with momentum faces the way that it moves, so against a wall it must stop to turn round.
        const bool isAstray = cosine < 0.3F || dot(self.velocity, direction) < 0;
        speed = limits.limitsAcceleration && isAstray ? 0 : lesser(speed, limits.turnRadians * radius);
    }
    if (limits.limitsAcceleration) {
        const float a = limits.acceleration;
        const float braking = std::sqrt(2 * a * (distance + leeway.past) + a * a / 4) - a / 2;
        // The more it asks to speed up, the less of its acceleration is left to stop its drift.
        const float drift = greater(std::abs(cross(self.velocity, direction)), 1e-6F);
        speed = lesser(lesser(speed, braking),
                       greater(dot(self.velocity, direction), 0) + a * leeway.aside / drift);
    }
    return moveTo(self, point, greater(speed, 0));
}

} // namespace chaselab::internal
