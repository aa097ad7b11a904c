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

/// Plain walls on all that stops a body, in shut doors and on the walls of `voids`, which may be empty.
WallGrid barredGround(const World& world, const WallGrid& voids, bool shunsHarm);

/// Gives `scenario` the level's cells, kinds and doors. A kind or a door that it has by that name keeps its
/// settings.
void takeCells(Scenario& scenario, const LevelWalls& walls);
/// Makes it a side view, with gravity and jumps to suit the level's tiles, unless it is one.
void addGravity(Scenario& scenario, const LevelWalls& walls);
/// Removes those doors, also from the lists of who opens them.
void dropDoors(Scenario& scenario, const std::function<bool(const std::string& name, const Door&)>& isGone);

/// A levelScenario() whose bodies block one another, so that they queue at doors.
Scenario asHorde(Scenario scenario);

} // namespace chaselab::internal
