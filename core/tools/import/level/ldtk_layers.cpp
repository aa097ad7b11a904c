#include "import/level/ldtk_layers.h"

#include "import/level/wall_names.h"
#include "import/level/wall_painter.h"
#include "text/places.h"

#include <algorithm>
#include <map>
#include <set>

namespace chaselab::internal {
namespace {

constexpr std::size_t mostIntGridValues = 4096;

LevelWalls blankLdtkLayer(const LevelNode& layer) {
    constexpr std::int64_t huge = std::int64_t{1} << 40; // The grid names the limit.
    const auto cell = static_cast<double>(layer.whole("__gridSize", 1, 100'000));
    return blankLevelWalls(static_cast<double>(layer.whole("__cWid", 0, huge)),
                           static_cast<double>(layer.whole("__cHei", 0, huge)), cell, cell);
}

std::vector<std::uint32_t> readIntGrid(const LevelNode& layer) {
    if (!layer.child("intGridCsv").isList()) {
        throw InputError("", "\"intGridCsv\" is missing; save the project with LDtk 0.8 or later");
    }
    return atPlace("intGridCsv", [&] { return layer.child("intGridCsv").wholeNumbers(); });
}

/// If some values are named as walls, only they and hard materials are. Otherwise all are, but for
/// those that are named as something to pass through.
void guessWallValues(std::vector<WallValue>& values) {
    const auto isNamedWall = [](const WallValue& value) { return wallLikelihood(value.name) > 0; };
    const bool anyNamed = std::ranges::any_of(values, isNamedWall);
    for (WallValue& value : values) {
        value.wall = isNamedWall(value) ||
                     (!namesPassable(value.name) && (!anyNamed || namesHardMaterial(value.name)));
    }
}

std::vector<WallValue> intGridValues(const LevelNode& layer, const LevelNode& definition) {
    std::map<std::uint32_t, WallValue> found;
    const auto entry = [&](std::uint32_t value) -> WallValue& {
        if (found.size() > mostIntGridValues || value > INT32_MAX) {
            throw InputError("", "the values are past the limit of 4096 kinds, each below 2,147,483,648");
        }
        return found.try_emplace(value, WallValue{.value = static_cast<int>(value)}).first->second;
    };
    std::int64_t position = 0; // Older projects number the values by their order.
    for (const LevelNode& value : definition.list("intGridValues")) {
        entry(static_cast<std::uint32_t>(value.whole("value", 0, INT32_MAX, ++position))).name =
            value.text("identifier");
    }
    for (const std::uint32_t value : readIntGrid(layer)) {
        if (value != 0) {
            ++entry(value).cells;
        }
    }
    found.erase(0);
    std::vector<WallValue> values;
    values.reserve(found.size());
    for (const auto& [number, value] : found) {
        values.push_back(value);
    }
    guessWallValues(values);
    return values;
}

} // namespace

WallSource intGridSource(const LevelNode& layer, const LevelNode& definition, std::size_t index) {
    WallSource source{.kind = WallSource::Kind::IntGrid,
                      .name = layer.text("__identifier"),
                      .values = intGridValues(layer, definition),
                      .index = index};
    source.likelihood = std::max(wallLikelihood(source.name), namesPassable(source.name) ? 0 : 2);
    for (const WallValue& value : source.values) {
        source.items += value.cells;
        source.likelihood = std::max(source.likelihood, wallLikelihood(value.name) / 2);
    }
    source.likelihood = source.items > 0 ? source.likelihood : std::min(source.likelihood, 1);
    return source;
}

LevelWalls intGridWalls(const LevelNode& layer, const WallSource& source) {
    LevelWalls walls = blankLdtkLayer(layer);
    WallGrid& grid = walls.grid;
    const std::vector<std::uint32_t> cells = readIntGrid(layer);
    if (cells.size() != grid.cells().size()) {
        throw InputError("intGridCsv", "it holds " + std::to_string(cells.size()) +
                                           " cells, but the layer is " + std::to_string(grid.width()) +
                                           " x " + std::to_string(grid.height()));
    }
    std::set<std::uint32_t> wallValues;
    for (const WallValue& value : source.values) {
        if (value.wall) {
            wallValues.insert(value.value);
        }
    }
    for (int cell = 0; cell < static_cast<int>(cells.size()); ++cell) {
        grid.setWall(cell % grid.width(), cell / grid.width(), wallValues.contains(cells[cell]));
    }
    return walls;
}

LevelWalls ldtkTileWalls(const LevelNode& layer) {
    LevelWalls walls = blankLdtkLayer(layer);
    const auto cell = static_cast<std::uint32_t>(layer.number("__gridSize"));
    for (const LevelNode& tile : layer.list("gridTiles")) {
        const std::vector<std::uint32_t> place =
            atPlace("px", [&] { return tile.child("px").wholeNumbers(); });
        if (place.size() != 2) {
            throw InputError("gridTiles", "a tile's \"px\" must be two numbers");
        }
        walls.grid.setWall(static_cast<int>(place[0] / cell), static_cast<int>(place[1] / cell), true);
    }
    return walls;
}

} // namespace chaselab::internal
