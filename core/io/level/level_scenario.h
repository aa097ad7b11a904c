#pragma once

#include "io/level/level_file.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// A chase that is ready to watch: the target in the main open area, and 200 chasers, sized to the
/// level's tiles, that start where they can reach it.
Scenario levelScenario(const LevelWalls& walls, const std::string& title);

} // namespace chaselab::internal
