#pragma once

#include <chaselab/scenario.h>

// Building a group's states, a step at a time. scenario/references.h renames and removes them.
namespace chaselab::internal {

/// Adds a state that stands still, at the end. A group without states first gets one that does what the
/// group did, so that the chase is the same.
void addState(Scenario& scenario, std::size_t group);
/// As removeState(), but what pointed to the state points to `heir`, if there is one. The only state also
/// leaves the group its speed and limits.
void retireState(Scenario& scenario, std::size_t group, std::size_t state, std::optional<std::size_t> heir);
/// Chasers start in this state from now on. The others keep their order.
void makeFirstState(Group& group, std::size_t state);
/// Adds a last transition, with a likely condition that the state does not use yet.
void addTransition(Group& group, std::size_t from, std::size_t to);
/// Changes the order in which a state's transitions are tried.
void moveTransition(EnemyState& state, std::size_t from, std::size_t to);

} // namespace chaselab::internal
