#include "import/level/ldtk_layers.h"

#include "import/level/wall_names.h"
#include "text/places.h"

#include <algorithm>
#include <map>
#include <set>

namespace chaselab::internal {
namespace {

constexpr std::size_t mostIntGridValues = 4096;

std::vector<std::uint32_t> readIntGrid(const LevelNode& layer) {
    if (!layer.child("intGridCsv").isList()) {
        throw InputError("", "\"intGridCsv\" is missing; save the project with LDtk 0.8 or later");
    }
    return atPlace("intGridCsv", [&] { return layer.child("intGridCsv").wholeNumbers(); });
}

int likelihoodOfValue(const WallValue& value) {
    return !kindNamed(value.name).empty()
               ? 0
               : std::max(wallLikelihood(value.name),
                          namesPassable(value.name) ? 0 : wallLikelihood(value.group));
}

/// A value that is named as a kind of ground is that. If some others, or their groups, are named as walls,
/// only they and hard materials are. Otherwise all are, but for those that are named as something to pass
/// through.
void guessRolesOfValues(std::vector<WallValue>& values, const std::string& layer) {
    const auto isNamedWall = [](const WallValue& value) { return likelihoodOfValue(value) > 0; };
    const bool anyNamed = std::ranges::any_of(values, isNamedWall);
    for (WallValue& value : values) {
        std::string kind = kindNamed(value.name);
        for (const std::string& above : {value.group, layer}) {
            kind = kind.empty() && !isNamedWall(value) ? kindNamed(above) : kind;
        }
        const bool isWall =
            isNamedWall(value) || (!namesPassable(value.name) && !namesPassable(value.group) &&
                                   (!anyNamed || namesHardMaterial(value.name)));
        value.role = roleNamed(!kind.empty()                ? kind
                               : isWall                     ? "wall"
                               : namesPlatforms(value.name) ? "platform"
                                                            : "");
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
    guessRolesOfValues(values, layer.text("__identifier"));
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
    if (!source.hasWalls() && !source.values.empty()) {
        source.likelihood = std::min(source.likelihood, 1);
    }
    if (source.likelihood == 2) {
        source.doubt = "Neither the layer nor its values are named like walls.";
    }
    return source;
}

Point offsetOfLdtkLayer(const LevelNode& layer) {
    return {layer.number("__pxTotalOffsetX", layer.number("pxOffsetX")),
            layer.number("__pxTotalOffsetY", layer.number("pxOffsetY"))};
}

Point sizeOfLdtkLayer(const LevelNode& layer) {
    constexpr std::int64_t huge = std::int64_t{1} << 40; // The grid names the limit.
    const WallGrid grid(layer.whole("__cWid", 0, huge), layer.whole("__cHei", 0, huge), 1);
    return Point{grid.width() + 0.0, grid.height() + 0.0} *
           static_cast<double>(layer.whole("__gridSize", 1, 100'000));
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

void visitLdtkCells(const LevelNode& layer, const LevelPart& part, const ShapeVisitor& visitor,
                    std::set<std::string>& notes) {
    const LevelBounds bounds{{}, sizeOfLdtkLayer(layer)};
    const double size = layer.number("__gridSize");
    const Point offset = offsetOfLdtkLayer(layer) / size;
    const Point shift{std::round(offset.x), std::round(offset.y)};
    if (shift != offset) {
        notes.insert("The layer's offset is rounded to whole tiles.");
    }
    const auto visit = [&](Point cell) {
        if (const Point corner = (cell + shift) * size; bounds.contains(corner)) {
            visitor.tiles(corner, corner + Point{size, size});
        } else if (shift != Point{}) {
            notes.insert("Walls that the layer's offset moves out of the level are cut off.");
        }
    };
    if (part.source->kind != WallSource::Kind::IntGrid) {
        for (const LevelNode& tile : layer.list("gridTiles")) {
            const std::vector<double> place = atPlace("gridTiles", [&] { return tile.numbers("px", 2); });
            visit({std::floor(place[0] / size), std::floor(place[1] / size)});
        }
        return;
    }
    const std::vector<std::uint32_t> cells = readIntGrid(layer);
    const auto width = static_cast<int>(bounds.to.x / size);
    const auto height = static_cast<int>(bounds.to.y / size);
    if (std::ssize(cells) != width * height) {
        throw InputError("intGridCsv", "it holds " + std::to_string(cells.size()) +
                                           " cells, but the layer is " + std::to_string(width) + " x " +
                                           std::to_string(height));
    }
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            if (part.takes(static_cast<int>(cells[row * width + column]))) {
                visit({column + 0.0, row + 0.0});
            }
        }
    }
}

} // namespace chaselab::internal
