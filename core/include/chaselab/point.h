#pragma once

namespace chaselab {

template <class Number>
struct Vector2 {
    Number x = 0;
    Number y = 0;

    bool operator==(const Vector2&) const = default;
};

/// A place in pixels, or a velocity in pixels a second. y points down.
using Point = Vector2<double>;

} // namespace chaselab
