#include "import/level/tiled_shapes.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

void noteOffsets(const TiledMap& map, const TiledLayer& layer, LevelWalls& walls) {
    if (!layer.chunks.empty() && layer.offset != offsetInWholeTiles(map, layer)) {
        walls.notes.emplace_back("The layer's offset is rounded to whole tiles.");
    }
}

void noteActors(const TiledMap& map, std::size_t first, LevelWalls& walls) {
    constexpr std::size_t mostListed = 5;
    std::vector<std::string> names;
    for (std::size_t index = first; index < map.layers[first].end; ++index) {
        for (const TiledObject& object : map.layers[index].objects) {
            if (object.isActor && names.size() <= mostListed) {
                names.push_back(names.size() < mostListed ? inQuotes(labelOf(object)) : "and more");
            }
        }
    }
    if (!names.empty()) {
        walls.notes.push_back(
            "By their names, these are markers or routes, not walls: " + joined(names, ", ") + ".");
    }
}

} // namespace

LevelExtent extentOfMap(const TiledMap& map) {
    const Point size = cornerOfCell(map, map.width, map.height);
    LevelExtent extent{map.tileSize, map.infinite ? LevelBounds() : LevelBounds{{}, size}, map.infinite,
                       size};
    if (map.infinite) {
        for (const TiledLayer& layer : map.layers) {
            const Point offset = offsetInWholeTiles(map, layer);
            forEachTileRun(layer,
                           [&](std::uint32_t, std::int64_t column, std::int64_t row, std::int64_t length) {
                               extent.bounds.add({offset + cornerOfCell(map, column, row),
                                                  offset + cornerOfCell(map, column + length, row + 1)});
                           });
        }
    }
    return extent;
}

LevelWalls tiledWalls(const TiledMap& map, std::span<const LevelPart> parts) {
    using enum WallSource::Kind;
    bool oversized = false;
    LevelWalls walls =
        wallsOfShapes(extentOfMap(map), parts, [&](const LevelPart& part, const ShapeVisitor& visitor) {
            oversized =
                (visitTiledShapes(map, part, parts, visitor).hasOversizedTiles && part.role.isWall()) ||
                oversized;
        });
    for (const LevelPart& part : parts) {
        const WallSource& source = *part.source;
        if (source.kind == TileLayer) {
            noteOffsets(map, map.layers[source.index], walls);
        } else if (part.role.isWall() && (source.kind == ObjectLayer || source.kind == LayerGroup)) {
            noteActors(map, source.index, walls);
        }
    }
    if (map.isometric) {
        walls.notes.push_back(
            "The isometric map is seen from above, on its tile grid: a tile is a square of " +
            formatNumber(map.tileSize.y) + " px.");
    } else if (oversized) {
        walls.notes.emplace_back(
            "Some tiles are larger than the grid. Each blocks only the cell that it stands on.");
    }
    return walls;
}

} // namespace chaselab::internal
