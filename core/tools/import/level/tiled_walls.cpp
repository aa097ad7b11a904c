#include "import/level/tiled_shapes.h"
#include "import/level/wall_painter.h"
#include "math/vec2.h"
#include "params/limits.h"
#include "text/numbers.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace chaselab::internal {
namespace {

constexpr int mostCellsPerTile = 8;
/// Curves and slopes are never exact, so their grid stops at a size that path finding is quick on.
constexpr double mostCellsForCurves = 1024;
constexpr double pixelSlack = 0.01;

struct LevelBounds {
    Point from{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    Point to = -from;

    bool empty() const { return from.x > to.x; }
    void add(Point point) {
        from = {std::min(from.x, point.x), std::min(from.y, point.y)};
        to = {std::max(to.x, point.x), std::max(to.y, point.y)};
    }
    void add(const LevelBounds& other) {
        if (!other.empty()) {
            add(other.from);
            add(other.to);
        }
    }
    bool operator==(const LevelBounds&) const = default;
};

/// What a first pass over the shapes finds.
struct ShapeSurvey {
    LevelBounds tiles;
    LevelBounds outlines;
    int split = 1; ///< The cells along a square that fit every shape exactly. Past the most: none does.
};

int splitThatFits(const Outline& outline, double square, int split) {
    const auto onLattice = [&](double place) {
        return std::abs(std::remainder(place, square / split)) <= pixelSlack;
    };
    for (std::size_t i = 0; i < outline.points.size() && split <= mostCellsPerTile; ++i) {
        const Point point = outline.points[i];
        const Point edge = outline.points[(i + 1) % outline.points.size()] - point;
        if (!outline.closed || std::min(std::abs(edge.x), std::abs(edge.y)) > pixelSlack) {
            return 2 * mostCellsPerTile;
        }
        while (split <= mostCellsPerTile && !(onLattice(point.x) && onLattice(point.y))) {
            split *= 2;
        }
    }
    return split;
}

ShapeSurvey surveyShapes(const TiledMap& map, const WallSource& source, double square,
                         PaintingBudget& budget) {
    constexpr double unitsPerCorner = 8;
    ShapeSurvey survey;
    visitTiledShapes(map, source,
                     {[&](Point from, Point to) {
                          survey.tiles.add(LevelBounds{from, to});
                      },
                      [&](const Outline& outline) {
                          budget.spend(unitsPerCorner * static_cast<double>(outline.points.size() + 1));
                          for (const Point point : outline.points) {
                              survey.outlines.add(point);
                          }
                          survey.split = splitThatFits(outline, square, survey.split);
                      }});
    return survey;
}

/// A finite map keeps its size, and grows only for tiles that an offset moves off it. An infinite one
/// reaches as far as its tiles and walls.
LevelBounds boundsOfMap(const TiledMap& map, const ShapeSurvey& survey) {
    const Point tile = map.tileSize;
    const auto inPixels = [tile](std::int64_t column, std::int64_t row) {
        return Point{static_cast<double>(column) * tile.x, static_cast<double>(row) * tile.y};
    };
    LevelBounds bounds = survey.tiles;
    if (map.infinite) {
        bounds.add(survey.outlines);
        for (const TiledLayer& layer : map.layers) {
            const Point offset = offsetInWholeTiles(map, layer);
            forEachTileRun(
                layer, [&](std::uint32_t, std::int64_t column, std::int64_t row, std::int64_t length) {
                    bounds.add({offset + inPixels(column, row), offset + inPixels(column + length, row + 1)});
                });
        }
    }
    if (!map.infinite || bounds.empty()) {
        bounds.add({{0, 0}, inPixels(map.width, map.height)});
    }
    const Point from{std::floor((bounds.from.x + pixelSlack) / tile.x) * tile.x,
                     std::floor((bounds.from.y + pixelSlack) / tile.y) * tile.y};
    const Point to{std::ceil((bounds.to.x - pixelSlack) / tile.x) * tile.x,
                   std::ceil((bounds.to.y - pixelSlack) / tile.y) * tile.y};
    return {from,
            map.infinite ? Point{std::max(to.x, from.x + tile.x), std::max(to.y, from.y + tile.y)} : to};
}

/// The largest square that tiles are made of.
double squareOfTiles(Point tile) {
    return std::gcd(static_cast<int>(tile.x), static_cast<int>(tile.y));
}

void noteOffsets(const TiledMap& map, const WallSource& source, LevelWalls& walls) {
    const bool isLayer = source.kind == WallSource::Kind::TileLayer;
    if (isLayer && map.layers[source.index].offset != offsetInWholeTiles(map, map.layers[source.index])) {
        walls.notes.emplace_back("The layer's offset is rounded to whole tiles.");
    }
}

} // namespace

LevelWalls tiledWalls(const TiledMap& map, const WallSource& source) {
    const double tile = std::min(map.tileSize.x, map.tileSize.y);
    const double square = squareOfTiles(map.tileSize);
    PaintingBudget budget;
    const ShapeSurvey survey = surveyShapes(map, source, square, budget);
    const LevelBounds bounds = boundsOfMap(map, survey);
    const Point size = bounds.to - bounds.from;
    const double side = std::max(size.x, size.y);

    double cell = square / survey.split;
    const bool exact = survey.split <= mostCellsPerTile && side / cell <= limits::wallCells;
    if (!exact) {
        cell = tile;
        while (cell > tile / mostCellsPerTile && cell >= 2 && 2 * side / cell <= mostCellsForCurves) {
            cell /= 2;
        }
    }
    LevelWalls walls = blankLevelWalls(std::ceil(size.x / cell), std::ceil(size.y / cell), cell, tile);
    WallPainter painter(walls.grid, bounds.from, cell, budget);
    visitTiledShapes(map, source,
                     {[&](Point from, Point to) { painter.paintBox(from, to); },
                      [&](const Outline& outline) { painter.paint(outline); }});

    if (!exact) {
        walls.notes.push_back("Shapes are rounded to cells of " + formatNumber(cell) + " px.");
    }
    if (bounds.from != Point{}) {
        walls.notes.push_back("The map's (" + formatNumber(bounds.from.x + 0.0) + ", " +
                              formatNumber(bounds.from.y + 0.0) + ") is (0, 0) here.");
    }
    LevelBounds reach{bounds.from - Point{1, 1}, bounds.to + Point{1, 1}};
    const LevelBounds allowed = reach;
    reach.add(survey.outlines);
    if (reach != allowed) {
        walls.notes.emplace_back("Shapes are cut off at the edge of the map.");
    }
    noteOffsets(map, source, walls);
    return walls;
}

} // namespace chaselab::internal
