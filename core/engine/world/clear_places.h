#pragma once

#include "world/bit_rows.h"
#include "world/wall_map.h"

namespace chaselab::internal {

/// Where a disc of one radius fits, among points half a cell apart from (0,0). The middle of every gap
/// between two walls is such a point, so none that the disc fits is missed.
BitRows clearPoints(const WallMap& walls, double radius);

/// The largest radius that has the same clear points, and so passes the same gaps. The walls' corners lie on
/// a grid, so gaps come in few widths.
double widestAlike(const WallMap& walls, double radius);

/// Finds the nearest of the clear points.
class ClearPlaces {
public:
    ClearPlaces(const WallMap& walls, double radius);

    /// Empty if the disc fits nowhere.
    std::optional<Point> nearest(Point point) const;

private:
    /// Neighbouring clear points of one row, both ends included.
    struct Run {
        int first = 0;
        int last = 0;
    };

    double spacing_;
    std::vector<std::vector<Run>> rows_;
    bool fitsSomewhere_ = false;
};

} // namespace chaselab::internal
