#include "world/clear_places.h"

#include <algorithm>
#include <limits>

// All distances here are in half cells. The nearest point of a wall is then a whole number away along
// each axis, so the tests are exact.
namespace chaselab::internal {
namespace {

/// Tells, row after row, how far the nearest wall of each column of cells is above or below.
class ColumnGaps {
public:
    explicit ColumnGaps(const WallGrid& grid)
        : grid_(grid), above_(grid.width(), -1), below_(grid.width(), -1) {}

    int gap(int column, int y) {
        int& below = below_[column];
        while (2 * below + 2 < y) {
            above_[column] = below;
            do {
                ++below;
            } while (!grid_.isWall(column, below));
        }
        return greater(lesser(2 * below - y, y - 2 * above_[column] - 2), 0);
    }

private:
    const WallGrid& grid_;
    std::vector<int> above_; ///< Rows of cells.
    std::vector<int> below_;
};

} // namespace

ClearPlaces::ClearPlaces(const WallMap& walls, double radius)
    : spacing_(walls.cell() / 2), rows_(2 * walls.grid().height() + 1) {
    const double reach = (walls.solidRadius(radius) - walls.slack()) / spacing_;
    const Point far = walls.size() / spacing_ - Point{reach, reach};
    if (reach > lesser(far.x, far.y)) {
        return;
    }
    const auto near = static_cast<int>(std::ceil(reach));
    // How far to each side a wall at each height blocks the row.
    std::vector<int> shadow(near);
    for (int gap = 0; gap < near; ++gap) {
        shadow[gap] = static_cast<int>(std::ceil(std::sqrt(reach * reach - gap * gap))) - 1;
    }
    ColumnGaps gaps(walls.grid());
    for (int y = near; y <= far.y; ++y) {
        std::vector<Run>& runs = rows_[y];
        int next = near; // The first point that no wall so far blocks, nor any after it.
        const auto block = [&](int first, int last) {
            while (!runs.empty() && runs.back().first >= first) {
                runs.pop_back();
            }
            if (!runs.empty()) {
                runs.back().last = lesser(runs.back().last, first - 1);
            }
            if (next < first) {
                runs.push_back({next, first - 1});
            }
            next = greater(next, last + 1);
        };
        for (int column = 0; column < walls.grid().width(); ++column) {
            if (const int gap = gaps.gap(column, y); gap < near) {
                block(2 * column - shadow[gap], 2 * column + 2 + shadow[gap]);
            }
        }
        block(static_cast<int>(far.x) + 1, 0);
        fitsSomewhere_ = fitsSomewhere_ || !runs.empty();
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
