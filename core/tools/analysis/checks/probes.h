#pragma once

#include "analysis/findings.h"

// Runs of their own, in which Explain plays the player.
namespace chaselab::internal {

/// Seconds: the quickest that a person answers what they see.
double bestReaction();

/// The same scenario, with a player who stands at `place` and does nothing.
Scenario withPlayerStanding(Scenario scenario, Point place);
/// The scenario with no more bodies than a probe has a use for, and no end.
Scenario cutDownForProbes(Scenario scenario);

/// Presses the attack for one tick, at the nearest of `group` if a weapon has no aim of its own.
Attack attackOn(const Engine& engine, std::size_t group);

/// The inputs that make the scenario's player stand at `place`, whatever its motion, with these others.
Demo demoOfStanding(const Scenario& scenario, Point place, std::int64_t ticks, const EditLog& others = {});

/// The inputs by which the player waits for `pause` ticks from now, and then runs one way.
EditLog runAway(const Engine& now, std::int64_t pause, double degrees);

/// The trial's inputs until `tick`, and then these, after which the keys are let go at `end`.
Demo demoFrom(const Trial& trial, std::int64_t tick, const EditLog& inputs, std::int64_t end);

} // namespace chaselab::internal
