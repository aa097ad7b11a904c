#include "import/level/ldtk_layers.h"

#include "import/level/wall_names.h"
#include "import/level/wall_painter.h"
#include "params/limits.h"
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

/// A layer that is moved keeps its cells whole, so the walls move by the nearest number of them.
class LdtkWallSetter {
public:
    explicit LdtkWallSetter(const LevelNode& layer) : walls_(blankLdtkLayer(layer)) {
        const Point cells = offsetOfLdtkLayer(layer) / layer.number("__gridSize");
        shift_ = {std::round(cells.x), std::round(cells.y)};
        if (shift_ != cells) {
            walls_.notes.emplace_back("The layer's offset is rounded to whole tiles.");
        }
    }

    const WallGrid& grid() const { return walls_.grid; }
    void setWall(double column, double row) {
        const int x = static_cast<int>(clamped(column + shift_.x, -1, limits::wallCells));
        const int y = static_cast<int>(clamped(row + shift_.y, -1, limits::wallCells));
        cut_ = cut_ || (!walls_.grid.contains(x, y) && shift_ != Point{});
        walls_.grid.setWall(x, y, true);
    }
    LevelWalls finish() {
        if (cut_) {
            walls_.notes.emplace_back("Walls that the layer's offset moves out of the level are cut off.");
        }
        return std::move(walls_);
    }

private:
    LevelWalls walls_;
    Point shift_;
    bool cut_ = false;
};

int likelihoodOfValue(const WallValue& value) {
    return std::max(wallLikelihood(value.name), namesPassable(value.name) ? 0 : wallLikelihood(value.group));
}

/// If some values, or their groups, are named as walls, only they and hard materials are. Otherwise all
/// are, but for those that are named as something to pass through.
void guessWallValues(std::vector<WallValue>& values) {
    const auto isNamedWall = [](const WallValue& value) { return likelihoodOfValue(value) > 0; };
    const bool anyNamed = std::ranges::any_of(values, isNamedWall);
    for (WallValue& value : values) {
        value.wall = isNamedWall(value) || (!namesPassable(value.name) && !namesPassable(value.group) &&
                                            (!anyNamed || namesHardMaterial(value.name)));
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
    std::map<std::string, std::string> groups;
    for (const LevelNode& group : definition.list("intGridValuesGroups")) {
        groups[group.text("uid")] = group.text("identifier");
    }
    std::int64_t position = 0; // Older projects number the values by their order.
    for (const LevelNode& node : definition.list("intGridValues")) {
        WallValue& value = entry(static_cast<std::uint32_t>(node.whole("value", 0, INT32_MAX, ++position)));
        value.name = node.text("identifier");
        value.group = groups[node.text("groupUid")];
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
        source.likelihood = std::max(source.likelihood, likelihoodOfValue(value) / 2);
    }
    source.likelihood = source.items > 0 ? source.likelihood : std::min(source.likelihood, 1);
    if (source.likelihood == 2) {
        source.doubt = "Neither the layer nor its values are named like walls.";
    }
    return source;
}

Point offsetOfLdtkLayer(const LevelNode& layer) {
    return {layer.number("__pxTotalOffsetX", layer.number("pxOffsetX")),
            layer.number("__pxTotalOffsetY", layer.number("pxOffsetY"))};
}

LevelWalls intGridWalls(const LevelNode& layer, const WallSource& source) {
    LdtkWallSetter walls(layer);
    const WallGrid& grid = walls.grid();
    const std::vector<std::uint32_t> cells = readIntGrid(layer);
    if (cells.size() != grid.cells().size()) {
        throw InputError("intGridCsv", "it holds " + std::to_string(cells.size()) +
                                           " cells, but the layer is " + std::to_string(grid.width()) +
                                           " x " + std::to_string(grid.height()));
    }
    const std::set<int> wallValues = wallValuesOf(source);
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            if (wallValues.contains(static_cast<int>(cells[row * grid.width() + column]))) {
                walls.setWall(column, row);
            }
        }
    }
    return walls.finish();
}

void visitIntGrid(const LevelNode& layer, const ValueVisitor& visit) {
    const std::vector<std::uint32_t> cells = readIntGrid(layer);
    const std::int64_t width = layer.whole("__cWid", 1, INT32_MAX);
    const double size = layer.number("__gridSize");
    const Point offset = offsetOfLdtkLayer(layer);
    for (std::int64_t cell = 0; cell < std::ssize(cells); ++cell) {
        if (const std::int64_t row = cell / width; cells[cell] != 0) {
            const Point corner =
                offset + Point{static_cast<double>(cell % width), static_cast<double>(row)} * size;
            visit(static_cast<int>(cells[cell]), {corner, corner + Point{size, size}});
        }
    }
}

LevelWalls ldtkTileWalls(const LevelNode& layer) {
    LdtkWallSetter walls(layer);
    const double cell = layer.number("__gridSize");
    for (const LevelNode& tile : layer.list("gridTiles")) {
        const std::vector<double> place = atPlace("gridTiles", [&] { return tile.numbers("px", 2); });
        walls.setWall(std::floor(place[0] / cell), std::floor(place[1] / cell));
    }
    return walls.finish();
}

} // namespace chaselab::internal
