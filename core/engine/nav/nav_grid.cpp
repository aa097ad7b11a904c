#include "nav/nav_grid.h"

#include "world/clear_places.h"

#include <limits>

namespace chaselab::internal {
namespace {

/// Past this many cells, nodes half a cell apart would take too much memory.
constexpr std::size_t mostCellsToHalve = std::size_t{2048} * 2048;

bool isWiderThanACell(const WallMap& walls, double radius) {
    return radius - walls.slack() > walls.cell() / 2;
}

} // namespace

NavGrid::NavGrid(std::shared_ptr<const WallMap> walls, double radius)
    : walls_(std::move(walls)), radius_(radius),
      halfCells_(isWiderThanACell(*walls_, radius) && walls_->grid().cells().size() <= mostCellsToHalve),
      spacing_(walls_->cell() / (halfCells_ ? 2 : 1)), origin_(halfCells_ ? 0 : spacing_ / 2),
      width_(halfCells_ ? 2 * walls_->grid().width() + 1 : walls_->grid().width()),
      height_(halfCells_ ? 2 * walls_->grid().height() + 1 : walls_->grid().height()) {
    for (int move = 0; move < moveCount; ++move) {
        offsets_[move] = moveY[move] * width_ + moveX[move];
    }
    std::vector<std::uint8_t> open(static_cast<std::size_t>(width_) * height_);
    if (isWiderThanACell(*walls_, radius)) {
        openClearPlaces(open);
    } else {
        openFloorCells(open);
    }
    if (halfCells_) {
        openSlantedGaps(open);
    }
    findMoves(open);
    findRegions(open);
}

void NavGrid::openFloorCells(std::vector<std::uint8_t>& open) const {
    const std::span<const std::uint8_t> cells = walls_->grid().cells();
    // The border can cut the grid short.
    const double margin = walls_->solidRadius(radius_) - walls_->slack() + origin_;
    const auto count = [&](double side) {
        return static_cast<int>(std::floor((side - margin) / spacing_)) + 1;
    };
    const int columns = lesser(count(walls_->size().x), width_);
    for (int row = 0; row < lesser(count(walls_->size().y), height_); ++row) {
        for (NavNode node = row * width_; node < row * width_ + columns; ++node) {
            open[node] = cells[node] == 0 ? 1 : 0;
        }
    }
}

void NavGrid::openClearPlaces(std::vector<std::uint8_t>& open) const {
    const ClearPlaces places(*walls_, radius_);
    const int shift = halfCells_ ? 0 : 1; // Cell centres are the odd ones among its points.
    for (int row = 0; row < height_; ++row) {
        for (const ClearPlaces::Run& run : places.rows()[(row << shift) + shift]) {
            for (int x = run.first | shift; x <= run.last; x += 1 + shift) {
                open[row * width_ + (x >> shift)] = 1;
            }
        }
    }
}

/// Between two corners that face each other at a slant, the only way through may run between the nodes.
void NavGrid::openSlantedGaps(std::vector<std::uint8_t>& open) {
    const WallGrid& grid = walls_->grid();
    const double reach = (radius_ - walls_->slack()) / spacing_;
    if (2 * reach > lesser(width_, height_)) {
        return;
    }
    // In cells, from one corner to the other, for the gaps that are only just wide enough.
    std::vector<std::array<int, 2>> spans;
    for (int down = 1; down < reach + 1; ++down) {
        const auto least = static_cast<int>(std::ceil(std::sqrt(greater(reach * reach - down * down, 1))));
        for (int across = least; across * across + down * down < (reach + 1) * (reach + 1); ++across) {
            spans.push_back({across, down});
        }
    }
    const auto juts = [&grid](int column, int row, int x, int y) {
        return grid.contains(column, row) && grid.isWall(column, row) && !grid.isWall(column + x, row) &&
               !grid.isWall(column, row + y);
    };
    walls_->forEachWallIn({}, walls_->size(), [&](int column, int row) {
        for (const int side : {-1, 1}) {
            if (!juts(column, row, side, 1)) {
                continue;
            }
            for (const auto& [across, down] : spans) {
                if (juts(column + side * (across + 1), row + down + 1, -side, -1)) {
                    const Point middle{2.0 * column + 1 + side * (across + 1), 2.0 * row + 2 + down};
                    const Point through = directionOr(Point{1.0 * down, -1.0 * side * across}, {});
                    openGap(middle * spacing_, through, open);
                    openGap(middle * spacing_, -through, open);
                }
            }
        }
    });
}

/// Opens a staircase of nodes along the gap's centre line, for as long as the disc fits on that line.
void NavGrid::openGap(Point middle, Point through, std::vector<std::uint8_t>& open) {
    Point stair; // From the middle.
    const Point stepX{std::copysign(spacing_, through.x), 0};
    const Point stepY{0, std::copysign(spacing_, through.y)};
    // By this distance, the gap has widened by more than the nodes' spacing on each side.
    const double widened = std::sqrt(2 * radius_ * spacing_) + spacing_;
    while (dot(stair, through) <= widened) {
        const Point onLine = middle + through * dot(stair, through);
        if (!walls_->isClear(onLine, radius_)) {
            return;
        }
        if (const NavNode node = nodeAt(middle + stair); open[node] == 0) {
            open[node] = 1;
            nudged_[node] = onLine;
        }
        const bool xIsNearer =
            std::abs(cross(through, stair + stepX)) < std::abs(cross(through, stair + stepY));
        stair = stair + (xIsNearer ? stepX : stepY);
    }
}

void NavGrid::findMoves(const std::vector<std::uint8_t>& open) {
    moves_.resize(open.size());
    // Three rows, each with a closed node at either end.
    std::array<std::vector<std::uint8_t>, 3> rows;
    rows.fill(std::vector<std::uint8_t>(width_ + 2));
    for (int row = -1; row < height_; ++row) {
        std::rotate(rows.begin(), rows.begin() + 1, rows.end());
        if (row + 1 < height_) {
            std::copy_n(&open[static_cast<std::size_t>(row + 1) * width_], width_, rows[2].begin() + 1);
        } else {
            std::ranges::fill(rows[2], 0);
        }
        const std::uint8_t* above = rows[0].data() + 1;
        const std::uint8_t* here = rows[1].data() + 1;
        const std::uint8_t* below = rows[2].data() + 1;
        std::uint8_t* out = &moves_[static_cast<std::size_t>(greater(row, 0)) * width_];
        for (int x = 0, end = width_; x < end; ++x) {
            const int right = here[x + 1];
            const int left = here[x - 1];
            out[x] =
                here[x] * (right | below[x] << 1 | left << 2 | above[x] << 3 |
                           (right & below[x] & below[x + 1]) << 4 | (left & below[x] & below[x - 1]) << 5 |
                           (left & above[x] & above[x - 1]) << 6 | (right & above[x] & above[x + 1]) << 7);
        }
    }
}

void NavGrid::findRegions(const std::vector<std::uint8_t>& open) {
    regions_.resize(open.size());
    rimEnds_ = {0};
    std::vector<NavNode> waiting;
    const auto allows = [this](NavNode node, int move) { return (moves_[node] >> move & 1) != 0; };
    for (NavNode seed = 0; seed < std::ssize(open); ++seed) {
        if (open[seed] == 0 || regions_[seed] != 0) {
            continue;
        }
        // Fills a row's run at a time, and notes one node of each run above and below it.
        for (waiting = {seed}; !waiting.empty();) {
            NavNode node = waiting.back();
            waiting.pop_back();
            while (regions_[node] == 0 && allows(node, 2)) {
                --node;
            }
            for (bool more = regions_[node] == 0; more; more = allows(node++, 0)) {
                regions_[node] = static_cast<std::uint32_t>(rimEnds_.size());
                if (moves_[node] == 0xff) {
                    continue;
                }
                rims_.push_back(node);
                for (const auto& [move, backward] : {std::array{1, 5}, std::array{3, 6}}) {
                    if (allows(node, move) && !allows(node, backward)) {
                        waiting.push_back(node + offsets_[move]);
                    }
                }
            }
        }
        rimEnds_.push_back(rims_.size());
    }
}

Point NavGrid::place(NavNode node) const {
    if (!nudged_.empty()) {
        if (const auto found = nudged_.find(node); found != nudged_.end()) {
            return found->second;
        }
    }
    const int row = node / width_;
    return {origin_ + (node - row * width_) * spacing_, origin_ + row * spacing_};
}

NavNode NavGrid::nodeAt(Point point) const {
    const auto index = [this](double at, int count) {
        return static_cast<int>(clamped((at - origin_) / spacing_ + 0.5, 0, count - 1));
    };
    return index(point.y, height_) * width_ + index(point.x, width_);
}

std::optional<NavNode> NavGrid::entryFrom(Point point) const {
    if (const NavNode own = nodeAt(point); regions_[own] != 0) {
        return own;
    }
    std::optional<NavNode> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (int move = 0; move < moveCount; ++move) {
        const NavNode node = nodeAt(point + Point{moveX[move] * spacing_, moveY[move] * spacing_});
        if (const double distance = lengthSquared(place(node) - point);
            regions_[node] != 0 && distance < least) {
            least = distance;
            nearest = node;
        }
    }
    return nearest;
}

NavNode NavGrid::nearestIn(std::uint32_t region, Point point) const {
    if (const NavNode own = nodeAt(point); regions_[own] == region) {
        return own;
    }
    return *std::ranges::min_element(rims_.begin() + static_cast<std::ptrdiff_t>(rimEnds_[region - 1]),
                                     rims_.begin() + static_cast<std::ptrdiff_t>(rimEnds_[region]), {},
                                     [&](NavNode node) { return lengthSquared(place(node) - point); });
}

Point NavGrid::lastPlace(NavNode node, Point goal) const {
    const Point from = place(node);
    const std::optional<WallHit> hit = walls_->firstHit(from, goal - from, radius_);
    if (!hit) {
        return goal;
    }
    const Point nearest = walls_->approach(from, goal, radius_);
    return hasClearWay(from, nearest) ? nearest : from + (goal - from) * hit->share;
}

} // namespace chaselab::internal
