#pragma once

#include "import/level/level_choice.h"
#include "io/files.h"
#include "output/png_writer.h"
#include "tests/support/files.h"
#include "text/words.h"
#include "world/kinds.h"

#include <algorithm>
#include <array>

namespace chaselab::internal::test {

/// Rows of # and ., parted by /.
inline std::string wallPicture(const WallGrid& grid) {
    std::string picture;
    for (int row = 0; row < grid.height(); ++row) {
        picture += row > 0 ? "/" : "";
        for (int column = 0; column < grid.width(); ++column) {
            picture += grid.isWall(column, row) ? '#' : '.';
        }
    }
    return picture;
}

inline const TerrainKind& kindCalled(const World& world, std::string_view name) {
    return kindOfCell(world, cellNamed(world, name).value_or(WallGrid::wallCell));
}

inline double cellsOfKind(const ImportedLevel& level, std::string_view name) {
    const std::optional<std::uint8_t> cell = cellNamed({.terrain = level.walls.terrain}, name);
    return cell ? static_cast<double>(std::ranges::count(level.walls.grid.cells(), *cell)) : 0;
}

/// The names of the kinds along the top row.
inline std::string kindsInRow(const LevelWalls& walls) {
    const World world{.terrain = walls.terrain};
    std::vector<std::string> names;
    for (const std::uint8_t cell : walls.grid.cells().first(walls.grid.width())) {
        names.push_back(kindOfCell(world, cell).name);
    }
    return joined(names, ", ");
}

/// Imports level files that a test writes.
class LevelFolder : public ScratchFolder {
public:
    using Name = std::optional<std::string>;

    ImportedLevel import(std::string_view text, const Name& walls = {}, const Name& level = {}) const {
        return importLevel(write("level", text),
                           {level, walls ? std::vector{*walls} : std::vector<std::string>()});
    }
    std::string picture(std::string_view text, const Name& walls = {}, const Name& level = {}) const {
        return wallPicture(import(text, walls, level).walls.grid);
    }
    std::string error(std::string_view text, const Name& walls = {}, const Name& level = {}) const {
        return inputErrorOf([&] { import(text, walls, level); });
    }
};

/// A Tiled map of 16 px tiles.
inline std::string tmxMap(int width, int height, const std::string& body,
                          const std::string& attributes = "") {
    return "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='" + std::to_string(width) +
           "' height='" + std::to_string(height) + "' " + attributes + ">" + body + "</map>";
}

inline std::string tmxLayer(const std::string& name, const std::string& gids,
                            const std::string& attributes = "") {
    return "<layer name='" + name + "' " + attributes + "><data encoding='csv'>" + gids + "</data></layer>";
}

/// A PNG file whose rows are parted by /. The letters are black (k), white (w), red, green and blue.
inline std::string pngOfLetters(std::string_view rows) {
    Picture picture{static_cast<int>(std::min(rows.find('/'), rows.size())),
                    static_cast<int>(std::ranges::count(rows, '/')) + 1};
    constexpr std::array<std::uint32_t, 5> colours{0xff000000, 0xffffffff, 0xffff0000, 0xff00ff00,
                                                   0xff0000ff};
    for (const char letter : rows) {
        if (letter != '/') {
            picture.pixels.push_back(colours.at(std::string_view("kwrgb").find(letter)));
        }
    }
    return encodePng(picture);
}

/// JSON, written with ' for ".
inline std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

} // namespace chaselab::internal::test
