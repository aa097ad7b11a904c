#pragma once

#include <chaselab/scenario.h>

#include <span>

namespace chaselab::internal {

/// The steps of a track that are teleports: a wrap round the screen, a respawn, a portal.
struct TrackJumps {
    double speed = 0; ///< px/s. It lies between the fastest run and the slowest jump.
    std::size_t count = 0;
    double firstTime = 0; ///< Seconds, at the first landing.
};

/// Empty unless some steps stand out far beyond the rest. The answer does not depend on the track's scale.
std::optional<TrackJumps> findTrackJumps(std::span<const TrackSample> samples);

/// A sentence for the user.
std::string noteOn(const TrackJumps& jumps);

} // namespace chaselab::internal
