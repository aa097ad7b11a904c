#include "analysis/theory.h"

#include "math/vec2.h"

namespace chaselab::internal {

// With a the angle from the target's velocity to the line of sight, r the distance and k = v / u:
//     r sin a / tan^k (a / 2)              stays constant, and
//     r (v + u cos a) + (v^2 - u^2) t      stays constant.
std::vector<Point> pursuitCurve(Point chaser, double speed, Point target, Point targetVelocity,
                                double seconds) {
    const double u = length(targetVelocity);
    const double r0 = length(target - chaser);
    const Point course = directionOr(targetVelocity, {1, 0});
    const Point sight = directionOr(target - chaser, course);
    const double sine0 = std::abs(cross(course, sight));
    if (u == 0 || speed == 0 || sine0 < 1e-9) {
        const double closing = speed - dot(targetVelocity, sight);
        return {chaser, chaser + sight * (speed * (closing > 0 ? lesser(r0 / closing, seconds) : seconds))};
    }
    // Equal speeds make the second relation 0 / 0. Its neighbour differs by less than a picture shows.
    const double v = std::abs(speed - u) < 1e-6 * u ? u * (1 + 1e-6) : speed;
    const double k = v / u;
    const double side = cross(course, sight) < 0 ? -1 : 1;
    const double half0 = sine0 / (1 + dot(course, sight)); // tan(a / 2)

    std::vector<Point> curve;
    double half = half0;
    for (int i = 0; i < 4000 && half > 1e-150; ++i) {
        const double cosine = (1 - half * half) / (1 + half * half);
        const double sine = 2 * half / (1 + half * half);
        const double r = r0 * std::pow(half / half0, k) * sine0 / sine;
        const double time = (r0 * (v + u * dot(course, sight)) - r * (v + u * cosine)) / (v * v - u * u);
        curve.push_back(target + targetVelocity * time - rotated(course, Point{cosine, side * sine}) * r);
        if (time >= seconds || r < 1e-4 * r0) {
            break;
        }
        half *= std::exp(-0.02 / greater(k, 1));
    }
    return curve;
}

std::vector<std::vector<Point>> pursuitSpirals(const std::vector<Point>& corners) {
    if (corners.size() < 2) {
        return {};
    }
    Point centre;
    for (const Point corner : corners) {
        centre = centre + corner / static_cast<double>(corners.size());
    }
    const Point first = directionOr(corners[0] - centre, {});
    const Point second = directionOr(corners[1] - centre, {});
    const Point turn{dot(first, second), cross(first, second)};
    if (turn.x > 1 - 1e-9 || turn == Point{}) {
        return {};
    }
    // Each keeps one angle to the centre, so it turns by cot(half the polygon's angle) for each e-fold
    // inward.
    const double winding = turn.y / (1 - turn.x);
    constexpr int steps = 240;
    constexpr double eFolds = 6;
    std::vector<std::vector<Point>> spirals;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point arm = corners[i] - centre;
        constexpr double rounding = 0.005; // Of corners typed as whole pixels.
        if (length(centre + rotated(arm, turn) - corners[(i + 1) % corners.size()]) >
            rounding * length(arm)) {
            return {};
        }
        std::vector<Point>& spiral = spirals.emplace_back();
        for (int step = 0; step <= steps; ++step) {
            const double depth = eFolds * step / steps;
            spiral.push_back(centre + rotated(arm, {std::cos(winding * depth), std::sin(winding * depth)}) *
                                          std::exp(-depth));
        }
    }
    return spirals;
}

} // namespace chaselab::internal
