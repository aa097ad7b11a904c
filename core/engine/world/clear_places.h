#pragma once

#include "world/wall_map.h"

namespace chaselab::internal {

/// Where a disc of one radius fits, among points half a cell apart. The middle of every gap between
/// two walls is such a point, so none that the disc fits is missed.
class ClearPlaces {
public:
    /// Neighbouring clear points of one row, both ends included.
    struct Run {
        int first = 0;
        int last = 0;
    };

    ClearPlaces(const WallMap& walls, double radius);

    /// Point (i, j) lies at (i, j) times this.
    double spacing() const { return spacing_; }
    /// The runs of each row, from left to right.
    const std::vector<std::vector<Run>>& rows() const { return rows_; }
    /// Empty if the disc fits nowhere.
    std::optional<Point> nearest(Point point) const;

private:
    double spacing_;
    std::vector<std::vector<Run>> rows_;
    bool fitsSomewhere_ = false;
};

} // namespace chaselab::internal
