#pragma once

#include "import/track/track_rows.h"

namespace chaselab::internal {

/// The unit that was chosen, or that the column's name gives. With no time column, frames.
std::optional<TimeUnit> statedTimeUnit(const TrackChoices& choices, std::span<const std::string> names);

/// Puts the rows in order and their times in seconds from 0. Throws InputError or TrackQuestion.
Track timedTrack(TrackRows read, const TrackChoices& choices, std::span<const std::string> names);

} // namespace chaselab::internal
