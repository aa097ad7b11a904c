#include "import/grid/plain_grid.h"

#include "import/art/image_file.h"
#include "import/level/level_ground.h"
#include "import/level/readers.h"
#include "import/level/wall_painter.h"
#include "params/limits.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

class GridFile : public LevelFile {
public:
    GridFile(PlainGrid grid, const std::filesystem::path& path) : LevelFile(path), grid_(std::move(grid)) {}

private:
    std::vector<WallSource> listSources(std::size_t /*level*/) const override {
        std::vector<WallValue> tiles;
        tiles.reserve(grid_.tiles.size());
        for (const GridTile& tile : grid_.tiles) {
            tiles.push_back({tile.value, tile.name, tile.cells, tile.wall ? roleNamed("wall") : Role()});
        }
        WallSource source = tileSource(std::move(tiles));
        // A grid of one kind of tile is all floor, and needs no question.
        source.likelihood = source.hasWalls() || grid_.tiles.size() == 1 ? 1 : 0;
        source.doubt = grid_.doubt;
        source.cell = grid_.cell;
        source.role =
            roleNamed("floor"); // So that a grid with no walls still has a part, and with it a size.
        return {source};
    }

    LevelWalls buildWalls(std::size_t /*level*/, std::span<const LevelPart> parts) const override {
        const double cell = parts.empty() ? grid_.cell : parts.front().source->cell.value_or(grid_.cell);
        const double scale = cell / grid_.cell;
        LevelWalls walls = blankLevelWalls(grid_.width, grid_.height, cell, grid_.tile * scale);
        walls.scale *= scale;
        walls.notes.insert(walls.notes.end(), grid_.notes.begin(), grid_.notes.end());
        const std::vector<std::uint8_t> cells = addKindsOfParts(walls, parts);
        std::vector<std::uint8_t> cellOfTile(grid_.tiles.size());
        DoorCollector doors;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const LevelPart& part = parts[index];
            for (const int value : part.values) {
                cellOfTile.at(value) = cells[index];
            }
            if (part.role.isDoor()) {
                visitValues(0, *part.source, [&](int value, const LevelBounds& box) {
                    doors.add("", false, part.takes(value) ? box : LevelBounds());
                });
            }
        }
        for (int index = 0; index < std::ssize(grid_.cells); ++index) {
            if (const std::uint8_t kind = cellOfTile[grid_.cells[index]]; kind != WallGrid::floorCell) {
                walls.grid.setKind(index % grid_.width, index / grid_.width, kind);
            }
        }
        doors.finish(walls);
        return walls;
    }

    void visitValues(std::size_t /*level*/, const WallSource& /*source*/,
                     const ValueVisitor& visit) const override {
        for (int row = 0; row < grid_.height; ++row) {
            const std::uint16_t* cells = grid_.cells.data() + static_cast<std::ptrdiff_t>(row) * grid_.width;
            for (int first = 0, end = 0; first < grid_.width; first = end) {
                while (end < grid_.width && cells[end] == cells[first]) {
                    ++end;
                }
                visit(cells[first],
                      {{first * grid_.cell, row * grid_.cell}, {end * grid_.cell, (row + 1) * grid_.cell}});
            }
        }
    }

    LevelPlaces findPlaces(std::size_t /*level*/) const override {
        LevelPlaces places;
        for (const auto& [tile, name] : grid_.markerTiles) {
            for (int index = 0; index < std::ssize(grid_.cells); ++index) {
                if (const int row = index / grid_.width; grid_.cells[index] == tile) {
                    places.addMarker(name, Point{index % grid_.width + 0.5, row + 0.5} * grid_.cell, name);
                }
            }
        }
        return places;
    }

    PlainGrid grid_;
};

/// From 0 to 255, over white.
unsigned lightnessOf(std::uint32_t pixel) {
    return (77 * (pixel >> 16U & 0xffU) + 150 * (pixel >> 8U & 0xffU) + 29 * (pixel & 0xffU)) / 256 +
           (~pixel >> 24U);
}

} // namespace

void PlainGrid::append(std::string_view id) {
    if (cells.empty() || tiles[cells.back()].name != id) {
        auto known = indices_.find(id);
        if (known == indices_.end()) {
            if (tiles.size() == mostTileKinds) {
                throw InputError("", "the kinds of tile are past the limit of 65,536");
            }
            known = indices_.emplace(id, static_cast<std::uint16_t>(tiles.size())).first;
            tiles.push_back({known->second, std::string(id), 0, false});
        }
        cells.push_back(known->second);
    } else {
        cells.push_back(std::uint16_t{cells.back()});
    }
    ++tiles[cells.back()].cells;
}

GridTile* PlainGrid::find(std::string_view id) {
    const auto known = indices_.find(id);
    return known != indices_.end() ? &tiles[known->second] : nullptr;
}

void checkGridSize(std::size_t columns, std::size_t rows) {
    if (std::max(columns, rows) > limits::wallCells) {
        throw InputError("", "the grid is past the limit of 4096 x 4096 cells");
    }
}

std::unique_ptr<LevelFile> levelOfGrid(PlainGrid grid, const std::filesystem::path& path) {
    return std::make_unique<GridFile>(std::move(grid), path);
}

std::unique_ptr<LevelFile> readPictureGrid(std::string_view bytes, const std::filesystem::path& path) {
    constexpr int longestPlanOfTiles = 256; // In a larger picture, a pixel is a pixel of the game.
    const Picture picture = decodeImage(bytes);
    checkGridSize(picture.width, picture.height);
    PlainGrid grid;
    grid.width = picture.width;
    grid.height = picture.height;
    if (const int side = std::max(picture.width, picture.height); side > longestPlanOfTiles) {
        grid.cell = 1;
        grid.tile = std::max(std::round(side / 64.0), 8.0);
    }
    grid.tiles = {{0, "dark", 0, true}, {1, "light", 0, false}};
    grid.cells.reserve(picture.pixels.size());
    std::size_t unclear = 0;
    for (const std::uint32_t pixel : picture.pixels) {
        const unsigned lightness = lightnessOf(pixel);
        grid.cells.push_back(lightness < 128 ? 0 : 1);
        ++grid.tiles[grid.cells.back()].cells;
        unclear += lightness >= 64 && lightness < 192 ? 1 : 0;
    }
    if (unclear * 4 > picture.pixels.size()) {
        grid.doubt = "Much of the picture is neither dark nor light. To trace walls over it instead, choose "
                     "Level > Art > Use a Picture.";
    }
    return levelOfGrid(std::move(grid), path);
}

} // namespace chaselab::internal
