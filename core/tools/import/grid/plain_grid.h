#pragma once

#include "import/level/level_file.h"

#include <cstdint>
#include <functional>
#include <map>

namespace chaselab::internal {

struct GridTile {
    int value = 0;
    std::string name;
    std::size_t cells = 0;
    bool wall = false;
};

/// A table of tiles with nothing else: no unit, no layers and no names.
struct PlainGrid {
    int width = 0;
    int height = 0;
    std::vector<std::uint16_t> cells; ///< Row by row, as indices of `tiles`.
    std::vector<GridTile> tiles;      ///< With the guess at which are walls.
    double cell = 10;                 ///< Pixels.
    double tile = 10;                 ///< See LevelWalls.
    std::string doubt;                ///< See WallSource.
    std::vector<std::string> notes;
    std::vector<std::pair<int, std::string>> markerTiles; ///< Tiles that stand for someone, and for whom.

    /// Adds the next cell. Throws InputError past the limit on kinds of tile.
    void append(std::string_view id);
    /// Null if no cell has it.
    GridTile* find(std::string_view id);

private:
    std::map<std::string, std::uint16_t, std::less<>> indices_;
};

/// Throws InputError past the limit of a wall grid.
void checkGridSize(std::size_t columns, std::size_t rows);

/// Sets which tiles are walls, and which are markers, by the usual meanings of numbers and characters.
void guessGridWalls(PlainGrid& grid);

std::unique_ptr<LevelFile> levelOfGrid(PlainGrid grid, const std::filesystem::path& path);

} // namespace chaselab::internal
