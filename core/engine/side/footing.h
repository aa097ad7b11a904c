#pragma once

#include <cstdint>

namespace chaselab::internal {

/// New: it has just been put here. Thrown: it cannot steer until it lands. OnLink: it is in the middle of a
/// planned jump, fall or climb. Astray: it was, when the level changed, and still makes for its landing.
enum class Stance : std::uint8_t { New, Standing, Airborne, Thrown, Climbing, OnLink, Astray };

/// What a body under gravity keeps from tick to tick, besides its place. It has no padding and no pointers,
/// so it is hashed and saved as bytes. Its indices are checked before each use.
struct Footing {
    float velocityX = 0; ///< px/s, at the end of the tick.
    float velocityY = 0;
    std::uint32_t surface = 0; ///< The one that it stands on, or has jumped from.
    std::uint32_t graph = 0;   ///< The stamp of the graph that its plan is for. 0: it has no plan.
    std::uint32_t goal = 0;    ///< The key of the goal that its plan is for.
    std::uint32_t link = 0;    ///< The next to take, or none if it stays on its surface.
    float takeOff = 0;         ///< The x at which it takes the link, or stays.
    float aim = 0;             ///< The x that it makes for at the link's other end.
    float flown = 0;           ///< Seconds along the link.
    float cruise = 0;          ///< px/s that it steers for, as far as the next gate.
    std::uint32_t gate = 0;
    float gateX =
        0; ///< Its x and its velocity at the last gate. Counting from there, rounding cannot add up.
    float gateVelocity = 0;
    float turnDebt = 0;       ///< Seconds. Each turn on the spot adds to it, and time and walking pay it off.
    std::int16_t passing = 0; ///< -1 or 1 while it walks that way through others of its crowd.
    std::int16_t drift = 0;   ///< The way that it last moved in a crowd, whether it walked or was pushed.
    Stance stance = Stance::New;
    std::int8_t facing = 1;
    bool turned = false; ///< It has turned back, and walks on that way whatever it would like.
    bool cutOff = false; ///< Its plan does not reach its goal.

    bool operator==(const Footing&) const = default;
};
static_assert(sizeof(Footing) == 64);

} // namespace chaselab::internal
