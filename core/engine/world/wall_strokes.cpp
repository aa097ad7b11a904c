#include "world/wall_strokes.h"

#include "params/limits.h"

#include <algorithm>
#include <cmath>

namespace chaselab::internal {

GridCell gridCellAt(const WallGrid& grid, Point point) {
    const auto index = [&](double pixels) {
        constexpr double reach = 2 * limits::wallCells;
        return static_cast<int>(std::clamp(std::floor(pixels / grid.cell()), -reach, reach));
    };
    return {index(point.x), index(point.y)};
}

GridBox boxBetween(GridCell corner, GridCell opposite) {
    return {{std::min(corner.x, opposite.x), std::min(corner.y, opposite.y)},
            {std::max(corner.x, opposite.x), std::max(corner.y, opposite.y)}};
}

std::vector<GridBox> frameOfBoxes(GridBox box, int thickness) {
    const auto [from, to] = box;
    const int inner = thickness - 1;
    return {{from, {to.x, std::min(from.y + inner, to.y)}},
            {from, {std::min(from.x + inner, to.x), to.y}},
            {{from.x, std::max(to.y - inner, from.y)}, to},
            {{std::max(to.x - inner, from.x), from.y}, to}};
}

void fillWallBox(WallGrid& grid, GridBox box, std::uint8_t kind) {
    const int right = std::min(box.to.x, grid.width() - 1);
    const int bottom = std::min(box.to.y, grid.height() - 1);
    for (int row = std::max(box.from.y, 0); row <= bottom; ++row) {
        for (int column = std::max(box.from.x, 0); column <= right; ++column) {
            grid.setKind(column, row, kind);
        }
    }
}

std::vector<GridBox> lineOfBoxes(GridCell from, GridCell to, int size) {
    std::vector<GridBox> boxes;
    const int before = (size - 1) / 2;
    const int after = size / 2;
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    GridCell at = from;
    for (std::int64_t x = 0, y = 0; x + y <= across + down;) {
        boxes.push_back({{at.x - before, at.y - before}, {at.x + after, at.y + after}});
        // Cross whichever cell border the line from centre to centre meets first.
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            ++x;
            at.x += to.x > from.x ? 1 : -1;
        } else {
            ++y;
            at.y += to.y > from.y ? 1 : -1;
        }
    }
    return boxes;
}

WallGrid gridCovering(Point worldSize) {
    constexpr double mostCells = 64;
    const double side = std::max(worldSize.x, worldSize.y);
    for (double decade = 1;; decade *= 10) {
        for (const double hundredths : {decade, 2 * decade, 5 * decade}) {
            const double cell = hundredths / 100;
            if (side / cell <= mostCells) {
                const auto count = [cell](double pixels) {
                    return std::max<std::int64_t>(std::llround(std::ceil(pixels / cell - 1e-9)), 1);
                };
                return {count(worldSize.x), count(worldSize.y), cell};
            }
        }
    }
}

} // namespace chaselab::internal
