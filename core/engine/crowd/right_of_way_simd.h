// Which of two neighbours leads. Both come to the same answer.
#include "crowd/crowd.h"
#include "crowd/crowd_pass_simd.h"

#if defined(CHASELAB_RIGHT_OF_WAY_SIMD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHASELAB_RIGHT_OF_WAY_SIMD_H
#undef CHASELAB_RIGHT_OF_WAY_SIMD_H
#else
#define CHASELAB_RIGHT_OF_WAY_SIMD_H
#endif

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

/// From each place to its target, the short way round. Both lie in the world, so unlike nearestCopyIn() this
/// needs no division, and it keeps the sign of a way of exactly half the world.
inline CrowdLanes<Vectors> waysToTarget(const CrowdLanes<Vectors>& places, const CrowdLanes<Vectors>& targets,
                                        const CrowdSetting& setting) {
    const Vectors size(toVec2(setting.world.size));
    const bool wraps = wrapsRound(setting.world);
    CrowdLanes<Vectors> ways;
    for (std::size_t i = 0; i < crowdVectors; ++i) {
        Vectors way = targets[i] - places[i];
        if (wraps) {
            way = way - Vectors(choose(2 * absolute(way.x) > size.x, withSign(size.x, way.x), 0),
                                choose(2 * absolute(way.y) > size.y, withSign(size.y, way.y), 0));
        }
        ways[i] = way;
    }
    return ways;
}

/// One of two neighbours.
struct Contender {
    Vectors course;
    Vectors wayToTarget;
    Floats approach; ///< The cosine of the angle between its course and the other.
};

HWY_INLINE Truths isBoundForTarget(const Vectors& course, const Vectors& wayToTarget) {
    const Floats along = dot(course, wayToTarget);
    return along * absolute(along) > 0.3F * lengthSquared(wayToTarget); // Within 57 degrees.
}

/// Positive if `own` follows, negative if it leads. Judged by courses alone, bodies can each wait for the
/// next in a ring, so distance decides wherever it makes sense.
HWY_INLINE Floats rankBehind(const Contender& own, const Contender& other, bool amongWalls) {
    const Floats lag = own.approach - other.approach;
    const Floats farther = lengthSquared(own.wayToTarget) - lengthSquared(other.wayToTarget);
    if (amongWalls) {
        // The way round a wall can lead anywhere. Only a clash is settled by distance.
        return choose(lesser(own.approach, other.approach) > 0.2F, farther, lag);
    }
    // In the open, one that is on its way out goes first.
    const Truths ownBound = isBoundForTarget(own.course, own.wayToTarget);
    const Truths otherBound = isBoundForTarget(other.course, other.wayToTarget);
    return choose(ownBound, choose(otherBound, farther, 1), choose(otherBound, -1, lag));
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
