#pragma once

#include "behaviours/chasers.h"

#include <chaselab/event.h>

#include <string>
#include <string_view>

namespace chaselab::internal {

/// As files and games spell it.
constexpr std::string_view keyOf(EventKind kind) {
    constexpr std::array<std::string_view, 8> keys{"spawn",  "catch", "hit",    "death",
                                                   "expire", "state", "signal", "door"};
    return keys[static_cast<std::size_t>(kind)];
}

/// Something that happened in a tick. Scores, Explain, the timeline and games all read these.
///
/// | Kind   | `body`         | `other`                 | `value`                | `position`           |
/// |--------|----------------|-------------------------|------------------------|----------------------|
/// | Spawn  | The new one    | Its parent              |                        | Its own              |
/// | Catch  | Who caught     | Whom                    | Seconds that it took   | The catcher's        |
/// | Hit    | Who dealt it   | Who took it             | The damage             | The victim's         |
/// | Death  | Who died       | Who dealt the last hit  |                        | Its own              |
/// | State  | Who changed    |                         | The new state's number | Its own              |
/// | Door   | Who moved it   |                         | 1 if it is now open    |                      |
///
/// One that there is none of has the group `noGroup`.
struct Event {
    EventKind kind = EventKind::Spawn;
    BodyId body;
    std::uint32_t index = 0; ///< Of `body`, until the next tick.
    double time = 0;         ///< Seconds. A touch is solved inside the tick.
    Vec2 position;
    BodyId other;
    std::uint32_t otherIndex = 0;
    float value = 0;
    std::uint8_t from = noState; ///< The state that it left.
    std::string name;            ///< Of a signal or a door.
};

} // namespace chaselab::internal
