#pragma once

#include "math/vec2_span.h"

#include <chaselab/score.h>

#include <cstddef>
#include <cstdint>
#include <span>

namespace chaselab::internal {

class WallMap;

/// How a group's bodies treat those of others.
enum class Manner : std::uint8_t {
    Idles,  ///< It wants to stand, away from what it is after. Anyone may push it aside.
    Yields, ///< It only keeps its station, so it makes way for those that have somewhere to go.
    Ordinary,
    Barges, ///< It shoulders through while it moves, and yields while it stands.
    Fixed   ///< It has no speed of its own. Only an overlap with another such body moves it.
};

/// What the bodies in one state of a group share.
struct PartyRole {
    float radius = 0;
    float pace = 0; ///< Its top speed, which bounds how fast it is pushed.
    Manner manner = Manner::Ordinary;
    float give = 1;                 ///< 1 / its mass.
    bool closesIn = false;          ///< It does not steer round the body that it is after.
    const WallMap* walls = nullptr; ///< All that stops it. Null without a grid.
};

/// Fatigue below this is only the memory of having been held up, which fades in a few seconds.
inline constexpr float fatigueTrace = 1e-5F;

/// One group's part in a crowd: its columns, and what its members share. Time is counted in ticks.
struct Party {
    std::size_t count = 0;
    ConstVec2Span position;
    ConstVec2Span velocity;               ///< The step of the last tick.
    const ChaserStatus* status = nullptr; ///< The stopped are fixed obstacles; the expired are not there.
    ConstVec2Span wish;                   ///< The step that each would take, alone and with no limits.
    Vec2Span step;                        ///< In: the step that it is about to take. Out: the one it gets.
    float* fatigue = nullptr;             ///< Kept from tick to tick for separateBodies(). Zero at a start.
    float radius = 0;                     ///< The largest. A point has no body, and takes no part.
    float lookAhead = 0;                  ///< px between centres. 0: it does not steer round others.
    std::span<const PartyRole> roles;     ///< By state.
    const std::uint8_t* state = nullptr;  ///< Null without states.
    Vec2 focus; ///< Where they are after something. Nobody tries to get past a body that stands there.
    ConstVec2Span ownFocus; ///< In its place, if they differ.

    const PartyRole& roleOf(std::size_t i) const { return roles[state != nullptr ? state[i] : 0]; }
    Vec2 focusOf(std::size_t i) const { return ownFocus.x != nullptr ? ownFocus[i] : focus; }
};

} // namespace chaselab::internal
