#pragma once

#include "params/param_spec.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// Whether its rules, its states' limits or its choice of prey look at the rest of the group.
bool needsSquad(const Scenario& scenario, const Group& group);
/// One of a group's own settings.
const ParamSpec& groupSpec(std::string_view key);
/// The radius of what the group chases.
double preyRadius(const Scenario& scenario, const Group& group);

} // namespace chaselab::internal
