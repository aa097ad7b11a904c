#pragma once

#include "parallel/executor.h"
#include "tests/bench/comparison.h"

#include <chaselab/scenario.h>

namespace chaselab::internal::bench {

/// Chasers spread over 1280 x 800, after a target that circles among them.
Scenario openField(const std::string& behaviour, int count);
/// The same, by line of sight, with `count` shared between the groups.
Scenario inSixtyFourGroups(int count);

/// One Engine::step. The run starts again every few seconds of chase, so that it never settles.
Measurement tickOf(const std::string& name, const std::function<Scenario()>& scenario,
                   InstructionSet instructions = bestInstructionSet());

} // namespace chaselab::internal::bench
