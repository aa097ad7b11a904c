#include "run/track_recorder.h"

#include "math/vec2.h"
#include "params/limits.h"

namespace chaselab::internal {

void TrackRecorder::addTick(Point position, int tickRate) {
    const TrackSample sample{samples_.back().time + 1.0 / tickRate, limits::nearestAllowed(position)};
    const Point step = sample.position - samples_.back().position;
    if (samples_.size() > 1 && length(step - stretchStep_) < 1e-9) {
        samples_.back() = sample;
    } else {
        samples_.push_back(sample);
        stretchStep_ = step;
    }
}

} // namespace chaselab::internal
