#include <chaselab/wall_grid.h>

#include "params/limits.h"
#include "text/numbers.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab {

WallGrid::WallGrid(std::int64_t width, std::int64_t height, double cell) : cell_(cell) {
    using namespace internal;
    const std::string size = std::to_string(width) + " x " + std::to_string(height) + " wall cells";
    if (width < 1 || height < 1) {
        throw InputError("", size + " make an empty grid");
    }
    if (width > limits::wallCells || height > limits::wallCells) {
        throw InputError("", size + " are past the limit of 4096 x 4096");
    }
    if (!(cell >= 0.01 && cell * static_cast<double>(std::max(width, height)) <= limits::coordinate)) {
        throw InputError("", size + " of " + formatNumber(cell) +
                                 " px: a cell must be at least 0.01 px, and the grid within the limit of "
                                 "100,000 px a side");
    }
    width_ = static_cast<int>(width);
    height_ = static_cast<int>(height);
    cells_ = std::make_shared<std::vector<std::uint8_t>>(static_cast<std::size_t>(width * height));
}

void WallGrid::setKind(int column, int row, std::uint8_t kind) {
    if (!contains(column, row) || kindAt(column, row) == kind) {
        return;
    }
    if (cells_.use_count() > 1) {
        cells_ = std::make_shared<std::vector<std::uint8_t>>(*cells_);
    }
    (*cells_)[row * width_ + column] = kind;
}

std::span<const std::uint8_t> WallGrid::cells() const {
    return cells_ ? std::span<const std::uint8_t>(*cells_) : std::span<const std::uint8_t>();
}

bool WallGrid::operator==(const WallGrid& other) const {
    return width_ == other.width_ && height_ == other.height_ && cell_ == other.cell_ &&
           (cells_ == other.cells_ || std::ranges::equal(cells(), other.cells()));
}

} // namespace chaselab
