#include "import/level/outlines.h"

#include "math/angles.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

Placement rotatedObjectFrame(const TiledObject& object) {
    const Point along = unitVector(object.rotation);
    return {object.position, along, perpendicular(along)};
}

struct TileObjectBox {
    Point corner; ///< Top-left, from the object's position, before it is rotated.
    Point size;
};

TileObjectBox boxOfTileObject(const TiledObject& object) {
    const TiledTileset* tileset = object.tile.tileset;
    if (tileset == nullptr || !tileset->problem.empty()) {
        return {{0, -object.size.y}, object.size};
    }
    const TiledTile* tile = findTile(object.tile);
    const Point natural = tile != nullptr ? tile->size : tileset->tileSize;
    const Point size = object.size == Point{} ? natural : object.size;
    return {{(tileset->offset.x / natural.x - tileset->anchor.x) * size.x,
             (tileset->offset.y / natural.y - tileset->anchor.y) * size.y},
            size};
}

/// Maps a tile of size `natural` onto a box. Tiled flips across the diagonal first.
Placement flippedIntoBox(std::uint32_t gid, Point natural, Point corner, Point size) {
    const bool flipsX = (gid & gidFlipsX) != 0;
    const bool flipsY = (gid & gidFlipsY) != 0;
    const Point across{flipsX ? -size.x : size.x, 0};
    const Point down{0, flipsY ? -size.y : size.y};
    const bool swaps = (gid & gidFlipsDiagonally) != 0;
    return {corner + Point{flipsX ? size.x : 0, flipsY ? size.y : 0}, (swaps ? down : across) / natural.x,
            (swaps ? across : down) / natural.y};
}

/// A box whose corners are quarter ellipses with the radii `rounding`.
void traceRoundedBox(Point size, Point rounding, std::vector<Point>& points) {
    constexpr int stepsPerCorner = 16; // Within 0.13% of the radius.
    for (int corner = 0; corner < 4; ++corner) {
        const Point centre{corner == 0 || corner == 3 ? size.x - rounding.x : rounding.x,
                           corner < 2 ? size.y - rounding.y : rounding.y};
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const Point out = unitVector(90 * (corner + static_cast<double>(step) / stepsPerCorner));
            points.push_back(centre + Point{out.x * rounding.x, out.y * rounding.y});
        }
    }
}

} // namespace

Point Placement::operator()(Point local) const {
    return origin + xAxis * local.x + yAxis * local.y;
}

Placement Placement::operator()(const Placement& inner) const {
    const Placement turn{{}, xAxis, yAxis};
    return {(*this)(inner.origin), turn(inner.xAxis), turn(inner.yAxis)};
}

void traceObject(const TiledObject& object, const Placement& frame, Outline& outline) {
    using enum TiledObject::Shape;
    std::vector<Point>& points = outline.points;
    points.clear();
    outline.closed = object.shape != Polyline;
    if (object.shape == Polygon || object.shape == Polyline) {
        points = *object.points;
    } else if (object.shape == Ellipse) {
        traceRoundedBox(object.size, object.size / 2, points);
    } else if (object.shape == Capsule) {
        const double radius = std::min(object.size.x, object.size.y) / 2;
        traceRoundedBox(object.size, {radius, radius}, points);
    } else {
        const auto [corner, size] =
            object.tile.gid != 0 ? boxOfTileObject(object) : TileObjectBox{{}, object.size};
        points = {corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}};
    }
    std::ranges::transform(points, points.begin(), frame(rotatedObjectFrame(object)));
}

Placement tileObjectFrame(const TiledObject& object, const TiledTile& tile) {
    const auto [corner, size] = boxOfTileObject(object);
    return rotatedObjectFrame(object)(flippedIntoBox(object.tile.gid, tile.size, corner, size));
}

Placement cellTileFrame(const TileReference& reference, const TiledTile& tile, Point cellSize) {
    Point size = reference.tileset->fitsGrid ? cellSize : tile.size;
    if ((reference.gid & gidFlipsDiagonally) != 0) {
        std::swap(size.x, size.y);
    }
    // A tile that is larger than its cell stands on the cell's bottom-left corner.
    return flippedIntoBox(reference.gid, tile.size, reference.tileset->offset + Point{0, cellSize.y - size.y},
                          size);
}

} // namespace chaselab::internal
