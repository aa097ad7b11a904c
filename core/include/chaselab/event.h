#pragma once

#include <chaselab/point.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace chaselab {

/// Names a body for as long as it lasts.
struct BodyRef {
    std::size_t group = 0; ///< Its number in the scenario's groups, or Simulation::targetGroup().
    std::size_t id = 0;    ///< Its serial number in that group. The target's first is 0.

    bool operator==(const BodyRef&) const = default;
};

enum class EventKind : std::uint8_t {
    Spawn,  ///< The other is its parent, if it has one.
    Catch,  ///< It came into contact with the other.
    Hit,    ///< It took `value` of the other's health. A hit by the game or the ground has no body.
    Death,  ///< The other killed it, if anybody did.
    Expire, ///< It has left the run.
    State,  ///< It entered the state with the number `value`, whose name is `text`.
    Signal, ///< Its rule called signal() with `text`.
    Door,   ///< The door `text` opened (`value` 1) or shut (0).
};

/// Something that happened in a step.
struct Event {
    EventKind kind = EventKind::Spawn;
    std::optional<BodyRef> body;
    std::optional<BodyRef> other;
    double time = 0; ///< Seconds. A contact is solved inside the tick.
    Point position;
    double value = 0;
    std::string text;

    bool operator==(const Event&) const = default;
};

} // namespace chaselab
