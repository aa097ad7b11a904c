#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// One group by itself, after the scenario's target and with no crowd mode: what one exported class can be
/// compared with. It has from 1 to `most` chasers, all there from the start, where they would start or spawn.
Scenario loneChase(const Scenario& scenario, std::size_t group, int most);

} // namespace chaselab::internal
