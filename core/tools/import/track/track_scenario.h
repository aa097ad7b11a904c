#pragma once

#include <chaselab/scenario.h>

#include <span>

// From a track's samples to a scenario. Each function needs at least one sample.
namespace chaselab::internal {

struct TrackBounds {
    Point least;
    Point most;
};

TrackBounds boundsOf(std::span<const TrackSample> samples);

/// Scaled alike on both axes and centred, so that the track fills a world of `size` but for a margin.
std::vector<TrackSample> fittedToWorld(std::vector<TrackSample> samples, Point size);

/// Upside down within its own bounds, for a game whose y points up.
std::vector<TrackSample> flippedVertically(std::vector<TrackSample> samples);

/// `scenario` with its target following the track, jumps included. Throws InputError past the limit on
/// coordinates.
Scenario withTrack(Scenario scenario, std::vector<TrackSample> samples);

/// A new scenario, in which line-of-sight chasers follow the track. With `fit`, the world has that size
/// and the track is fitted to it. Without, positions are kept and the world grows to hold them.
Scenario scenarioForTrack(std::vector<TrackSample> samples, std::optional<Point> fit);

} // namespace chaselab::internal
