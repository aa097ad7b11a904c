#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// Writes down a target's run, tick by tick. A straight stretch at one speed takes two samples.
class TrackRecorder {
public:
    explicit TrackRecorder(Point start) : samples_{{0, start}} {}

    void addTick(Point position, int tickRate);
    const std::vector<TrackSample>& samples() const { return samples_; }

private:
    std::vector<TrackSample> samples_;
    Point stretchStep_; ///< The first step of the stretch that the last sample ends.
};

} // namespace chaselab::internal
