#pragma once

#include "side/gait.h"

#include <span>

// In the air, a body's height depends on the time alone. So a planned jump is a row of gates in time, and all
// that is left is to steer through them along x.
namespace chaselab::internal {

struct Gate {
    double time = 0; ///< Seconds after take-off.
    Stretch walls;   ///< What holds the body in, since the gate before.
    Stretch pass;    ///< Where it must be at `time`. The last gate's is the landing.
};

/// The velocity to steer for as far as the first of `gates`, on the straightest way through them to `aim`.
float cruiseThrough(std::span<const Gate> gates, const Gait& gait, Run run, double now, double aim);

/// The x at which a body lands that takes off as `run`, or nothing if it would miss a gate. It rounds as
/// the flight itself does.
std::optional<double> rehearse(std::span<const Gate> gates, const Gait& gait, double slack, Run run,
                               double aim);

} // namespace chaselab::internal
