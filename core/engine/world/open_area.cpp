#include "world/open_area.h"

#include "math/vec2.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace chaselab::internal {
namespace {

/// For each cell, the number of king's moves to the nearest wall or off the grid, up to 255.
std::vector<std::uint8_t> kingMovesToWall(const WallGrid& grid) {
    const int width = grid.width();
    const int height = grid.height();
    std::vector<std::uint8_t> moves(grid.cells().size());
    std::ranges::transform(grid.cells(), moves.begin(),
                           [](std::uint8_t wall) { return wall != 0 ? 0 : 255; });
    for (const int step : {1, -1}) {
        for (int row = step > 0 ? 0 : height - 1; row >= 0 && row < height; row += step) {
            for (int column = step > 0 ? 0 : width - 1; column >= 0 && column < width; column += step) {
                const int cell = row * width + column;
                const int behind = cell - step * width;
                const bool border = row == 0 || column == 0 || row == height - 1 || column == width - 1;
                const int nearest =
                    border
                        ? 0
                        : std::min({moves[cell - step], moves[behind - 1], moves[behind], moves[behind + 1]});
                moves[cell] = static_cast<std::uint8_t>(std::min<int>(moves[cell], nearest + 1));
            }
        }
    }
    return moves;
}

/// Puts the cells connected to `first` in `area`, and strikes them out of `open`.
void floodOpenCells(int first, int width, std::vector<std::uint8_t>& open, std::vector<int>& area) {
    area.clear();
    const auto visit = [&](bool exists, int cell) {
        if (exists && open[cell] != 0) {
            open[cell] = 0;
            area.push_back(cell);
        }
    };
    visit(true, first);
    for (std::size_t next = 0; next < area.size();) {
        const int cell = area[next++];
        visit(cell % width > 0, cell - 1);
        visit(cell % width < width - 1, cell + 1);
        visit(cell >= width, cell - width);
        visit(cell + width < static_cast<int>(open.size()), cell + width);
    }
}

} // namespace

OpenArea::OpenArea(const WallGrid& grid, double radius, std::optional<Point> beside)
    : width_(grid.width()), cell_(grid.cell()),
      heart_(Point{grid.width() * cell_, grid.height() * cell_} / 2) {
    const std::vector<std::uint8_t> moves = kingMovesToWall(grid);
    const int roomiest = moves.empty() ? 0 : std::ranges::max(moves);
    if (roomiest == 0) {
        return;
    }
    const int needed = static_cast<int>(std::min<double>(std::ceil(radius / cell_ + 0.5), roomiest));
    std::vector<std::uint8_t> open(moves.size());
    std::ranges::transform(moves, open.begin(), [&](std::uint8_t room) { return room >= needed ? 1 : 0; });
    const auto reachesBorder = [&](int cell) {
        const int column = cell % width_;
        const int row = cell / width_;
        return std::min({column, row, width_ - 1 - column, grid.height() - 1 - row}) < needed;
    };
    std::vector<int> area;
    const auto weigh = [&] {
        if (!beside) {
            return static_cast<double>(area.size()) * (std::ranges::any_of(area, reachesBorder) ? 1 : 2);
        }
        const auto gap = [this, there = *beside](int cell) { return length(centreOf(cell) - there); };
        return 1 / (1 + gap(std::ranges::min(area, {}, gap)));
    };
    double bestWeight = 0;
    for (int cell = 0; cell < static_cast<int>(open.size()); ++cell) {
        if (open[cell] != 0) {
            floodOpenCells(cell, width_, open, area);
            if (const double weight = weigh(); weight > bestWeight) {
                bestWeight = weight;
                std::swap(cells_, area);
            }
        }
    }
    onlyArea_ = std::cmp_equal(size(), std::ranges::count(grid.cells(), 0));

    Point middle;
    for (std::size_t i = 0; i < size(); ++i) {
        middle = middle + place(i);
    }
    middle = middle / static_cast<double>(size());
    double bestCost = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < size(); ++i) {
        // A cell of elbow room, up to a point, is worth going three cells further for.
        const double cost =
            length(place(i) - middle) - 3 * cell_ * std::min<int>(moves[cells_[i]], 3 * needed);
        if (cost < bestCost) {
            bestCost = cost;
            heart_ = place(i);
        }
    }
}

Point OpenArea::centreOf(int cell) const {
    const int column = cell % width_;
    const int row = cell / width_;
    return Point{column + 0.5, row + 0.5} * cell_;
}

} // namespace chaselab::internal
