#include "import/level/readers.h"
#include "import/level/tiled_map.h"
#include "import/level/tiled_marks.h"
#include "import/level/wall_names.h"

#include <algorithm>
#include <unordered_map>

namespace chaselab::internal {
namespace {

/// How many tiles and objects each layer holds, and how many carry each mark.
struct TiledCensus {
    std::vector<std::size_t> inLayer;
    std::vector<std::size_t> withMark;
};

TiledCensus takeTiledCensus(const TiledMap& map) {
    TiledCensus census;
    std::unordered_map<TiledMarks, std::size_t> carriers;
    for (const TiledLayer& layer : map.layers) {
        std::size_t items = layer.objects.size();
        for (const TiledObject& object : layer.objects) {
            ++carriers[layer.marks | object.marks];
        }
        std::size_t& plain = carriers[layer.marks];
        forEachTileRun(layer, [&](std::uint32_t gid, std::int64_t, std::int64_t, std::int64_t length) {
            const TiledTile* tile = findTile(resolveGid(map.tilesets, gid));
            (tile != nullptr ? carriers[layer.marks | tile->marks] : plain) += length;
            items += length;
        });
        census.inLayer.push_back(items);
    }
    census.withMark.resize(map.marks.size());
    for (const auto& [marks, count] : carriers) {
        for (std::size_t mark = 0; mark < map.marks.size(); ++mark) {
            census.withMark[mark] += marks[mark] ? count : 0;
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
        WallSource source{.kind = layer.kind,
                          .name = uses[layer.name] > 1 ? layer.path : layer.name,
                          .aliases = {layer.name, layer.path},
                          .index = index};
        bool unknown = false;
        for (std::size_t inner = index; inner < layer.end; ++inner) {
            source.items += census.inLayer[inner];
            unknown = unknown || !map.layers[inner].problem.empty();
        }
        if (const int named = wallLikelihood(layer.name); named > 0) {
            // Games hide the layer that is only there for collisions. A group covers its own layers.
            const int bonus = (layer.visible ? 0 : 2) + (layer.kind == WallSource::Kind::LayerGroup ? 1 : 0);
            source.likelihood = source.items > 0 || unknown ? named + bonus : 0;
        }
        sources.push_back(std::move(source));
    }
}

void addMarkSources(const TiledMap& map, const TiledCensus& census, std::vector<WallSource>& sources) {
    using enum WallSource::Kind;
    for (std::size_t mark = 0; mark < map.marks.size(); ++mark) {
        const std::string& name = map.marks[mark];
        WallSource source{.name = name, .items = census.withMark[mark], .index = mark};
        if (mark == tileShapesMark) {
            source.kind = TileShapes;
            source.aliases = {"shapes"};
            source.likelihood = 50;
        } else {
            source.kind = name.starts_with("class:") ? Class : TileProperty;
            source.aliases = {name.substr(name.find(':') + 1)};
            // Below a layer named for walls, and above one that only mentions them.
            source.likelihood =
                markLikelihood(name) * 3 / 4 - (source.kind == Class && markLikelihood(name) > 0 ? 1 : 0);
        }
        if (source.items > 0) {
            sources.push_back(std::move(source));
        }
    }
}

/// Where no name helps, a map's only layer is taken, unless it is the floor.
void favourOnlyLayer(const TiledMap& map, std::vector<WallSource>& sources) {
    const auto isFilled = [](const WallSource& source) {
        return source.items > 0 &&
               (source.kind == WallSource::Kind::TileLayer || source.kind == WallSource::Kind::ObjectLayer);
    };
    if (std::ranges::count_if(sources, isFilled) != 1 || !map.warnings.empty()) {
        return;
    }
    WallSource& only = *std::ranges::find_if(sources, isFilled);
    const bool coversAll = only.kind == WallSource::Kind::TileLayer &&
                           (map.infinite || only.items >= static_cast<std::size_t>(map.width * map.height));
    if (!coversAll && !namesPassable(only.name) && foldedCase(only.name) != "ground") {
        only.likelihood = std::max(only.likelihood, 1);
    }
}

class TiledFile : public LevelFile {
public:
    TiledFile(const LevelNode& root, const std::filesystem::path& path)
        : LevelFile(path), map_(readTiledMap(root, path)) {
        warnings_ = map_.warnings;
    }

private:
    std::vector<WallSource> listSources(std::size_t /*level*/) const override { return tiledSources(map_); }
    LevelWalls buildWalls(std::size_t /*level*/, const WallSource& source) const override {
        return tiledWalls(map_, source);
    }

    TiledMap map_;
};

} // namespace

std::vector<WallSource> tiledSources(const TiledMap& map) {
    const TiledCensus census = takeTiledCensus(map);
    std::vector<WallSource> sources;
    addLayerSources(map, census, sources);
    addMarkSources(map, census, sources);
    favourOnlyLayer(map, sources);
    const auto isKnown = [](const TiledLayer& layer) { return layer.problem.empty(); };
    if (std::ranges::all_of(map.layers, isKnown) &&
        std::ranges::all_of(sources, [](const WallSource& source) { return source.items == 0; })) {
        sources.push_back({.kind = WallSource::Kind::Nothing, .name = "none", .likelihood = 1});
    }
    return sources;
}

std::unique_ptr<LevelFile> readTiled(const LevelNode& root, const std::filesystem::path& path) {
    return std::make_unique<TiledFile>(root, path);
}

} // namespace chaselab::internal
