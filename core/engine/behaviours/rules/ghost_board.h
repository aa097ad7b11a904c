#pragma once

#include "behaviours/steering.h"
#include "world/wall_map.h"

namespace chaselab::internal {

/// The cells that ghosts walk: those of the walls, or an endless empty grid. A cell is a Point of whole
/// numbers.
class GhostBoard {
public:
    /// In the order that breaks ties: up, left, down, right.
    static constexpr std::array<Point, 4> directions{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

    static int directionNearest(Point vector) {
        if (std::abs(vector.y) >= std::abs(vector.x)) {
            return vector.y < 0 ? 0 : 2;
        }
        return vector.x < 0 ? 1 : 3;
    }

    GhostBoard(const Situation& now, double openCell)
        : walls_(now.walls), cell_(walls_ != nullptr ? walls_->cell() : openCell), radius_(now.radius) {}

    double cell() const { return cell_; }
    Point cellAt(Vec2 place) const { return {std::floor(place.x / cell_), std::floor(place.y / cell_)}; }
    Vec2 centre(Point cell) const { return toVec2((cell + Point{0.5, 0.5}) * cell_); }

    /// A corner of the maze; in the open, of a square round the cell `middle`.
    Point corner(bool right, bool bottom, Point middle) const {
        if (walls_ == nullptr) {
            constexpr double away = 10;
            return middle + Point{right ? away : -away, bottom ? away : -away};
        }
        return {right ? walls_->grid().width() - 1.0 : 0, bottom ? walls_->grid().height() - 1.0 : 0};
    }

    bool hasClearWay(Vec2 from, Vec2 to) const {
        return walls_ == nullptr || walls_->hasClearWay(toPoint(from), toPoint(to), radius_);
    }

    /// The direction out of `cell` for a ghost that came in along `arriving` (negative: none). It goes back
    /// only out of a dead end. Empty if it fits in no neighbour.
    std::optional<int> turn(Point cell, int arriving, Point target) const {
        const int back = arriving < 0 ? -1 : (arriving + 2) % 4;
        const auto distance = [&](int direction) {
            return lengthSquared(cell + directions[direction] - target);
        };
        std::optional<int> best;
        for (int direction = 0; direction < 4; ++direction) {
            if (direction != back && (!best || distance(direction) < distance(*best)) &&
                fits(cell + directions[direction])) {
                best = direction;
            }
        }
        return best || back < 0 || !fits(cell + directions[back]) ? best : back;
    }

private:
    bool fits(Point cell) const {
        return walls_ == nullptr || walls_->isClear(toPoint(centre(cell)), radius_);
    }

    const WallMap* walls_;
    double cell_;
    double radius_;
};

} // namespace chaselab::internal
