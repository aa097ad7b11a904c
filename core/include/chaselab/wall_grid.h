#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace chaselab {

/// Square cells, each of one kind of ground, with the top-left corner at (0,0). Copies share their cells
/// until one of them changes, so copying is cheap.
class WallGrid {
public:
    /// What a cell holds. Any other kind is held as its symbol in World::terrain.
    static constexpr std::uint8_t floorCell = 0;
    static constexpr std::uint8_t wallCell = 1;

    /// No grid: an open field.
    WallGrid() = default;
    /// All floor. Throws InputError past 4096 x 4096 cells, before taking the memory.
    WallGrid(std::int64_t width, std::int64_t height, double cell);

    bool empty() const { return width_ == 0; }
    int width() const { return width_; }
    int height() const { return height_; }
    /// The side of a cell, in pixels.
    double cell() const { return cell_; }

    bool contains(int column, int row) const {
        return column >= 0 && row >= 0 && column < width_ && row < height_;
    }
    /// Everything outside the grid counts as wall.
    std::uint8_t kindAt(int column, int row) const {
        return contains(column, row) ? (*cells_)[row * width_ + column] : wallCell;
    }
    bool isWall(int column, int row) const { return kindAt(column, row) == wallCell; }
    /// Does nothing outside the grid.
    void setKind(int column, int row, std::uint8_t kind);
    void setWall(int column, int row, bool wall) { setKind(column, row, wall ? wallCell : floorCell); }
    /// The kinds, row by row.
    std::span<const std::uint8_t> cells() const;

    bool operator==(const WallGrid& other) const;

private:
    int width_ = 0;
    int height_ = 0;
    double cell_ = 10;
    std::shared_ptr<std::vector<std::uint8_t>> cells_;
};

} // namespace chaselab
