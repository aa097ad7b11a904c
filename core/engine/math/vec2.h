#pragma once

#include <chaselab/point.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <type_traits>

// Everything here takes and returns values and never branches, so that loops over it vectorise.
namespace chaselab::internal {

/// Chaser state is 32-bit. Scenarios and the target use Point, which is 64-bit.
using Vec2 = Vector2<float>;

template <class T>
constexpr Vector2<T> operator+(Vector2<T> a, Vector2<T> b) {
    return {a.x + b.x, a.y + b.y};
}

template <class T>
constexpr Vector2<T> operator-(Vector2<T> a, Vector2<T> b) {
    return {a.x - b.x, a.y - b.y};
}

template <class T>
constexpr Vector2<T> operator-(Vector2<T> a) {
    return {-a.x, -a.y};
}

template <class T>
constexpr Vector2<T> operator*(Vector2<T> a, std::type_identity_t<T> factor) {
    return {a.x * factor, a.y * factor};
}

template <class T>
constexpr Vector2<T> operator/(Vector2<T> a, std::type_identity_t<T> divisor) {
    return {a.x / divisor, a.y / divisor};
}

template <class T>
constexpr T dot(Vector2<T> a, Vector2<T> b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies at a greater heading than `a` (clockwise on screen).
template <class T>
constexpr T cross(Vector2<T> a, Vector2<T> b) {
    return a.x * b.y - a.y * b.x;
}

/// `a` turned by +90 degrees.
template <class T>
constexpr Vector2<T> perpendicular(Vector2<T> a) {
    return {-a.y, a.x};
}

/// `a` turned by the heading of the unit vector `turn`.
template <class T>
constexpr Vector2<T> rotated(Vector2<T> a, Vector2<T> turn) {
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

template <class T>
constexpr T lengthSquared(Vector2<T> a) {
    return dot(a, a);
}

template <class T>
inline T length(Vector2<T> a) {
    return std::sqrt(dot(a, a));
}

template <class T>
constexpr T lesser(T a, std::type_identity_t<T> b) {
    return a < b ? a : b;
}

template <class T>
constexpr T greater(T a, std::type_identity_t<T> b) {
    return a > b ? a : b;
}

template <class T>
constexpr T clamped(T value, std::type_identity_t<T> low, std::type_identity_t<T> high) {
    return lesser(greater(value, low), high);
}

/// `first ? a : b`, in bits. The compiler turns a loop full of ?: into more branches than it can vectorise.
constexpr float choose(bool first, float a, float b) {
    const std::int32_t mask = -static_cast<std::int32_t>(first);
    return std::bit_cast<float>((std::bit_cast<std::int32_t>(a) & mask) |
                                (std::bit_cast<std::int32_t>(b) & ~mask));
}

template <class T>
constexpr Vector2<T> choose(bool first, Vector2<T> a, Vector2<T> b) {
    if constexpr (std::is_same_v<T, float>) {
        return {choose(first, a.x, b.x), choose(first, a.y, b.y)};
    } else {
        return first ? a : b;
    }
}

/// Below this length, in pixels, a vector has no direction.
inline constexpr float tinyLength = 1e-12F;

/// The unit vector along `a`, or `fallback` if `a` has no direction.
template <class T>
inline Vector2<T> directionOr(Vector2<T> a, Vector2<T> fallback) {
    const T size = length(a);
    return choose(size > tinyLength, a * (1 / greater(size, tinyLength)), fallback);
}

/// `a`, shortened to `limit` if it is longer.
template <class T>
inline Vector2<T> capped(Vector2<T> a, std::type_identity_t<T> limit) {
    return a * lesser(limit / greater(length(a), tinyLength), 1);
}

constexpr Vec2 toVec2(Point a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y)};
}

constexpr Point toPoint(Vec2 a) {
    return {a.x, a.y};
}

} // namespace chaselab::internal
