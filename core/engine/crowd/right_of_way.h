#pragma once

#include "crowd/crowd.h"
#include "crowd/crowd_pass.h"

// Which of two neighbours leads. Both come to the same answer.
namespace chaselab::internal {

/// From each place to the target, the short way round. Both lie in the world, so unlike nearestCopyIn() this
/// needs no division, and it keeps the sign of a way of exactly half the world.
inline Vec2Lanes waysToTarget(const Vec2Lanes& places, const CrowdSetting& setting) {
    Vec2Lanes ways;
    forCrowdLanes([&, target = setting.target](std::size_t i) { ways.set(i, target - places[i]); });
    if (wrapsRound(setting.world)) {
        const auto shorter = [](float way, float side) {
            return way - blend(2 * std::abs(way) > side, std::copysign(side, way), 0);
        };
        forCrowdLanes([&, size = toVec2(setting.world.size)](std::size_t i) {
            ways.set(i, {shorter(ways.x[i], size.x), shorter(ways.y[i], size.y)});
        });
    }
    return ways;
}

/// One of two neighbours.
struct Contender {
    Vec2 course;
    Vec2 wayToTarget;
    float approach = 0; ///< The cosine of the angle between its course and the other.
};

inline bool isBoundForTarget(Vec2 course, Vec2 wayToTarget) {
    const float along = dot(course, wayToTarget);
    return along * std::abs(along) > 0.3F * lengthSquared(wayToTarget); // Within 57 degrees.
}

/// Positive if `own` follows, negative if it leads. Judged by courses alone, bodies can each wait for the
/// next in a ring, so distance decides wherever it makes sense.
inline float rankBehind(const Contender& own, const Contender& other, bool amongWalls) {
    const float lag = own.approach - other.approach;
    const float farther = lengthSquared(own.wayToTarget) - lengthSquared(other.wayToTarget);
    // The way round a wall can lead anywhere. Only a clash is settled by distance.
    const float walled = blend(lesser(own.approach, other.approach) > 0.2F, farther, lag);
    // In the open, one that is on its way out goes first.
    const float ownBound = blend(isBoundForTarget(own.course, own.wayToTarget), 1, 0);
    const float otherBound = blend(isBoundForTarget(other.course, other.wayToTarget), 1, 0);
    const float open =
        blend(ownBound == otherBound, blend(ownBound > 0, farther, lag), ownBound - otherBound);
    return blend(amongWalls, walled, open);
}

} // namespace chaselab::internal
