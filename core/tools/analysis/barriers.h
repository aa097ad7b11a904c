#pragma once

#include "nav/nav_grid.h"

#include <map>

// What walls allow, worked out from their shape with no run.
namespace chaselab::internal {

/// What keeps a body from touching the target.
enum class Barrier {
    None,
    Narrow, ///< A smaller body would get there.
    Sealed
};

/// Answers for a target that stands. Bodies in one room share the work.
class BarrierCheck {
public:
    /// `grids` belong to `walls`, and must outlive the check.
    BarrierCheck(std::shared_ptr<const WallMap> walls, const NavGrids& grids, Point target,
                 double targetRadius)
        : walls_(std::move(walls)), grids_(grids), target_(target), targetRadius_(targetRadius) {}

    Barrier barrierAt(Point place, double radius);
    /// The largest radius, below `radius`, with which a body gets from `place` to the target. Needs a
    /// barrier that is `Narrow`.
    double widestFit(Point place, double radius);

private:
    bool reaches(Point place, double radius);
    /// Every opening is at least a cell wide, so all bodies no wider than that pass the same ones.
    double slimRadius(double radius) const { return lesser(radius, walls_->cell() / 2); }

    std::shared_ptr<const WallMap> walls_;
    const NavGrids& grids_;
    Point target_;
    double targetRadius_;
    std::map<std::pair<double, std::uint32_t>, double>
        nearest_; ///< px from the target, by radius and region.
};

} // namespace chaselab::internal
