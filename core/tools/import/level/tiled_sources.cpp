#include "import/level/readers.h"
#include "import/level/tiled_map.h"
#include "import/level/tiled_marks.h"
#include "import/level/wall_names.h"
#include "import/text_forms.h"
#include "params/limits.h"
#include "world/open_area.h"

#include <algorithm>
#include <unordered_map>

namespace chaselab::internal {
namespace {

/// How many tiles and objects each layer holds, and how many carry each mark.
struct TiledCensus {
    std::vector<std::size_t> inLayer;
    std::vector<std::size_t> withMark;
    std::map<std::uint32_t, std::size_t> ofTile;    ///< By gid, up to one past the limit.
    std::vector<std::vector<std::string>> carriers; ///< The marks of each sort of tile or object.

    void count(std::uint32_t gid, std::size_t tiles) {
        if (gid != 0 && ofTile.size() <= mostTileKinds) {
            ofTile[gid & gidNumberBits] += tiles;
        }
    }
};

TiledCensus takeTiledCensus(const TiledMap& map) {
    TiledCensus census;
    std::unordered_map<TiledMarks, std::size_t> carriers;
    for (const TiledLayer& layer : map.layers) {
        std::size_t items = 0;
        for (const TiledObject& object : layer.objects) {
            ++carriers[object.isActor ? object.marks : layer.marks | object.marks];
            items += object.isActor ? 0 : 1;
            census.count(object.tile.gid, 1);
        }
        std::size_t& plain = carriers[layer.marks];
        forEachTileRun(layer, [&](std::uint32_t gid, std::int64_t, std::int64_t, std::int64_t length) {
            const TiledTile* tile = findTile(resolveGid(map.tilesets, gid));
            (tile != nullptr ? carriers[layer.marks | tile->marks] : plain) += length;
            items += length;
            census.count(gid, length);
        });
        census.inLayer.push_back(items);
    }
    census.withMark.resize(map.marks.size());
    for (const auto& [marks, count] : carriers) {
        std::vector<std::string>& names = census.carriers.emplace_back();
        for (std::size_t mark = 0; mark < map.marks.size(); ++mark) {
            if (marks[mark] && count > 0) {
                census.withMark[mark] += count;
                names.push_back(map.marks[mark]);
            }
        }
    }
    return census;
}

void addLayerSources(const TiledMap& map, const TiledCensus& census, std::vector<WallSource>& sources) {
    std::map<std::string_view, int> uses;
    for (const TiledLayer& layer : map.layers) {
        ++uses[layer.name];
    }
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const TiledLayer& layer = map.layers[index];
        std::size_t items = 0;
        bool unknown = false;
        for (std::size_t inner = index; inner < layer.end; ++inner) {
            items += census.inLayer[inner];
            unknown = unknown || !map.layers[inner].problem.empty();
        }
        WallSource source = layerSource(layer.kind, layer.name, items, index);
        source.name = uses[layer.name] > 1 ? layer.path : layer.name;
        source.aliases = {layer.name, layer.path};
        source.isHidden = !layer.visible;
        if (layer.kind == WallSource::Kind::LayerGroup) {
            source.role = {};
        }
        if (source.likelihood > 0) {
            // Games hide the layer that is only there for collisions. A group covers its own layers.
            const int bonus = (layer.visible ? 0 : 2) + (layer.kind == WallSource::Kind::LayerGroup ? 1 : 0);
            source.likelihood = items > 0 || unknown ? source.likelihood + bonus : 0;
        }
        sources.push_back(std::move(source));
    }
}

void addMarkSources(const TiledMap& map, const TiledCensus& census, std::vector<WallSource>& sources) {
    for (std::size_t mark = 0; mark < map.marks.size(); ++mark) {
        if (const std::size_t items = census.withMark[mark]; items > 0) {
            sources.push_back(mark != tileShapesMark ? markSource(map.marks[mark], items, mark)
                                                     : WallSource{.kind = WallSource::Kind::TileShapes,
                                                                  .name = map.marks[mark],
                                                                  .aliases = {"shapes"},
                                                                  .items = items,
                                                                  .likelihood = 50,
                                                                  .index = mark});
        }
    }
}

/// Whether a layer is more like rooms with floors than like walls: a fifth of it is one tile that almost
/// never lies beside an empty cell or the map's edge, and all its empty cells lead off the map.
bool holdsItsOwnFloor(const TiledLayer& layer) {
    constexpr std::size_t largestSearched = 1U << 20U;
    if (layer.chunks.size() != 1 || layer.chunks[0].gids.size() > largestSearched) {
        return false;
    }
    const TileChunk& chunk = layer.chunks[0];
    const auto tileAt = [&chunk](std::int64_t x, std::int64_t y) {
        return x < 0 || y < 0 || x >= chunk.width || y >= chunk.height
                   ? 0
                   : chunk.gids[y * chunk.width + x] & gidNumberBits;
    };
    WallGrid framed(std::min<std::int64_t>(chunk.width + 2, limits::wallCells),
                    std::min<std::int64_t>(chunk.height + 2, limits::wallCells), 1);
    std::map<std::uint32_t, std::pair<std::size_t, std::size_t>>
        kinds; // All its cells, and those at the rim.
    std::size_t tiles = 0;
    for (int y = 0; y < chunk.height; ++y) {
        for (int x = 0; x < chunk.width; ++x) {
            if (tileAt(x, y) != 0) {
                auto& [cells, atRim] = kinds[tileAt(x, y)];
                ++cells;
                ++tiles;
                atRim +=
                    std::min({tileAt(x - 1, y), tileAt(x + 1, y), tileAt(x, y - 1), tileAt(x, y + 1)}) == 0
                        ? 1
                        : 0;
                framed.setWall(x + 1, y + 1, true);
            }
        }
    }
    std::size_t inner = 0;
    for (const auto& [gid, counts] : kinds) {
        inner = std::max(inner, counts.second * 10 < counts.first ? counts.first : 0);
    }
    return inner * 5 >= tiles && inner < tiles && OpenArea(framed, 0).isOnlyArea();
}

/// Where no name helps, a map's only layer is taken, unless it is the floor.
void favourOnlyLayer(const TiledMap& map, std::vector<WallSource>& sources) {
    const auto isFilled = [](const WallSource& source) {
        return source.items > 0 && !source.role.isTaken() &&
               (source.kind == WallSource::Kind::TileLayer || source.kind == WallSource::Kind::ObjectLayer);
    };
    if (std::ranges::count_if(sources, isFilled) != 1 || !map.warnings.empty()) {
        return;
    }
    WallSource& only = *std::ranges::find_if(sources, isFilled);
    const bool coversAll = only.kind == WallSource::Kind::TileLayer &&
                           (map.infinite || only.items >= static_cast<std::size_t>(map.width * map.height));
    if (!coversAll && !namesPassable(only.name) && foldedCase(only.name) != "ground" &&
        only.likelihood == 0 && !holdsItsOwnFloor(map.layers[only.index])) {
        only.likelihood = 1;
        only.doubt = "Nothing in the map is named like walls, so all of its only layer is taken for them.";
    }
}

class TiledFile : public LevelFile {
public:
    TiledFile(const LevelNode& root, const std::filesystem::path& path)
        : LevelFile(path), map_(readTiledMap(root, path)) {
        warnings_ = map_.warnings;
    }

