#include "raster/crowd_interior.h"

#include "parallel/lanes.h"

#include <cmath>
#include <cstring>

namespace chaselab::internal {
namespace {

/// A round patch of cells: for each row from the middle one outward, how many columns it spans each way.
using CellPatch = std::vector<int>;

/// The cells within `limit` pixels of the middle one, where `gap(n)` is the distance across n cells.
template <class Gap>
CellPatch patchWithin(double limit, const Gap& gap) {
    CellPatch patch;
    for (int row = 0; std::hypot(gap(0), gap(row)) <= limit; ++row) {
        int reach = 0;
        while (std::hypot(gap(reach + 1), gap(row)) <= limit) {
            ++reach;
        }
        patch.push_back(reach);
    }
    return patch;
}

/// Sets each cell of `spread` to non-zero where the patch round it holds a non-zero cell of `source`.
void spreadCells(const std::uint8_t* source, int columns, int rows, const CellPatch& patch,
                 const Executor& executor, std::vector<std::uint8_t>& spread) {
    constexpr int rowsInJob = 32;
    spread.resize(static_cast<std::size_t>(columns) * rows);
    executor.forEachRun(rows, rowsInJob, [&](std::size_t firstRow, std::size_t endRow) {
        // Whole vectors, with a cell to spare at each end.
        const int length = (columns + 31) / 32 * 32;
        std::vector<std::uint8_t> scratch(2 * (length + 2));
        for (int y = static_cast<int>(firstRow); y < static_cast<int>(endRow); ++y) {
            std::uint8_t* sum = scratch.data() + 1;
            std::uint8_t* wider = sum + length + 2;
            std::memset(sum, 0, length);
            // Rows join widest first, so each is widened by all the steps that follow it.
            for (int step = 0; step < std::ssize(patch); ++step) {
                const std::uint8_t* above = source + std::max(y - step, 0) * columns;
                const std::uint8_t* below = source + std::min(y + step, rows - 1) * columns;
                forEachLane(executor.instructions(), columns,
                            [=](std::size_t i) { sum[i] |= above[i] | below[i]; });
                const int next = step + 1 < std::ssize(patch) ? patch[step + 1] : 0;
                for (int reach = patch[step]; reach > next; --reach) {
                    forEachLane(executor.instructions(), length, [wider, left = sum - 1](std::size_t i) {
                        wider[i] = left[i] | left[i + 1] | left[i + 2];
                    });
                    std::swap(sum, wider);
                }
            }
            std::memcpy(spread.data() + y * columns, sum, columns);
        }
    });
}

} // namespace

void CrowdInterior::find(const CellCounts& counts, const Projection& projection, const Executor& executor) {
    columns_ = counts.columns();
    cellBits_ = projection.cellBits();
    marginCells_ = projection.margin() >> cellBits_;
    const double cell = 1 << cellBits_;
    // From a centre anywhere in one cell to the middle of any pixel in another.
    const auto farthest = [cell](int cells) { return (cells + 1) * cell - 0.5; };
    const auto nearest = [cell](int cells) { return cells == 0 ? 0 : (cells - 1) * cell + 0.5; };

    // An outline fades over half a pixel each way. The extra hundredth allows for rounding.
    spreadCells(counts.row(0), columns_, counts.rows(), patchWithin(projection.radius() - 0.51, farthest),
                executor, open_);
    const int left = marginCells_;
    const int right = marginCells_ + ((projection.width() - 1) >> cellBits_) + 1;
    const int bottom = marginCells_ + ((projection.height() - 1) >> cellBits_) + 1;
    for (int y = 0; y < counts.rows(); ++y) {
        std::uint8_t* row = open_.data() + y * columns_;
        const int end = y >= marginCells_ && y < bottom ? right : left;
        std::memset(row, 0, left);
        forEachLane(executor.instructions(), end - left,
                    [covered = row + left](std::size_t i) { covered[i] = covered[i] == 0 ? 1 : 0; });
        std::memset(row + end, 0, columns_ - end);
    }
    spreadCells(open_.data(), columns_, counts.rows(), patchWithin(projection.radius() + 0.5, nearest),
                executor, exposed_);
}

void CrowdInterior::paint(Band& band) const {
    const int cells = ((band.width() - 1) >> cellBits_) + 1;
    for (int y = band.top(); y < band.bottom(); ++y) {
        std::uint8_t* coverage = band.row(y);
        if (y > band.top() && y >> cellBits_ == (y - 1) >> cellBits_) {
            std::memcpy(coverage, band.row(y - 1), band.width());
            continue;
        }
        const std::uint8_t* open = open_.data() + ((y >> cellBits_) + marginCells_) * columns_ + marginCells_;
        const auto next = [open, cells](int from, int value) {
            const auto* found =
                static_cast<const std::uint8_t*>(std::memchr(open + from, value, cells - from));
            return found != nullptr ? static_cast<int>(found - open) : cells;
        };
        for (int first = next(0, 0); first < cells;) {
            const int end = next(first, 1);
            const int left = first << cellBits_;
            std::memset(coverage + left, 255, std::min(end << cellBits_, band.width()) - left);
            first = next(end, 0);
        }
    }
}

} // namespace chaselab::internal
