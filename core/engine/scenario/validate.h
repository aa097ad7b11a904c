#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The part of validate() that checks all that can be named: rules, routes, and the names of groups and
/// states.
void validateNames(const Scenario& scenario);

} // namespace chaselab::internal
