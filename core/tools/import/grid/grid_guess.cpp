#include "import/grid/plain_grid.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

std::string quotedTiles(const std::vector<std::string>& ids) {
    constexpr std::size_t mostListed = 8;
    std::vector<std::string> quoted;
    for (std::size_t i = 0; i < std::min(ids.size(), mostListed); ++i) {
        quoted.push_back(inQuotes(ids[i]));
    }
    return joined(quoted, ", ") + (ids.size() > mostListed ? " and more" : "");
}

/// The tile that makes up nine tenths of the grid's border, if one does and something else lies within.
GridTile* borderTile(PlainGrid& grid) {
    std::vector<int> counts(grid.tiles.size());
    int border = 0;
    for (int row = 0; row < grid.height; ++row) {
        const int step = row == 0 || row == grid.height - 1 ? 1 : std::max(grid.width - 1, 1);
        for (int column = 0; column < grid.width; column += step, ++border) {
            ++counts[grid.cells[row * grid.width + column]];
        }
    }
    const auto most = std::ranges::max_element(counts);
    return *most * 10 >= border * 9 && grid.tiles.size() > 1 ? &grid.tiles[most - counts.begin()] : nullptr;
}

void guessByBorder(PlainGrid& grid) {
    if (GridTile* border = borderTile(grid)) {
        border->wall = true;
        grid.doubt =
            "Tile " + inQuotes(border->name) + " is taken for wall only because it runs round the edge.";
    }
}

/// Tiled and most editors export an empty cell as -1; hand-made tables use 0, or nothing.
void guessAmongNumbers(PlainGrid& grid) {
    const GridTile* empty = grid.find("-1") != nullptr ? grid.find("-1") : grid.find("0");
    const GridTile* blank = grid.find("blank");
    if (empty == nullptr && blank == nullptr) {
        guessByBorder(grid);
        return;
    }
    std::vector<std::string> walls;
    for (GridTile& tile : grid.tiles) {
        tile.wall = &tile != empty && &tile != blank;
        if (tile.wall) {
            walls.push_back(tile.name);
        }
    }
    if (walls.size() > 1) {
        grid.doubt = "Every tile that is not empty is taken for wall: " + quotedTiles(walls) + ".";
    } else if (empty != nullptr && empty->name == "0" && borderTile(grid) == empty) {
        grid.doubt = "0 is taken for floor, though it runs round the edge as a wall would.";
    }
}

bool isBlockCharacter(const std::string& id) {
    return id.size() == 3 && id >= "\u2500" && id <= "\u25a0" && id != "\u2591"; // Box drawing and blocks.
}

void guessAmongCharacters(PlainGrid& grid) {
    const auto isOneOf = [](const std::string& id, std::string_view letters) {
        return id.size() == 1 && letters.find(id[0]) != std::string_view::npos;
    };
    // The first of these sets that is used at all holds the walls.
    for (const std::string_view letters : {"#", "XxWw%", "+-|=", "1", "*"}) {
        for (GridTile& tile : grid.tiles) {
            tile.wall = isOneOf(tile.name, letters) || isBlockCharacter(tile.name);
        }
        if (std::ranges::any_of(grid.tiles, &GridTile::wall)) {
            break;
        }
    }
    if (std::ranges::none_of(grid.tiles, &GridTile::wall)) {
        guessByBorder(grid);
    }
    std::vector<std::string> unknown;
    for (const GridTile& tile : grid.tiles) {
        if (tile.wall || isOneOf(tile.name, ".0_") || tile.name == "blank" || tile.name == "\u00b7") {
            continue;
        }
        const char letter = lowerCase(tile.name)[0];
        const bool isRare = tile.cells <= std::max<std::size_t>(8, grid.cells.size() / 50);
        if (isRare && (letter == '@' || (letter >= 'a' && letter <= 'z'))) {
            grid.markerTiles.emplace_back(tile.value, isOneOf(tile.name, "@P") ? "player"
                                                      : tile.name == "S"       ? "start"
                                                                               : tile.name);
        } else {
            unknown.push_back(tile.name);
        }
    }
    if (!unknown.empty()) {
        grid.doubt +=
            (grid.doubt.empty() ? "" : " ") + ("These are taken for floor: " + quotedTiles(unknown) + ".");
    }
}

} // namespace

void guessGridWalls(PlainGrid& grid) {
    if (std::ranges::all_of(grid.tiles, [](const GridTile& tile) {
            return tile.name == "blank" || parseNumber(tile.name);
        })) {
        guessAmongNumbers(grid);
    } else {
        guessAmongCharacters(grid);
    }
}

} // namespace chaselab::internal
