#pragma once

#include <chaselab/point.h>

#include <vector>

namespace chaselab::internal {

/// The exact path of a line-of-sight chaser after a target on a straight line, until they meet or
/// `seconds` have passed. Speeds are in px/s.
std::vector<Point> pursuitCurve(Point chaser, double speed, Point target, Point targetVelocity,
                                double seconds);

} // namespace chaselab::internal
