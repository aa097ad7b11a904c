#pragma once

#include "sim/engine.h"

namespace chaselab::internal {

/// Whether the two have the same groups and states. Whoever watches a replay counts on those to stay.
bool hasSameCast(const Scenario& one, const Scenario& other);

/// The scenario after an input of the kind Terrain, Set or Scenario, without its log. Throws InputError if
/// that is not valid.
Scenario changedBy(const LoggedInput& input, Scenario scenario);

} // namespace chaselab::internal
