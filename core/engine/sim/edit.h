#pragma once

#include "behaviours/chasers.h"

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

// An edit that names no `body` is for the target, in every pane. One for a body that is gone does nothing.
// Any body can be placed, hit, pushed or made to attack; the rest need one with a motion.

/// Puts the target somewhere at once. Chasers do not take the jump for a velocity.
struct PlaceTarget {
    Point position;
    std::optional<BodyId> body;
};

/// The target follows a pointer, with a real velocity, until it is released (no position).
struct DragTarget {
    std::optional<Point> position;
    std::optional<BodyId> body;
};

/// Keys are held: the target moves along `direction` at its motion's speed. (0,0) lets go.
struct SteerTarget {
    Point direction;
    std::optional<BodyId> body;
};

/// The target moves to `position` during the next tick, as a game's player would.
struct MoveTarget {
    Point position;
    std::optional<BodyId> body;
};

/// Begins, aims or ends an attack, which sets off the body's spawns that have a trigger.
struct Attack {
    enum Button { Tap, Hold, Release };

    Button button = Tap;
    std::optional<Point> at; ///< The place that it aims at.
    Point direction;         ///< Without a place. Zero: each spawn aims as it would.
    std::optional<BodyId> body;
};

/// A hit from outside, which lands in the next tick.
struct HitBody {
    double damage = 0;
    std::optional<BodyId> body;
};

/// As a knock-back does.
struct PushBody {
    Point velocity; ///< px/s.
    std::optional<BodyId> body;
};

/// Opens or shuts a door at once, for this run only.
struct SetDoor {
    std::size_t door = 0; ///< By doorNumber().
    bool open = false;
};

/// Puts every chaser in a new random place.
struct Scatter {};

using Edit = std::variant<ChangeScenario, PlaceTarget, DragTarget, SteerTarget, MoveTarget, Scatter, Attack,
                          HitBody, PushBody, SetDoor>;

} // namespace chaselab::internal
