#include "import/level/shape_walls.h"

#include "import/level/level_ground.h"
#include "import/level/wall_painter.h"
#include "params/limits.h"
#include "text/numbers.h"

#include <algorithm>
#include <numeric>

namespace chaselab::internal {
namespace {

constexpr int mostCellsPerTile = 8;
/// Curves and slopes are never exact, so their grid stops at a size that path finding is quick on.
constexpr double mostCellsForCurves = 1024 * 1024;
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

/// Doors, and ground that can be passed, make do with the cells that the rest needs.
ShapeSurvey surveyShapes(std::span<const LevelPart> parts, const ShapeWalk& shapes, double square,
                         PaintingBudget& budget) {
    constexpr double unitsPerCorner = 8;
    ShapeSurvey survey;
    for (const LevelPart& part : parts) {
        const bool counts = part.role.collides() && !part.role.isDoor();
        shapes(part, {[&](Point from, Point to) {
                          survey.tiles.add(counts ? LevelBounds{from, to} : LevelBounds());
                      },
                      [&](const Outline& outline) {
                          budget.spend(unitsPerCorner * static_cast<double>(outline.points.size() + 1));
                          if (counts) {
                              survey.outlines.add(boundsOf(outline));
                              survey.split = splitThatFits(outline, square, survey.split);
                          }
                      }});
    }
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

ShapeVisitor visitorOfPainter(WallPainter& painter) {
    return {[&painter](Point from, Point to) { painter.paintBox(from, to); },
            [&painter](const Outline& outline) { painter.paint(outline); }};
}

/// Paints a level's parts into cells of one size.
class PartPainter {
public:
    PartPainter(const LevelBounds& bounds, double cell, double tile, const ShapeWalk& shapes)
        : walls_(blankLevelWalls(std::ceil((bounds.to.x - bounds.from.x) / cell),
                                 std::ceil((bounds.to.y - bounds.from.y) / cell), cell, tile)),
          cell_(cell), tile_(tile), shapes_(shapes), painter_(walls_.grid, bounds.from, cell, budget_) {
        walls_.origin = bounds.from;
    }

    /// False if rounding has closed a passage.
    bool paint(std::span<const LevelPart> parts, bool exact) {
        const std::vector<std::uint8_t> cells = addKindsOfParts(walls_, parts);
        if (!exact) {
            painter_.watchGaps();
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const LevelPart& part = parts[index];
            if (part.role.isDoor()) {
                collectDoors(part);
            } else if (part.source->isInverse()) {
                paintOutside(part, cells[index]);
            } else if (cells[index] != WallGrid::floorCell) {
                painter_.setCell(cells[index]);
                shapes_(part, visitorOfPainter(painter_));
            }
        }
        return painter_.mendGaps(std::min(cell_, tile_ / 2), tile_ / 2);
    }

    LevelWalls finish() {
        doors_.finish(walls_);
        return std::move(walls_);
    }

private:
    void collectDoors(const LevelPart& part) {
        std::string name;
        bool open = part.role.open;
        shapes_(part, {[&](Point from, Point to) {
                           doors_.add(name, open, {from, to});
                       },
                       [&](const Outline& outline) { doors_.add(name, open, boundsOf(outline)); },
                       [&](const std::string& itemName, bool itemOpen) {
                           name = itemName;
                           open = itemOpen || part.role.open;
                       }});
    }

    void paintOutside(const LevelPart& part, std::uint8_t cell) {
        WallGrid inside(walls_.grid.width(), walls_.grid.height(), walls_.grid.cell());
        WallPainter painter(inside, walls_.origin, cell_, budget_);
        shapes_(part, visitorOfPainter(painter));
        for (int row = 0; row < inside.height(); ++row) {
            for (int column = 0; column < inside.width(); ++column) {
                if (!inside.isWall(column, row)) {
                    walls_.grid.setKind(column, row, cell);
                }
            }
        }
    }

    LevelWalls walls_;
    double cell_; ///< In the level's own pixels, as is `tile_`.
    double tile_;
    const ShapeWalk& shapes_;
    PaintingBudget budget_;
    WallPainter painter_;
    DoorCollector doors_;
};

} // namespace

LevelWalls wallsOfShapes(const LevelExtent& extent, std::span<const LevelPart> parts,
                         const ShapeWalk& shapes) {
    const double tile = std::min(extent.tileSize.x, extent.tileSize.y);
    const double square = squareOfTiles(extent.tileSize);
    PaintingBudget budget;
    const ShapeSurvey survey = surveyShapes(parts, shapes, square, budget);
    const LevelBounds bounds = boundsOfLevel(extent, survey);
    const Point size = bounds.to - bounds.from;
    const double side = std::max(size.x, size.y);

    double cell = square / survey.split;
    const bool exact = survey.split <= mostCellsPerTile && side / cell <= limits::wallCells;
    const auto canHalve = [&] {
        return !exact && cell > tile / mostCellsPerTile && cell >= 2 && 2 * side / cell <= limits::wallCells;
    };
    cell = exact ? cell : tile;
    while (canHalve() && 4 * size.x * size.y / (cell * cell) <= mostCellsForCurves) {
        cell /= 2;
    }
    LevelWalls walls;
    for (;; cell /= 2) {
        PartPainter painter(bounds, cell, tile, shapes);
        if (const bool isOpen = painter.paint(parts, exact); isOpen || !canHalve()) {
            walls = painter.finish();
            if (!isOpen && cell > tile / mostCellsPerTile) {
                walls.notes.emplace_back(
                    "Some passages are too narrow for the cells of so large a level, and are closed.");
            }
            break;
        }
    }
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