    PathSet linkedFiles() const override { return map_.files.paths(); }

private:
    std::vector<WallSource> listSources(std::size_t /*level*/) const override { return tiledSources(map_); }
    LevelWalls buildWalls(std::size_t /*level*/, std::span<const LevelPart> parts) const override {
        return tiledWalls(map_, parts);
    }
    void visitValues(std::size_t /*level*/, const WallSource& /*source*/,
                     const ValueVisitor& visit) const override {
        visitTiledTiles(map_, visit);
    }
    LevelPlaces findPlaces(std::size_t /*level*/) const override { return tiledPlaces(map_); }
    void paintArt(std::size_t /*level*/, ArtPainter& painter) const override {
        paintTiledArt(map_, path_, painter);
    }

    TiledMap map_;
};

} // namespace

std::vector<WallSource> tiledSources(const TiledMap& map) {
    const TiledCensus census = takeTiledCensus(map);
    std::vector<WallSource> sources;
    addLayerSources(map, census, sources);
    addMarkSources(map, census, sources);
    shareNumbersOfMarks(sources, census.carriers);
    favourOnlyLayer(map, sources);
    std::vector<WallValue> tiles;
    tiles.reserve(census.ofTile.size());
    for (const auto& [gid, cells] : census.ofTile) {
        tiles.push_back({static_cast<int>(gid), std::to_string(gid), cells});
    }
    const auto isKnown = [](const TiledLayer& layer) { return layer.problem.empty(); };
    if (std::ranges::all_of(map.layers, isKnown) &&
        std::ranges::all_of(sources, [](const WallSource& source) { return source.items == 0; })) {
        sources.push_back({.kind = WallSource::Kind::Nothing, .name = "none", .likelihood = 1});
    }
    if (WallSource picked = tileSource(std::move(tiles)); picked.items > 0) {
        sources.push_back(voidSource(picked.items));
        sources.push_back(std::move(picked));
    }
    return sources;
}

std::unique_ptr<LevelFile> readTiled(const LevelNode& root, const std::filesystem::path& path) {
    return std::make_unique<TiledFile>(root, path);
}

} // namespace chaselab::internal
