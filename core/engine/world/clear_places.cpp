#include "world/clear_places.h"

#include <algorithm>
#include <functional>
#include <limits>

// All distances here are in half cells. The nearest point of a wall is then a whole number away along
// each axis, so the tests are exact.
namespace chaselab::internal {
namespace {

using PointWords = std::span<BitRows::Word>;

double reachOf(const WallMap& walls, double radius) {
    return (walls.solidRadius(radius) - walls.slack()) / (walls.cell() / 2);
}

/// For each row of cells, the points at the centres of its walls.
BitRows wallCentres(const WallMap& walls) {
    const BitRows& cells = walls.wallBits();
    BitRows centres(2 * cells.width() + 1, cells.height());
    for (int y = 0; y < cells.height(); ++y) {
        const PointWords row = centres.row(y);
        for (std::size_t i = 0; i < row.size(); ++i) {
            // Parts 32 bits by halves, until each has a gap beside it.
            BitRows::Word bits = cells.row(y)[i / 2] >> (i % 2 * 32) & 0xffffffffU;
            bits = (bits | bits << 16U) & 0x0000ffff0000ffffU;
            bits = (bits | bits << 8U) & 0x00ff00ff00ff00ffU;
            bits = (bits | bits << 4U) & 0x0f0f0f0f0f0f0f0fU;
            bits = (bits | bits << 2U) & 0x3333333333333333U;
            row[i] = ((bits | bits << 1U) & 0x5555555555555555U) << 1U;
        }
    }
    return centres;
}

/// Lengthens each run of set bits by `distance` at both ends.
void widenRuns(PointWords row, int distance) {
    // A shift longer than the shortest run would leave holes.
    for (int grown = 0; grown < distance;) {
        const int shift = std::min({distance - grown, grown + 1, BitRows::wordBits - 1});
        const int back = BitRows::wordBits - shift;
        BitRows::Word before = 0;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const BitRows::Word word = row[i];
            const BitRows::Word after = i + 1 < row.size() ? row[i + 1] : 0;
            row[i] = word | word << shift | before >> back | word >> shift | after << back;
            before = word;
        }
        grown += shift;
    }
}

} // namespace

BitRows clearPoints(const WallMap& walls, double radius) {
    BitRows points(2 * walls.grid().width() + 1, 2 * walls.grid().height() + 1);
    const double reach = reachOf(walls, radius);
    const Point far = walls.size() / (walls.cell() / 2) - Point{reach, reach};
    if (reach > lesser(far.x, far.y)) {
        return points;
    }
    const auto near = static_cast<int>(std::ceil(reach));
    // How far to each side of its centre a wall blocks a row that passes at each distance.
    std::vector<int> shadow(near + 1);
    for (int gap = 0; gap < near; ++gap) {
        shadow[gap] = static_cast<int>(std::ceil(std::sqrt(reach * reach - gap * gap)));
    }
    const BitRows centres = wallCentres(walls);
    for (int y = near; y <= far.y; ++y) {
        const PointWords row = points.row(y);
        const auto addWalls = [&](int cellRow) {
            std::ranges::transform(row, centres.row(cellRow), row.begin(), std::bit_or());
        };
        // The nearest walls come first, and each widening serves all that have come so far.
        for (int gap = 0; gap < near; ++gap) {
            if (gap == 0 || (y + gap) % 2 == 0) {
                addWalls((y + gap) / 2);
                addWalls((y - gap - 1) / 2);
            }
            widenRuns(row, shadow[gap] - shadow[gap + 1]);
        }
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = ~row[i] & BitRows::between(near, static_cast<int>(far.x), i);
        }
    }
    return points;
}

double widestAlike(const WallMap& walls, double radius) {
    const double reach = reachOf(walls, radius);
    const Point size = walls.size() / (walls.cell() / 2);
    if (2 * reach > lesser(size.x, size.y)) {
        return radius;
    }
    // The border need not lie on the grid.
    double widest = lesser(size.x - std::floor(size.x - reach), size.y - std::floor(size.y - reach));
    for (int down = 0; down <= reach; ++down) {
        const double across = std::ceil(std::sqrt(reach * reach - down * down));
        widest = lesser(widest, std::sqrt(across * across + down * down));
    }
    return widest * (walls.cell() / 2);
}

ClearPlaces::ClearPlaces(const WallMap& walls, double radius) : spacing_(walls.cell() / 2) {
    const BitRows points = clearPoints(walls, radius);
    rows_.resize(points.height());
    for (int y = 0; y < points.height(); ++y) {
        points.forEachRun(y, [&](int first, int last) { rows_[y].push_back({first, last}); });
        fitsSomewhere_ = fitsSomewhere_ || !rows_[y].empty();
    }
}

std::optional<Point> ClearPlaces::nearest(Point point) const {
    if (!fitsSomewhere_) {
        return std::nullopt;
    }
    const Point wanted = point / spacing_;
    Point best;
    double least = std::numeric_limits<double>::infinity();
    const auto offer = [&](Run run, int y) {
        const Point place{clamped(std::round(wanted.x), run.first, run.last), static_cast<double>(y)};
        if (const double distance = lengthSquared(place - wanted); distance < least) {
            least = distance;
            best = place;
        }
    };
    const auto searchRow = [&](int y) {
        if (y < 0 || y >= std::ssize(rows_) || (y - wanted.y) * (y - wanted.y) >= least) {
            return false;
        }
        const auto after = std::ranges::lower_bound(rows_[y], wanted.x, {}, &Run::last);
        if (after != rows_[y].begin()) {
            offer(after[-1], y);
        }
        if (after != rows_[y].end()) {
            offer(*after, y);
        }
        return true;
    };
    const auto middle = static_cast<int>(clamped(wanted.y, 0, static_cast<double>(rows_.size() - 1)));
    bool more = true;
    for (int away = 0; more; ++away) {
        more = searchRow(middle - away);
        more = searchRow(middle + 1 + away) || more;
    }
    return best * spacing_;
}

} // namespace chaselab::internal
