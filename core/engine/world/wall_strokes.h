#pragma once

#include <chaselab/point.h>
#include <chaselab/wall_grid.h>

// Painting on a wall grid. Whatever falls outside it is left out.
namespace chaselab::internal {

/// A column and a row.
using GridCell = Vector2<int>;

/// The cell under a point, which may be off the grid.
GridCell gridCellAt(const WallGrid& grid, Point point);

/// From its top-left cell to its bottom-right one, both included.
struct GridBox {
    GridCell from;
    GridCell to;
};

GridBox boxBetween(GridCell corner, GridCell opposite);
/// The dabs of a square brush of `size` cells. They join along their sides, never only at corners.
std::vector<GridBox> lineOfBoxes(GridCell from, GridCell to, int size);
/// The four sides, inside `box`.
std::vector<GridBox> frameOfBoxes(GridBox box, int thickness);

void fillWallBox(WallGrid& grid, GridBox box, std::uint8_t kind);

/// All floor, covering a world of this size with a few dozen cells of a round size along each side.
WallGrid gridCovering(Point worldSize);

} // namespace chaselab::internal
