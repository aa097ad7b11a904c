#pragma once

#include "crowd/crowd_pass.h"

namespace chaselab::internal {

/// For each lane, the steps with dot(step, normal) <= limit.
struct HalfPlanes {
    static constexpr float noLimit = 1e18F;

    Vec2Lanes normal; ///< A unit vector, unless there is no limit.
    CrowdLanes<float> limit;
};

/// Moves `step`, which keeps to the planes before `first`, to the step nearest `wish` that keeps to
/// them all and is no longer than it. A plane that cannot be kept along with earlier ones is passed over.
/// This is the incremental linear program: a step that breaks a new plane moves on to that plane's edge.
inline void keepToPlanes(std::span<const HalfPlanes> planes, std::size_t first, const Vec2Lanes& wish,
                         Vec2Lanes& step) {
    for (std::size_t index = first; index < planes.size(); ++index) {
        const HalfPlanes& plane = planes[index];
        const auto breaks = [&](std::size_t i) { return dot(step[i], plane.normal[i]) > plane.limit[i]; };
        int broken = 0;
        forCrowdLanes([&](std::size_t i) { broken += breaks(i) ? 1 : 0; });
        if (broken == 0) {
            continue;
        }
        // The stretch of the edge that is allowed, measured from its point nearest the origin.
        alignas(64) CrowdLanes<float> low;
        alignas(64) CrowdLanes<float> high;
        forCrowdLanes([&](std::size_t i) {
            const float room = lengthSquared(wish[i]) - plane.limit[i] * plane.limit[i];
            high[i] = blend(room < 0, -HalfPlanes::noLimit, std::sqrt(std::abs(room)));
            low[i] = -high[i];
        });
        for (const HalfPlanes& earlier : planes.first(index)) {
            forCrowdLanes([&](std::size_t i) {
                const float slope = cross(plane.normal[i], earlier.normal[i]);
                const float room =
                    earlier.limit[i] - plane.limit[i] * dot(plane.normal[i], earlier.normal[i]);
                const float bound = room / greater(std::abs(slope), 1e-6F);
                high[i] = lesser(high[i], blend(slope >= 0, bound, HalfPlanes::noLimit));
                low[i] = greater(low[i], -blend(slope >= 0, HalfPlanes::noLimit, bound));
            });
        }
        forCrowdLanes([&](std::size_t i) {
            const Vec2 along = perpendicular(plane.normal[i]);
            const Vec2 onEdge =
                plane.normal[i] * plane.limit[i] + along * clamped(dot(wish[i], along), low[i], high[i]);
            // In a wedge the stretch is a point, and rounding can turn it inside out.
            const float lacking = greater(low[i] - high[i], 0);
            const bool possible = lacking * lacking <= 1e-6F * lengthSquared(wish[i]);
            step.set(i, blend(breaks(i) & possible, onEdge, step[i]));
        });
    }
}

} // namespace chaselab::internal
