#include "import/level/tiled_shapes.h"

#include "math/vec2.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

bool isLargerThanCell(const TiledMap& map, const TileReference& tile) {
    if (tile.tileset == nullptr || tile.tileset->fitsGrid) {
        return false;
    }
    const Point size = naturalSize(tile);
    return size.x > map.tileSize.x || size.y > map.tileSize.y;
}

class TiledShapeWalk {
public:
    TiledShapeWalk(const TiledMap& map, const LevelPart& part, std::span<const LevelPart> parts,
                   const ShapeVisitor& visitor)
        : map_(map), part_(part), above_(partsAbove(part, parts)), visitor_(visitor),
          byTile_(part.source->kind == WallSource::Kind::Tiles ||
                  part.source->kind == WallSource::Kind::Void),
          isNeeded_(part.role.isWall() || part.role.chosen) {
        if (part.source->isMark() || part.source->kind == WallSource::Kind::TileShapes) {
            mark_ = part.source->index;
        }
        for (std::size_t mark = 0; mark < map.marks.size(); ++mark) {
            const std::string name = lowerCase(map.marks[mark]);
            open_[mark] = name == "property:open" || name == "property:opened" ||
                          name == "property:is_open" || name == "property:isopen";
        }
    }

    /// False: the source is one layer or group, and everything in it is wall.
    bool searchesEveryLayer() const { return mark_ || byTile_; }
    TiledWalkFindings findings() const { return findings_; }

    void visit(const TiledLayer& layer) {
        const bool all = !byTile_ && (!mark_ || layer.marks[*mark_]);
        require(layer.problem);
        visitTiles(layer, all);
        for (const TiledObject& object : layer.objects) {
            if (object.tile.tileset != nullptr && ((mark_ && !all) || object.size == Point{})) {
                require(object.tile.tileset->problem);
            }
            if ((!(all && !object.isActor) && !isChosen(object.tile.gid, &object.marks)) ||
                (object.isActor && !isNeeded_) || isClaimed(object.tile.gid, layer.marks | object.marks)) {
                continue;
            }
            visitor_.item(labelOf(object), (object.marks & open_).any());
            const Placement frame{layer.offset};
            if (mark_ != tileShapesMark) {
                traceObject(object, frame, map_.fromScreen, outline_);
                visitor_.outline(outline_);
            } else if (const TiledTile* tile = findTile(object.tile)) {
                traceShapesOf(*object.tile.tileset, *tile, frame(tileObjectFrame(map_, object)));
            }
        }
    }

private:
    void require(const std::string& problem) const {
        if (!problem.empty() && isNeeded_) {
            throw InputError("", "the walls need the " + problem);
        }
    }

    bool isClaimed(std::uint32_t gid, const TiledMarks& marks) const {
        return std::ranges::any_of(above_, [&](const LevelPart* other) {
            return other->source->isMark() ? marks[other->source->index]
                                           : other->takes(static_cast<int>(gid & gidNumberBits));
        });
    }

    bool isChosen(std::uint32_t gid, const TiledMarks* marks) const {
        return part_.takes(static_cast<int>(gid & gidNumberBits)) ||
               (mark_ && marks != nullptr && (*marks)[*mark_]);
    }

    void visitTiles(const TiledLayer& layer, bool all) {
        const Point wholeOffset = offsetInWholeTiles(map_, layer);
        forEachTileRun(layer,
                       [&](std::uint32_t gid, std::int64_t column, std::int64_t row, std::int64_t length) {
                           const TileReference reference = resolveGid(map_.tilesets, gid);
                           if (reference.tileset != nullptr && mark_ && !all) {
                               require(reference.tileset->problem);
                           }
                           const TiledTile* tile = findTile(reference);
                           const TiledMarks marks = tile != nullptr ? layer.marks | tile->marks : layer.marks;
                           if (isClaimed(gid, marks)) {
                               return;
                           }
                           visitor_.item({}, (marks & open_).any());
                           const bool chosen = isChosen(gid, tile != nullptr ? &tile->marks : nullptr);
                           if (chosen && tile != nullptr && mark_ == tileShapesMark) {
                               const Placement inCell = cellTileFrame(map_, reference);
                               for (std::int64_t i = 0; i < length; ++i) {
                                   const Placement cell{layer.offset + cornerOfCell(map_, column + i, row)};
                                   traceShapesOf(*reference.tileset, *tile, cell(inCell));
                               }
                           } else if (all || chosen) {
                               findings_.hasOversizedTiles =
                                   findings_.hasOversizedTiles || isLargerThanCell(map_, reference);
                               visitor_.tiles(wholeOffset + cornerOfCell(map_, column, row),
                                              wholeOffset + cornerOfCell(map_, column + length, row + 1));
                           }
                       });
    }

    void traceShapesOf(const TiledTileset& tileset, const TiledTile& tile, Placement frame) {
        require(tile.problem);
        Placement fromScreen;
        if (const std::optional<Point> grid = tileset.isometricGrid) {
            // The shapes are drawn on a diamond at the foot of the tile.
            fromScreen = isometricFromScreen(*grid);
            frame = frame(Placement{{grid->x / 2, tile.size.y - grid->y}})(fromScreen.inverse());
        }
        for (const TiledObject& shape : tile.shapes) {
            traceObject(shape, frame, fromScreen, outline_);
            visitor_.outline(outline_);
        }
    }

    const TiledMap& map_;
    const LevelPart& part_;
    std::vector<const LevelPart*> above_;
    const ShapeVisitor& visitor_;
    bool byTile_;
    bool isNeeded_; ///< False for a kind of ground that is only a guess, which a missing file does not stop.
    TiledMarks open_; ///< Those that make a door start open.
    std::optional<std::size_t> mark_;
    Outline outline_;
    TiledWalkFindings findings_;
};

} // namespace

Point offsetInWholeTiles(const TiledMap& map, const TiledLayer& layer) {
    return {std::round(layer.offset.x / map.tileSize.x) * map.tileSize.x,
            std::round(layer.offset.y / map.tileSize.y) * map.tileSize.y};
}

TiledWalkFindings visitTiledShapes(const TiledMap& map, const LevelPart& part,
                                   std::span<const LevelPart> parts, const ShapeVisitor& visitor) {
    const WallSource& source = *part.source;
    if (source.kind == WallSource::Kind::Nothing) {
        return {};
    }
    TiledShapeWalk walk(map, part, parts, visitor);
    const bool every = walk.searchesEveryLayer();
    const std::size_t end = every ? map.layers.size() : map.layers.at(source.index).end;
    for (std::size_t index = every ? 0 : source.index; index < end; ++index) {
        walk.visit(map.layers[index]);
    }
    return walk.findings();
}

} // namespace chaselab::internal
