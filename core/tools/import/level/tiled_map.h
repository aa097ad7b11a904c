#pragma once

#include "import/level/level_file.h"
#include "import/level/level_geometry.h"
#include "import/level/level_node.h"

#include <chaselab/point.h>

#include <bitset>
#include <map>

// What a Tiled map holds. Lengths are pixels unless they say otherwise. What bears only on the art stays
// in the nodes, so that a fault there cannot stop the walls from loading.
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
    enum class Shape { Rectangle, Ellipse, Capsule, Polygon, Polyline, Dot, Text };

    Shape shape = Shape::Rectangle;
    Point position;
    Point size;
    double rotation = 0;                              ///< Degrees, clockwise about `position`.
    std::shared_ptr<const std::vector<Point>> points; ///< Shared with its template.
    TileReference tile;                               ///< gid 0: not a tile object.
    TiledMarks marks;
    std::string name;
    std::string className;
    bool visible = true;
    bool isActor = false; ///< Named like a spawn point or a patrol, so no wall merely by its layer.
};

/// Its name, or else its class.
inline const std::string& labelOf(const TiledObject& object) {
    return object.name.empty() ? object.className : object.name;
}

struct TiledTile {
    Point size;
    TiledMarks marks;
    std::vector<TiledObject> shapes;
    std::string problem; ///< Why some of its shapes are unknown.
    LevelNode node;
};

struct TiledTileset {
    Point tileSize;
    Point offset;
    Point anchor{0, 1}; ///< Of a tile object, as a share of its size.
    bool fitsGrid = false;
    bool keepsAspect = false;
    std::optional<Point> isometricGrid; ///< The size of the diamond on which its shapes are drawn.
    std::map<std::uint32_t, TiledTile> tiles;
    std::string problem; ///< Why it could not be read.
    LevelNode node;
    std::filesystem::path file;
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
    std::vector<TiledObject> dots; ///< The objects that are points.
    std::string problem;           ///< Why some of its objects are unknown.
    LevelNode node;
    std::optional<std::size_t> group; ///< The index of the one that holds it.
};

struct TiledImageLayer {
    TiledLayer layer;
    std::size_t under = 0; ///< The index of the layer that is drawn next.
};

struct TiledMap {
    std::int64_t width = 0; ///< Tiles.
    std::int64_t height = 0;
    Point tileSize; ///< An isometric map is held as seen from above, with square tiles.
    Point screenTileSize;
    Placement fromScreen; ///< Turns a step on Tiled's screen into one in the map's pixels.
    bool isometric = false;
    bool infinite = false;
    LevelNode node;
    std::vector<TiledImageLayer> imageLayers;
    std::vector<TiledLayer> layers; ///< A group comes before its layers.
    std::vector<std::unique_ptr<TiledTileset>> ownedTilesets;
    TilesetsByGid tilesets;
    std::vector<std::string> marks{"tile-shapes"}; ///< "property:collides", "class:wall".
    std::map<std::string, LevelNode> classes;      ///< Those of its project, by name.
    std::vector<std::string> warnings;
    LinkedFiles files;
};

/// For diamonds of this size. They become squares as wide as they are high, as in Tiled's own objects.
inline Placement isometricFromScreen(Point diamond) {
    const double slope = diamond.y / diamond.x;
    return {{}, {slope, -slope}, {1, 1}};
}

inline Point cornerOfCell(const TiledMap& map, std::int64_t column, std::int64_t row) {
    return {static_cast<double>(column) * map.tileSize.x, static_cast<double>(row) * map.tileSize.y};
}

TileReference resolveGid(const TilesetsByGid& tilesets, std::uint32_t gid);
/// Null if the tileset says nothing about this tile.
const TiledTile* findTile(const TileReference& tile);
/// The size of its picture. It must have a tileset.
Point naturalSize(const TileReference& tile);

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
LevelWalls tiledWalls(const TiledMap& map, std::span<const LevelPart> parts);
/// Each value is a gid without its flips. Hidden layers come first.
void visitTiledTiles(const TiledMap& map, const ValueVisitor& visit);
LevelPlaces tiledPlaces(const TiledMap& map);
void paintTiledArt(const TiledMap& map, const std::filesystem::path& path, ArtPainter& painter);

} // namespace chaselab::internal
