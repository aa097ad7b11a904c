#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The JSON of chase_describe().
std::string describeForGames(const Scenario& scenario);

} // namespace chaselab::internal
