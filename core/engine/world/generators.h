#pragma once

#include <chaselab/wall_grid.h>

namespace chaselab::internal {

struct LevelRecipe {
    enum class Kind { Maze, Rooms };

    Kind kind = Kind::Maze;
    int width = 40; ///< Cells.
    int height = 40;
    double cell = 10;
    int passage = 2;    ///< The width of corridors, in cells.
    double loops = 0.2; ///< From 0, one way between any two places, to 1, many.
    std::uint32_t seed = 1;
};

/// Walled all round, with all of its floor connected. The same recipe gives the same level everywhere.
/// Throws InputError if the grid is past the limit, or too small for one corridor.
WallGrid generateLevel(const LevelRecipe& recipe);

} // namespace chaselab::internal
