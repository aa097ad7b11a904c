#pragma once

#include <chaselab/scenario.h>

#include <memory>
#include <variant>

// All that can happen to a simulation between two ticks. Replaying the edits replays the run.
namespace chaselab::internal {

/// Carries on with new settings. Chasers stay where they are, unless their group's start changed.
/// A new seed or tick rate starts the run again.
struct ChangeScenario {
    std::shared_ptr<const Scenario> scenario;
    bool sparesUnmoved = false; ///< Of a changed start, only the chasers whose own place changed start again.
};

/// Puts the target somewhere at once. Chasers do not take the jump for a velocity.
struct PlaceTarget {
    Point position;
};

/// The target follows a pointer, with a real velocity, until it is released (no position).
struct DragTarget {
    std::optional<Point> position;
};

/// Keys are held: the target moves along `direction` at its motion's speed. (0,0) lets go.
struct SteerTarget {
    Point direction;
};

/// The target moves to `position` during the next tick, as a game's player would.
struct MoveTarget {
    Point position;
};

/// Puts every chaser in a new random place.
struct Scatter {};

using Edit = std::variant<ChangeScenario, PlaceTarget, DragTarget, SteerTarget, MoveTarget, Scatter>;

} // namespace chaselab::internal
