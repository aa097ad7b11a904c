#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// Throws InputError, naming the key, for a setting that has no meaning under gravity.
void checkSideView(const Scenario& scenario);

} // namespace chaselab::internal
