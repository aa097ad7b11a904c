#pragma once

#include "math/vec2_span.h"

#include <chaselab/score.h>

#include <cstddef>

namespace chaselab::internal {

/// One group's part in a crowd: its columns, and what its members share. Time is counted in ticks.
struct Party {
    std::size_t count = 0;
    ConstVec2Span position;
    ConstVec2Span velocity;               ///< The step of the last tick.
    const ChaserStatus* status = nullptr; ///< The stopped are fixed obstacles; the expired are not there.
    ConstVec2Span wish;                   ///< The step that each would take, alone and with no limits.
    Vec2Span step;                        ///< In: the step that it is about to take. Out: the one it gets.
    float* fatigue = nullptr;             ///< Kept from tick to tick for separateBodies(). Zero at a start.
    float radius = 0;                     ///< A point has no body, and takes no part.
    float lookAhead = 0;                  ///< px between centres. 0: it does not steer round others.
};

} // namespace chaselab::internal
