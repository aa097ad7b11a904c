#pragma once

#include "math/vec2.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The top of the range of `jump_speed`, in px/s.
inline constexpr double fastestTrackJump = 1e9;

/// Whether a track's step from sample `index - 1` to sample `index` is a teleport.
inline bool isTrackJump(const Motion& motion, std::size_t index) {
    const TrackSample& before = motion.samples[index - 1];
    const TrackSample& after = motion.samples[index];
    return motion.jumpSpeed &&
           length(after.position - before.position) > *motion.jumpSpeed * (after.time - before.time);
}

} // namespace chaselab::internal
