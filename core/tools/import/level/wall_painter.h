#pragma once

#include "import/level/level_file.h"
#include "import/level/level_geometry.h"

namespace chaselab::internal {

/// An all-floor grid. One that is larger than the world can be is scaled down, with a note.
LevelWalls blankLevelWalls(double columns, double rows, double cell, double tile);

/// Stops a small file that asks for hours of work, such as a million shapes that each cover the level.
class PaintingBudget {
public:
    /// A unit is about the work of setting one cell. Throws InputError once too many are spent.
    void spend(double units);

private:
    double spent_ = 0;
};

/// Turns shapes into wall cells. A cell is a wall if its centre is inside a shape. Where a shape is so
/// thin that it passes between two centres, the nearer cell is a wall too, so that nothing leaks through.
class WallPainter {
public:
    /// `origin` is the grid's corner and `cell` the side of a cell, both in the shapes' own pixels.
    WallPainter(WallGrid& grid, Point origin, double cell, PaintingBudget& budget)
        : grid_(grid), origin_(origin), cell_(cell), budget_(budget) {}

    /// What is painted from now on.
    void setCell(std::uint8_t cell) { paint_ = cell; }
    /// From now on, remembers where each line of cell centres enters and leaves a wall.
    void watchGaps() { watches_ = true; }
    /// Fills the cells that lie in gaps narrower than `seam` pixels, which rounding would open wide. Returns
    /// whether it has left some floor in every gap that is at least `passage` pixels wide.
    bool mendGaps(double seam, double passage);

    /// At least a cell in size.
    void paintBox(Point from, Point to);
    void paint(const Outline& outline);

private:
    /// In cells, along a row or a column.
    struct Span {
        bool alongRows = true;
        int line = 0;
        float from = 0;
        float to = 0;
    };

    void remember(bool alongRows, int line, double from, double to);
    Point inCells(Point pixels) const;
    void fillRow(int row, int first, int end);
    bool scan(const Outline& outline, bool alongRows);

    WallGrid& grid_;
    Point origin_;
    double cell_;
    PaintingBudget& budget_;
    std::uint8_t paint_ = WallGrid::wallCell;
    bool watches_ = false;
    std::vector<Span> spans_;
    std::vector<std::pair<int, double>> crossings_; ///< A line of cell centres, and the place along it.
};

} // namespace chaselab::internal
