#pragma once

#include "import/level/level_file.h"
#include "import/level/level_node.h"

#include <chaselab/point.h>

#include <bitset>
#include <map>

// What a Tiled map holds that can bear on its walls. Lengths are pixels unless they say otherwise.
namespace chaselab::internal {

/// The properties and classes that something carries, as bits that index TiledMap::marks.
using TiledMarks = std::bitset<128>;
/// The bit for a tile that has collision shapes.
inline constexpr std::size_t tileShapesMark = 0;

/// The top bits of a gid.
inline constexpr std::uint32_t gidFlipsX = 1U << 31U;
inline constexpr std::uint32_t gidFlipsY = 1U << 30U;
inline constexpr std::uint32_t gidFlipsDiagonally = 1U << 29U;
inline constexpr std::uint32_t gidNumberBits = 0x0FFF'FFFFU;

struct TiledTileset;

/// A gid, resolved.
struct TileReference {
    const TiledTileset* tileset = nullptr; ///< Null if no tileset holds it.
    std::uint32_t id = 0;
    std::uint32_t gid = 0;
};

struct TiledObject {
    enum class Shape { Rectangle, Ellipse, Capsule, Polygon, Polyline, Marker };

    Shape shape = Shape::Rectangle;
    Point position;
    Point size;
    double rotation = 0;                              ///< Degrees, clockwise about `position`.
    std::shared_ptr<const std::vector<Point>> points; ///< Shared with its template.
    TileReference tile;                               ///< gid 0: not a tile object.
    TiledMarks marks;
};

struct TiledTile {
    Point size;
    TiledMarks marks;
    std::vector<TiledObject> shapes;
    std::string problem; ///< Why some of its shapes are unknown.
};

struct TiledTileset {
    Point tileSize;
    Point offset;
    Point anchor{0, 1}; ///< Of a tile object, as a share of its size.
    bool fitsGrid = false;
    std::map<std::uint32_t, TiledTile> tiles;
    std::string problem; ///< Why it could not be read.
};

/// The tilesets of a map or a template, by their first gid.
using TilesetsByGid = std::map<std::uint32_t, const TiledTileset*>;

/// A rectangle of tiles. A finite layer has one.
struct TileChunk {
    std::int64_t column = 0;
    std::int64_t row = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::vector<std::uint32_t> gids;
};

struct TiledLayer {
    WallSource::Kind kind = WallSource::Kind::TileLayer;
    std::string name;
    std::string path;    ///< With its groups: "inside/walls".
    std::size_t end = 0; ///< The index after it and all that it holds.
    bool visible = true;
    Point offset;     ///< With those of its groups.
    TiledMarks marks; ///< With those of its groups.
    std::vector<TileChunk> chunks;
    std::vector<TiledObject> objects;
    std::string problem; ///< Why some of its objects are unknown.
};

struct TiledMap {
    std::int64_t width = 0; ///< Tiles.
    std::int64_t height = 0;
    Point tileSize;
    bool infinite = false;
    std::vector<TiledLayer> layers; ///< A group comes before its layers.
    std::vector<std::unique_ptr<TiledTileset>> ownedTilesets;
    TilesetsByGid tilesets;
    std::vector<std::string> marks{"tile-shapes"}; ///< "property:collides", "class:wall".
    std::vector<std::string> warnings;
};

TileReference resolveGid(const TilesetsByGid& tilesets, std::uint32_t gid);
/// Null if the tileset says nothing about this tile.
const TiledTile* findTile(const TileReference& tile);

/// Calls `visit(gid, column, row, length)` for each run of equal tiles in a row, leaving out empty ones.
template <class Visit>
void forEachTileRun(const TiledLayer& layer, Visit&& visit) {
    for (const TileChunk& chunk : layer.chunks) {
        for (std::int64_t row = 0; row < chunk.height; ++row) {
            const std::uint32_t* gids = chunk.gids.data() + row * chunk.width;
            for (std::int64_t first = 0, end = 0; first < chunk.width; first = end) {
                while (end < chunk.width && gids[end] == gids[first]) {
                    ++end;
                }
                if ((gids[first] & gidNumberBits) != 0) {
                    visit(gids[first], chunk.column + first, chunk.row + row, end - first);
                }
            }
        }
    }
}

TiledMap readTiledMap(const LevelNode& root, const std::filesystem::path& path);
/// A source's index is that of its layer, or of its mark.
std::vector<WallSource> tiledSources(const TiledMap& map);
LevelWalls tiledWalls(const TiledMap& map, const WallSource& source);

} // namespace chaselab::internal
