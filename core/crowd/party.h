#pragma once

#include "math/vec2.h"

#include <chaselab/score.h>

#include <cstddef>

namespace chaselab::internal {

/// A column of vectors that someone else owns.
template <class Number>
struct Vec2View {
    Number* x = nullptr;
    Number* y = nullptr;

    Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
    void set(std::size_t i, Vec2 value) const {
        x[i] = value.x;
        y[i] = value.y;
    }
};

/// One group's part in a crowd: its columns, and what its members share. Time is counted in ticks.
struct Party {
    std::size_t count = 0;
    Vec2View<const float> position;
    Vec2View<const float> velocity;       ///< The step of the last tick.
    const ChaserStatus* status = nullptr; ///< The stopped are fixed obstacles; the expired are not there.
    Vec2View<const float> wish;           ///< The step that each would take, alone and with no limits.
    Vec2View<float> step;                 ///< In: the step that it is about to take. Out: the one it gets.
    float* fatigue = nullptr;             ///< Kept from tick to tick for separateBodies(). Zero at a start.
    float radius = 0;                     ///< A point has no body, and takes no part.
    float lookAhead = 0;                  ///< px between centres. 0: it does not steer round others.
};

} // namespace chaselab::internal
