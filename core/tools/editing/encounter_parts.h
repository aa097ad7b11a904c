#pragma once

#include <chaselab/scenario.h>

// The usual parts of an encounter, ready to watch. Each adds one group at the end, sized to the scenario.
// They throw InputError if the result is not valid, and then change nothing.
namespace chaselab::internal {

/// Chasers that come in waves on a ring round the target.
void addWaves(Scenario& scenario);
/// Shots that the chasers of `shooters` fire at what they are after.
void addShots(Scenario& scenario, std::size_t shooters);
/// A group that flees from `hunters`, which now hunt it.
void addPrey(Scenario& scenario, std::size_t hunters);

} // namespace chaselab::internal
