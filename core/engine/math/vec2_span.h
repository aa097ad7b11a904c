#pragma once

#include "math/vec2.h"

#include <cstddef>

namespace chaselab::internal {

/// A run of vectors whose x and y lie in separate columns, which someone else owns.
template <class Number>
struct BasicVec2Span {
    Number* x = nullptr;
    Number* y = nullptr;

    Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
    BasicVec2Span from(std::size_t first) const { return {x + first, y + first}; }
    void set(std::size_t i, Vec2 value) const {
        x[i] = value.x;
        y[i] = value.y;
    }
};

using Vec2Span = BasicVec2Span<float>;
using ConstVec2Span = BasicVec2Span<const float>;

} // namespace chaselab::internal
