#include "import/level/outlines.h"

#include "math/angles.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

TileFlips flipsOfGid(std::uint32_t gid) {
    return {(gid & gidFlipsX) != 0, (gid & gidFlipsY) != 0, (gid & gidFlipsDiagonally) != 0};
}

/// Objects turn, and tiles stand, as they are seen on the screen.
Placement uprightObjectFrame(const TiledObject& object, const Placement& fromScreen) {
    const Point along = unitVector(object.rotation);
    return Placement{object.position}(fromScreen)(Placement{{}, along, perpendicular(along)});
}

struct TileBox {
    Point corner; ///< Top-left.
    Point size;
};

/// Where Tiled draws a tile of size `natural` that is given `room`. The tileset's offset scales with it.
TileBox boxInRoom(const TiledTileset& tileset, Point natural, const TileBox& room) {
    Point size = room.size;
    if (tileset.keepsAspect) {
        size = natural * std::min(size.x / natural.x, size.y / natural.y);
    }
    const Point offset{tileset.offset.x * (size.x / natural.x), tileset.offset.y * (size.y / natural.y)};
    return {room.corner + (room.size - size) / 2 + offset, size};
}

/// From the object's position, before it is rotated.
TileBox boxOfTileObject(const TiledObject& object) {
    const TiledTileset* tileset = object.tile.tileset;
    if (tileset == nullptr || !tileset->problem.empty()) {
        return {{0, -object.size.y}, object.size};
    }
    const Point natural = naturalSize(object.tile);
    const Point size = object.size == Point{} ? natural : object.size;
    return boxInRoom(*tileset, natural, {{-tileset->anchor.x * size.x, -tileset->anchor.y * size.y}, size});
}

} // namespace

void traceObject(const TiledObject& object, const Placement& frame, const Placement& fromScreen,
                 Outline& outline) {
    using enum TiledObject::Shape;
    std::vector<Point>& points = outline.points;
    outline.closed = object.shape != Polyline;
    if (object.shape == Polygon || object.shape == Polyline) {
        points = *object.points;
    } else if (object.shape == Ellipse) {
        points = roundedBox(object.size, object.size / 2);
    } else if (object.shape == Capsule) {
        const double radius = std::min(object.size.x, object.size.y) / 2;
        points = roundedBox(object.size, {radius, radius});
    } else {
        const TileBox box = object.tile.gid != 0 ? boxOfTileObject(object) : TileBox{{}, object.size};
        points = cornersOfBox(box.corner, box.size);
    }
    const Placement upright = frame(uprightObjectFrame(object, fromScreen));
    std::ranges::transform(points, points.begin(),
                           object.tile.gid != 0 ? upright : upright(fromScreen.inverse()));
}

Placement tileObjectFrame(const TiledMap& map, const TiledObject& object) {
    const auto [corner, size] = boxOfTileObject(object);
    return uprightObjectFrame(object, map.fromScreen)(
        flippedIntoBox(flipsOfGid(object.tile.gid), naturalSize(object.tile), corner, size));
}

Placement cellTileFrame(const TiledMap& map, const TileReference& tile) {
    const Point natural = naturalSize(tile);
    const Point room = tile.tileset->fitsGrid ? map.screenTileSize : natural;
    // A tile that is larger than its cell stands on the cell's bottom-left corner.
    const Point foot{map.isometric ? -map.screenTileSize.x / 2 : 0, map.screenTileSize.y};
    TileBox box = boxInRoom(*tile.tileset, natural, {foot - Point{0, room.y}, room});
    const TileFlips flips = flipsOfGid(tile.gid);
    if (flips.diagonal) {
        const Point middle = box.corner + box.size / 2 + Point{1, 1} * ((room.y - room.x) / 2);
        std::swap(box.size.x, box.size.y);
        box.corner = middle - box.size / 2;
    }
    return map.fromScreen(flippedIntoBox(flips, natural, box.corner, box.size));
}

} // namespace chaselab::internal
