#pragma once

#include <chaselab/point.h>

#include <vector>

namespace chaselab::internal {

/// The exact path of a line-of-sight chaser after a target on a straight line, until they meet or
/// `seconds` have passed. Speeds are in px/s.
std::vector<Point> pursuitCurve(Point chaser, double speed, Point target, Point targetVelocity,
                                double seconds);

/// The exact paths of line-of-sight chasers that start at `corners`, each after the next, until they meet.
/// Empty unless the corners, in this order, make a regular polygon.
std::vector<std::vector<Point>> pursuitSpirals(const std::vector<Point>& corners);

} // namespace chaselab::internal
