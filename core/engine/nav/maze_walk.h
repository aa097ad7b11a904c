#pragma once

#include "behaviours/chasers.h"
#include "world/wall_map.h"

namespace chaselab::internal {

/// The cells that a body walks: those of the walls, or an endless empty grid.
struct Maze {
    const WallMap* walls = nullptr;
    double cell = 1;
    double radius = 0;     ///< Of the body.
    bool isJammed = false; ///< Other bodies hold it up, so being anywhere in a cell is as good as its centre.
};

/// What a walker keeps from tick to tick.
struct MazeWay {
    Point next;         ///< The column and the row that it is walking to.
    int direction = -1; ///< Up, left, down or right. Negative before its first step.
};

/// Walks from cell to cell, never back, and at each takes the neighbour that is nearest to `goal` as the crow
/// flies. Returns the point to go for in this tick, or nothing if the body fits in no cell here.
std::optional<Vec2> walkMaze(const Maze& maze, const Chaser& self, float speed, Vec2 goal, MazeWay& way);

/// Makes a body at `place` leave its cell the way that it came in.
void turnBackInMaze(const Maze& maze, Vec2 place, MazeWay& way);

} // namespace chaselab::internal
