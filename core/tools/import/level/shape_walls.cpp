#include "import/level/shape_walls.h"

#include "import/level/wall_painter.h"
#include "params/limits.h"
#include "text/numbers.h"

#include <algorithm>
#include <numeric>

namespace chaselab::internal {
namespace {

constexpr int mostCellsPerTile = 8;
/// Curves and slopes are never exact, so their grid stops at a size that path finding is quick on.
constexpr double mostCellsForCurves = 1024;
constexpr double pixelSlack = 0.01;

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

ShapeSurvey surveyShapes(const ShapeWalk& shapes, double square, PaintingBudget& budget) {
    constexpr double unitsPerCorner = 8;
    ShapeSurvey survey;
    shapes({[&](Point from, Point to) {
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

LevelBounds boundsOfLevel(const LevelExtent& extent, const ShapeSurvey& survey) {
    const Point tile = extent.tileSize;
    LevelBounds bounds = extent.bounds;
    bounds.add(survey.tiles);
    if (extent.grows) {
        bounds.add(survey.outlines);
    }
    if (bounds.empty()) {
        bounds = {{}, extent.emptySize};
    }
    const Point from{std::floor((bounds.from.x + pixelSlack) / tile.x) * tile.x,
                     std::floor((bounds.from.y + pixelSlack) / tile.y) * tile.y};
    const Point to{std::ceil((bounds.to.x - pixelSlack) / tile.x) * tile.x,
                   std::ceil((bounds.to.y - pixelSlack) / tile.y) * tile.y};
    return {from,
            extent.grows ? Point{std::max(to.x, from.x + tile.x), std::max(to.y, from.y + tile.y)} : to};
}

/// The largest square that tiles are made of.
double squareOfTiles(Point tile) {
    return std::gcd(static_cast<int>(tile.x), static_cast<int>(tile.y));
}

} // namespace

LevelWalls wallsOfShapes(const LevelExtent& extent, const ShapeWalk& shapes) {
    const double tile = std::min(extent.tileSize.x, extent.tileSize.y);
    const double square = squareOfTiles(extent.tileSize);
    PaintingBudget budget;
    const ShapeSurvey survey = surveyShapes(shapes, square, budget);
    const LevelBounds bounds = boundsOfLevel(extent, survey);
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
    walls.origin = bounds.from;
    WallPainter painter(walls.grid, bounds.from, cell, budget);
    shapes({[&](Point from, Point to) { painter.paintBox(from, to); },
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
    return walls;
}

} // namespace chaselab::internal
