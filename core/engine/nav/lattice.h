#pragma once

#include "world/wall_map.h"

#include <array>

namespace chaselab::internal {

/// A place that a search can visit: row * width + column.
using NavNode = std::int32_t;

/// Where the nodes of a search lie. For a disc no wider than a cell they are the centres of the cells. For a
/// wider one they lie half a cell apart, so that the middle of every gap is one of them.
class Lattice {
public:
    /// Moves 0 to 3 are straight, and 4 to 7 diagonal.
    static constexpr int moveCount = 8;
    static constexpr int firstDiagonal = 4;
    static constexpr std::array<int, moveCount> moveX{1, 0, -1, 0, 1, -1, -1, 1};
    static constexpr std::array<int, moveCount> moveY{0, 1, 0, -1, 1, 1, -1, -1};

    static bool isWiderThanACell(const WallMap& walls, double radius) {
        return radius - walls.slack() > walls.cell() / 2;
    }

    Lattice(const WallMap& walls, double radius)
        : halfCells_(isWiderThanACell(walls, radius) && walls.grid().cells().size() <= mostCellsToHalve),
          spacing_(walls.cell() / (halfCells_ ? 2 : 1)), origin_(halfCells_ ? 0 : spacing_ / 2),
          width_(halfCells_ ? 2 * walls.grid().width() + 1 : walls.grid().width()),
          height_(halfCells_ ? 2 * walls.grid().height() + 1 : walls.grid().height()),
          perRow_((std::uint64_t{1} << 40U) / greater(width_, 1) + 1) {
        for (int move = 0; move < moveCount; ++move) {
            offsets_[move] = moveY[move] * width_ + moveX[move];
        }
    }

    bool hasHalfCells() const { return halfCells_; }
    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t size() const { return static_cast<std::size_t>(width_) * height_; }
    /// Between neighbouring nodes, in px.
    double spacing() const { return spacing_; }
    /// What each move adds to a node.
    const std::array<int, moveCount>& offsets() const { return offsets_; }

    /// By a multiplication, which is exact for any node, and much quicker than a division.
    int rowOf(NavNode node) const {
        return static_cast<int>(static_cast<std::uint64_t>(node) * perRow_ >> 40U);
    }
    int columnOf(NavNode node) const { return node - rowOf(node) * width_; }
    Point pointAt(int column, int row) const {
        return {origin_ + column * spacing_, origin_ + row * spacing_};
    }
    int columnAt(double x) const { return indexAt(x, width_); }
    int rowAt(double y) const { return indexAt(y, height_); }
    /// The node whose square holds `point`, whether or not the disc fits there.
    NavNode nodeAt(Point point) const { return rowAt(point.y) * width_ + columnAt(point.x); }

private:
    /// Past this many cells, nodes half a cell apart would take too much memory.
    static constexpr std::size_t mostCellsToHalve = std::size_t{2048} * 2048;

    int indexAt(double at, int count) const {
        return static_cast<int>(clamped((at - origin_) / spacing_ + 0.5, 0, count - 1));
    }

    bool halfCells_;
    double spacing_;
    double origin_; ///< Of node 0, on both axes.
    int width_;
    int height_;
    std::uint64_t perRow_;
    std::array<int, moveCount> offsets_{};
};

} // namespace chaselab::internal
