#include "import/track/track_scenario.h"

#include "import/track/jump_finder.h"
#include "math/vec2.h"
#include "params/limits.h"
#include "target/track_jumps.h"
#include "text/numbers.h"

#include <chaselab/error.h>

#include <algorithm>
#include <limits>

namespace chaselab::internal {
namespace {

/// The share of the world that a fitted track spans.
constexpr double fittedTrackShare = 0.9;

} // namespace

TrackBounds boundsOf(std::span<const TrackSample> samples) {
    TrackBounds bounds{samples.front().position, samples.front().position};
    for (const auto& [time, position] : samples) {
        bounds.least = {std::min(bounds.least.x, position.x), std::min(bounds.least.y, position.y)};
        bounds.most = {std::max(bounds.most.x, position.x), std::max(bounds.most.y, position.y)};
    }
    return bounds;
}

std::vector<TrackSample> fittedToWorld(std::vector<TrackSample> samples, Point size) {
    // Halves, so that no sum or difference of coordinates overflows.
    const TrackBounds bounds = boundsOf(samples);
    const Point middle = bounds.least / 2 + bounds.most / 2;
    const Point reach = bounds.most / 2 - bounds.least / 2;
    const double longer = std::max(reach.x, reach.y);
    const bool moves = longer >= std::numeric_limits<double>::min();
    const double scale =
        moves ? fittedTrackShare / 2 / std::max(reach.x / longer / size.x, reach.y / longer / size.y) : 0;
    for (TrackSample& sample : samples) {
        const Point offset = moves ? (sample.position - middle) / longer * scale : Point{};
        sample.position = {std::clamp(size.x / 2 + offset.x, 0.0, size.x),
                           std::clamp(size.y / 2 + offset.y, 0.0, size.y)};
    }
    return samples;
}

std::vector<TrackSample> flippedVertically(std::vector<TrackSample> samples) {
    const TrackBounds bounds = boundsOf(samples);
    const double middle = bounds.least.y / 2 + bounds.most.y / 2;
    for (TrackSample& sample : samples) {
        sample.position.y = std::clamp(middle - (sample.position.y - middle), bounds.least.y, bounds.most.y);
    }
    return samples;
}

Scenario withTrack(Scenario scenario, std::vector<TrackSample> samples) {
    const TrackBounds bounds = boundsOf(samples);
    for (const double coordinate : {bounds.least.x, bounds.least.y, bounds.most.x, bounds.most.y}) {
        if (std::abs(coordinate) > limits::coordinate) {
            throw InputError("", "the track reaches " + formatNumber(coordinate) + ", past the limit of " +
                                     formatCount(limits::coordinate) +
                                     " on coordinates; fit it to the world");
        }
    }
    scenario.target.position = samples.front().position;
    scenario.target.motion = {.kind = MotionKind::Track, .samples = std::move(samples)};
    if (const std::optional<TrackJumps> jumps = findTrackJumps(scenario.target.motion.samples)) {
        scenario.target.motion.jumpSpeed = std::min(jumps->speed, fastestTrackJump);
    }
    return scenario;
}

Scenario scenarioForTrack(std::vector<TrackSample> samples, std::optional<Point> fit) {
    Scenario scenario;
    scenario.groups.front().behaviour = "line-of-sight";
    if (fit) {
        scenario.world.size = *fit;
        samples = fittedToWorld(std::move(samples), *fit);
    } else {
        const auto grown = [&](double side, double most) {
            return std::clamp(std::ceil(most + scenario.target.radius), side, limits::coordinate);
        };
        const Point most = boundsOf(samples).most;
        scenario.world.size = {grown(scenario.world.size.x, most.x), grown(scenario.world.size.y, most.y)};
    }
    return withTrack(std::move(scenario), std::move(samples));
}

} // namespace chaselab::internal
