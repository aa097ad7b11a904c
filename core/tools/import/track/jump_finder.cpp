#include "import/track/jump_finder.h"

#include "math/vec2.h"
#include "text/numbers.h"

#include <algorithm>
#include <limits>

namespace chaselab::internal {
namespace {

constexpr double jumpOverUsual = 5;   ///< How much faster a jump is than the usual step, near it and overall.
constexpr double jumpOverFastest = 2; ///< And than the fastest that is no jump.
constexpr std::size_t stepsBesideJump = 3; ///< On each side. A dash outlasts them.

double lowerMedian(std::vector<double> values) {
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// An uneven clock stamps some ordinary steps almost at once, so no step counts as much briefer than usual.
std::vector<double> stepSpeedsOf(std::span<const TrackSample> samples) {
    std::vector<double> speeds(samples.size() - 1);
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        speeds[i] = samples[i + 1].time - samples[i].time;
    }
    const double briefest = lowerMedian(speeds) / 4;
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        const Point step = samples[i + 1].position - samples[i].position;
        speeds[i] = std::hypot(step.x, step.y) / greater(speeds[i], briefest);
    }
    return speeds;
}

} // namespace

std::optional<TrackJumps> findTrackJumps(std::span<const TrackSample> samples) {
    const std::vector<double> speeds = samples.size() > 2 ? stepSpeedsOf(samples) : std::vector<double>();
    std::vector<double> moving;
    std::ranges::copy_if(speeds, std::back_inserter(moving), [](double speed) { return speed > 0; });
    if (moving.empty()) {
        return std::nullopt;
    }
    const double usual = lowerMedian(std::move(moving));
    double fastestRun = usual;
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        const double* first = speeds.data() + (i - lesser(i, stepsBesideJump));
        const double* end = speeds.data() + lesser(i + stepsBesideJump + 1, speeds.size());
        if (speeds[i] > fastestRun &&
            speeds[i] < jumpOverUsual * greater(usual, lowerMedian(std::vector<double>(first, end)))) {
            fastestRun = speeds[i];
        }
    }
    TrackJumps jumps;
    double slowestJump = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        if (speeds[i] > jumpOverFastest * fastestRun) {
            slowestJump = lesser(slowestJump, speeds[i]);
            jumps.firstTime = jumps.count++ == 0 ? samples[i + 1].time - samples[0].time : jumps.firstTime;
        }
    }
    jumps.speed = roundToDigits(std::sqrt(fastestRun) * std::sqrt(slowestJump), 2);
    return jumps.count > 0 ? std::optional(jumps) : std::nullopt;
}

std::string noteOn(const TrackJumps& jumps) {
    const std::string time = formatRounded(jumps.firstTime, 3) + " s";
    return (jumps.count == 1 ? "Took the step at " + time + " as a jump"
                             : "Took " + formatCount(static_cast<double>(jumps.count)) +
                                   " steps as jumps, the first at " + time) +
           ", being far faster than the rest. The target's jump_speed decides this.";
}

} // namespace chaselab::internal
