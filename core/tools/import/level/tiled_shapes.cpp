#include "import/level/tiled_shapes.h"

#include "math/vec2.h"

#include <chaselab/error.h>

namespace chaselab::internal {
namespace {

void requireForWalls(const std::string& problem) {
    if (!problem.empty()) {
        throw InputError("", "the walls need the " + problem);
    }
}

class TiledShapeWalk {
public:
    /// Without a mark, everything in a layer is wall.
    TiledShapeWalk(const TiledMap& map, std::optional<std::size_t> mark, const TiledShapeVisitor& visitor)
        : map_(map), mark_(mark), visitor_(visitor) {}

    void visit(const TiledLayer& layer) {
        const bool all = !mark_ || layer.marks[*mark_];
        requireForWalls(layer.problem);
        visitTiles(layer, all);
        for (const TiledObject& object : layer.objects) {
            if (object.tile.tileset != nullptr && (!all || object.size == Point{})) {
                requireForWalls(object.tile.tileset->problem);
            }
            if (!all && !object.marks[*mark_]) {
                continue;
            }
            const Placement frame{layer.offset};
            if (mark_ != tileShapesMark) {
                trace(object, frame);
            } else if (const TiledTile* tile = findTile(object.tile)) {
                traceShapesOf(*tile, frame(tileObjectFrame(object, *tile)));
            }
        }
    }

private:
    void visitTiles(const TiledLayer& layer, bool all) {
        const Point size = map_.tileSize;
        const Point wholeOffset = offsetInWholeTiles(map_, layer);
        forEachTileRun(layer, [&](std::uint32_t gid, std::int64_t column, std::int64_t row,
                                  std::int64_t length) {
            const Point corner{static_cast<double>(column) * size.x, static_cast<double>(row) * size.y};
            const TileReference reference = all ? TileReference() : resolveGid(map_.tilesets, gid);
            if (reference.tileset != nullptr) {
                requireForWalls(reference.tileset->problem);
            }
            const TiledTile* tile = findTile(reference);
            const bool marked = tile != nullptr && mark_ && tile->marks[*mark_];
            if (marked && mark_ == tileShapesMark) {
                const Placement inCell = cellTileFrame(reference, *tile, size);
                for (std::int64_t i = 0; i < length; ++i) {
                    const Placement cell{layer.offset + corner + Point{static_cast<double>(i) * size.x, 0}};
                    traceShapesOf(*tile, cell(inCell));
                }
            } else if (all || marked) {
                const Point from = corner + wholeOffset;
                visitor_.tiles(from, from + Point{static_cast<double>(length) * size.x, size.y});
            }
        });
    }

    void traceShapesOf(const TiledTile& tile, const Placement& frame) {
        requireForWalls(tile.problem);
        for (const TiledObject& shape : tile.shapes) {
            trace(shape, frame);
        }
    }

    void trace(const TiledObject& object, const Placement& frame) {
        traceObject(object, frame, outline_);
        visitor_.outline(outline_);
    }

    const TiledMap& map_;
    std::optional<std::size_t> mark_;
    const TiledShapeVisitor& visitor_;
    Outline outline_;
};

} // namespace

Point offsetInWholeTiles(const TiledMap& map, const TiledLayer& layer) {
    return {std::round(layer.offset.x / map.tileSize.x) * map.tileSize.x,
            std::round(layer.offset.y / map.tileSize.y) * map.tileSize.y};
}

void visitTiledShapes(const TiledMap& map, const WallSource& source, const TiledShapeVisitor& visitor) {
    using enum WallSource::Kind;
    if (source.kind == Nothing) {
        return;
    }
    const bool byMark = source.kind == TileProperty || source.kind == Class || source.kind == TileShapes;
    TiledShapeWalk walk(map, byMark ? std::optional(source.index) : std::nullopt, visitor);
    const std::size_t end = byMark ? map.layers.size() : map.layers.at(source.index).end;
    for (std::size_t index = byMark ? 0 : source.index; index < end; ++index) {
        walk.visit(map.layers[index]);
    }
}

} // namespace chaselab::internal
