#include "run/track_recorder.h"

#include "math/vec2.h"
#include "scenario/limits.h"

namespace chaselab::internal {

void TrackRecorder::addTick(Point position, int tickRate) {
    constexpr double most = limits::coordinate;
    const TrackSample sample{samples_.back().time + 1.0 / tickRate,
                             {clamped(position.x, -most, most), clamped(position.y, -most, most)}};
    const Point step = sample.position - samples_.back().position;
    if (samples_.size() > 1 && length(step - stretchStep_) < 1e-9) {
        samples_.back() = sample;
    } else {
        samples_.push_back(sample);
        stretchStep_ = step;
    }
}

} // namespace chaselab::internal
