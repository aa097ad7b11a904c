#pragma once

#include "math/vec2.h"

#include <numbers>

// Trigonometry from additions and multiplications alone: libm's differs between machines.
namespace chaselab::internal {

inline constexpr double degreesPerRadian = 180 / std::numbers::pi;

/// (cos, sin) of a heading in degrees. Exact at multiples of 90.
Point unitVector(double degrees);

/// The heading of `direction`, from -180 to 180 degrees; 0 for a zero vector.
double headingOf(Point direction);

/// The angle between two unit vectors, from 0 to pi radians, within 0.0001.
inline float angleBetween(Vec2 a, Vec2 b) {
    const float cosine = dot(a, b);
    const float along = std::abs(cosine);
    const float across = std::abs(cross(a, b));
    // Arcsine, fitted from 0 to 45 degrees. The other octants are reflections.
    const float s = lesser(along, across);
    const float s2 = s * s;
    const float octant = s + s * s2 * (0.169419F + s2 * (0.049711F + s2 * 0.108373F));
    constexpr float pi = std::numbers::pi_v<float>;
    const float quadrant = across > along ? pi / 2 - octant : octant;
    return cosine < 0 ? pi - quadrant : quadrant;
}

} // namespace chaselab::internal
