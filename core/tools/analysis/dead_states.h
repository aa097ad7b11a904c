#pragma once

#include "analysis/findings.h"

namespace chaselab::internal {

/// The states that no chaser can get into, whatever the target does. One that is dead only because another
/// is, is left out. `entered` has a bit for each state that a run has shown to be alive.
std::vector<Symptom> findDeadStates(const Scenario& scenario, const Group& group, std::uint64_t entered);

} // namespace chaselab::internal
