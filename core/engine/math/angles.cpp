#include "math/angles.h"

namespace chaselab::internal {

Point unitVector(double degrees) {
    const double withinTurn = std::fmod(degrees, 360);
    const double quarters = std::floor(withinTurn / 90 + 0.5);
    const double x = (withinTurn - quarters * 90) / degreesPerRadian;
    // Taylor series, nested. Eight terms reach double precision within 45 degrees.
    double sine = 1;
    double cosine = 1;
    for (int n = 16; n > 0; n -= 2) {
        sine = 1 - sine * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    Point result{cosine, sine * x};
    for (int turn = (static_cast<int>(quarters) + 4) % 4; turn > 0; --turn) {
        result = {0 - result.y, result.x};
    }
    return result;
}

double headingOf(Point direction) {
    const Point unit = directionOr(direction, {1, 0});
    const double guess = std::copysign(angleBetween({1, 0}, toVec2(unit)) * degreesPerRadian, unit.y);
    // The sine of the remaining error is the error itself, to twelve places.
    return guess + cross(unitVector(guess), unit) * degreesPerRadian;
}

} // namespace chaselab::internal
