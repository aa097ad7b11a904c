#include "import/level/tile_data.h"
#include "import/level/tiled_library.h"
#include "import/level/tiled_marks.h"
#include "math/vec2.h"
#include "params/limits.h"
#include "text/places.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

constexpr std::int64_t furthestTile = 1'000'000'000;

std::int64_t tilesAlong(const LevelNode& node, const char* key, std::optional<std::int64_t> fallback) {
    const std::int64_t tiles = node.whole(key, 0, std::int64_t{1} << 53, fallback);
    if (tiles > limits::wallCells) {
        throw InputError(key, std::to_string(tiles) + " tiles are past the limit of 4096 x 4096 wall cells");
    }
    return tiles;
}

/// Reads the tree of layers first and unpacks their tiles last, once their total is known to fit.
class TiledLayerReader {
public:
    TiledLayerReader(TiledMap& map, const std::filesystem::path& file)
        : map_(map), file_(file), library_(map) {}

    void read(const LevelNode& root) {
        map_.tilesets = library_.readTilesets(root, file_);
        readLayersIn(root, {}, {});
        for (const PackedChunk& packed : packed_) {
            TiledLayer& layer = map_.layers[packed.layer];
            TileChunk& chunk = layer.chunks[packed.chunk];
            chunk.gids = atPlace("layer " + inQuotes(layer.name), [&] {
                return decodeTileData(packed.data, lowerCase(packed.format.text("encoding")),
                                      lowerCase(packed.format.text("compression")),
                                      static_cast<std::size_t>(chunk.width * chunk.height));
            });
        }
    }

private:
    struct PackedChunk {
        std::size_t layer = 0;
        std::size_t chunk = 0;
        LevelNode data;
        LevelNode format; ///< Holds the encoding and the compression.
    };

    void readLayersIn(const LevelNode& parent, const TiledLayer& group,
                      std::optional<std::size_t> groupIndex) {
        using enum WallSource::Kind;
        for (const LevelNode& node : parent.list("layers")) {
            const std::string type = node.isXml() ? std::string(node.tag()) : node.text("type");
            const bool hasTiles = type == "layer" || type == "tilelayer";
            if (type == "imagelayer" && map_.imageLayers.size() < limits::tiledLayers) {
                map_.imageLayers.push_back({{.visible = group.visible && isVisible(node),
                                             .offset = group.offset,
                                             .node = node,
                                             .group = groupIndex},
                                            map_.layers.size()});
            }
            if (!hasTiles && type != "objectgroup" && type != "group") {
                continue;
            }
            if (map_.layers.size() == limits::tiledLayers) {
                throw InputError("", "the layers are past the limit of 10,000");
            }
            TiledLayer layer{.kind = hasTiles          ? TileLayer
                                     : type == "group" ? LayerGroup
                                                       : ObjectLayer,
                             .name = node.text("name"),
                             .node = node,
                             .group = groupIndex};
            if (trimmed(layer.name).empty()) {
                layer.name = "unnamed";
            }
            atPlace("layer " + inQuotes(layer.name), [&] { readLayer(node, group, layer); });
            const std::size_t index = map_.layers.size();
            if (layer.kind == LayerGroup) {
                map_.layers.push_back(layer);
                readLayersIn(node, layer, index);
            } else {
                map_.layers.push_back(std::move(layer));
            }
            map_.layers[index].end = map_.layers.size();
        }
    }

    void readLayer(const LevelNode& node, const TiledLayer& group, TiledLayer& layer) {
        layer.path = group.path.empty() ? layer.name : group.path + "/" + layer.name;
        layer.visible = group.visible && isVisible(node);
        layer.offset = group.offset + map_.fromScreen(Point{node.number("offsetx"), node.number("offsety")});
        readTiledMarks(node, MarkOwner::Layer, map_, layer.marks);
        layer.marks |= group.marks;
        if (layer.kind == WallSource::Kind::ObjectLayer) {
            library_.readObjects(node, file_, &map_.tilesets, layer);
        } else if (layer.kind == WallSource::Kind::TileLayer) {
            const LevelNode data = node.child("data");
            const LevelNode& format = node.isXml() ? data : node;
            const std::vector<LevelNode> chunks = format.children("chunk", "chunks");
            for (const LevelNode& chunk : chunks) {
                addChunk(chunk, chunk.isXml() ? chunk : chunk.child("data"), format, layer);
            }
            const bool blank = !data.isList() && trimmed(data.content()).empty() && !data.child("tile");
            if (chunks.empty() && !(map_.infinite && blank)) {
                addChunk(node, data, format, layer);
            }
        }
    }

    void addChunk(const LevelNode& place, const LevelNode& data, const LevelNode& format, TiledLayer& layer) {
        const TileChunk chunk{place.whole("x", -furthestTile, furthestTile, 0),
                              place.whole("y", -furthestTile, furthestTile, 0),
                              tilesAlong(place, "width", map_.width),
                              tilesAlong(place, "height", map_.height)};
        tileBytes_ += static_cast<std::size_t>(chunk.width * chunk.height) * sizeof(std::uint32_t);
        if (tileBytes_ > limits::decompressedBytes) {
            throw InputError("", "the map's tiles are past the limit of 256 MiB once decompressed");
        }
        if (chunk.width > 0 && chunk.height > 0) {
            packed_.push_back({map_.layers.size(), layer.chunks.size(), data, format});
            layer.chunks.push_back(chunk);
        }
    }

    TiledMap& map_;
    const std::filesystem::path& file_;
    TiledLibrary library_;
    std::vector<PackedChunk> packed_;
    std::size_t tileBytes_ = 0;
};

TiledMap readTiledHeader(const LevelNode& root) {
    const std::string orientation = root.text("orientation");
    TiledMap map{.isometric = lowerCase(orientation) == "isometric", .node = root};
    if (!orientation.empty() && lowerCase(orientation) != "orthogonal" && !map.isometric) {
        throw InputError("orientation", "the map is " + inQuotes(orientation) +
                                            "; only orthogonal and isometric maps can be imported");
    }
    map.infinite = root.text("infinite") == "1" || root.text("infinite") == "true";
    // The size that an infinite map states means nothing.
    const auto side = [&](const char* key) {
        return map.infinite ? static_cast<std::int64_t>(clamped(root.number(key), 1, limits::wallCells))
                            : tilesAlong(root, key, {});
    };
    map.width = side("width");
    map.height = side("height");
    map.tileSize = {static_cast<double>(root.whole("tilewidth", 1, 100'000)),
                    static_cast<double>(root.whole("tileheight", 1, 100'000))};
    map.screenTileSize = map.tileSize;
    if (map.isometric) {
        map.fromScreen = isometricFromScreen(map.screenTileSize);
        map.tileSize.x = map.tileSize.y;
    }
    return map;
}

} // namespace

TiledMap readTiledMap(const LevelNode& root, const std::filesystem::path& path) {
    TiledMap map = readTiledHeader(root);
    readTiledClasses(path, map);
    TiledLayerReader(map, path).read(root);
    return map;
}

} // namespace chaselab::internal
