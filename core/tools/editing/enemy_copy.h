#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// Adds the enemies of `source` after the groups of `scenario`, with their rules and routes. The player's
/// side stays behind. Names that are taken get a number, and places go to the same part of the new world, on
/// floor from which the target can be reached. Throws InputError, and then changes nothing.
void addEnemiesOf(Scenario& scenario, Scenario source);

} // namespace chaselab::internal
