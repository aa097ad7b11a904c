#pragma once

#include "import/level/level_file.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// A chase that is ready to watch: the target at `target` or in the main open area, and 200 chasers, sized to
/// the level's tiles, that start where they can reach it.
Scenario levelScenario(const LevelWalls& walls, const std::string& title, std::optional<Point> target = {});

/// `scenario` with these walls, new places for everyone, and nothing of its former level. Bodies that are too
/// large for a gap of one tile shrink, and groups with no navigation get a flow field.
Scenario movedIntoLevel(Scenario scenario, const LevelWalls& walls, std::optional<Point> target = {});

/// A levelScenario() whose bodies block one another, so that they queue at doors.
Scenario asHorde(Scenario scenario);

} // namespace chaselab::internal
