#pragma once

#include "math/vec2.h"

#include <array>
#include <numbers>

// Trigonometry from additions and multiplications alone: libm's differs between machines.
namespace chaselab::internal {

inline constexpr double degreesPerRadian = 180 / std::numbers::pi;

/// (cos, sin) of a heading in degrees. Exact at multiples of 90.
Point unitVector(double degrees);

/// The heading of `direction`, from -180 to 180 degrees; 0 for a zero vector.
double headingOf(Point direction);

/// The coefficients of s^3, s^5 and s^7 in an arcsine fitted from 0 to 45 degrees.
inline constexpr std::array<float, 3> arcsineFit{0.169419F, 0.049711F, 0.108373F};

/// The angle between two unit vectors, from 0 to pi radians, within 0.0001.
inline float angleBetween(Vec2 a, Vec2 b) {
    const float cosine = dot(a, b);
    const float along = std::abs(cosine);
    const float across = std::abs(cross(a, b));
    // The other octants are reflections of the first.
    const float s = lesser(along, across);
    const float s2 = s * s;
    const float octant = s + s * s2 * (arcsineFit[0] + s2 * (arcsineFit[1] + s2 * arcsineFit[2]));
    constexpr float pi = std::numbers::pi_v<float>;
    const float quadrant = across > along ? pi / 2 - octant : octant;
    return cosine < 0 ? pi - quadrant : quadrant;
}

} // namespace chaselab::internal
