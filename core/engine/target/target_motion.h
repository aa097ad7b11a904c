#pragma once

#include "math/random.h"
#include "target/target_state.h"

// The scripted ways in which a target moves.
namespace chaselab::internal {

MotionProgress startMotion(Point position, const TargetSetting& setting);
/// One tick of the script.
void followMotion(TargetState& target, const TargetSetting& setting);
/// The user has moved the target away from `from`; the script goes on from its new place.
void carryMotion(TargetState& target, Point from, const TargetSetting& setting);

/// From -1 to 1, changing smoothly about twice a second, and the same at any tick rate.
double smoothNoise(RandomStream stream, const TargetSetting& setting);

/// Moves it by `step`, as far as the terrain allows.
void moveTargetBy(TargetState& target, Point step, const TargetSetting& setting);

} // namespace chaselab::internal
