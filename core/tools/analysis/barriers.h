#pragma once

#include "analysis/quarry.h"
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

/// Answers for bodies of one radius, and a quarry that stands. Bodies in one room share the work.
class BarrierCheck {
public:
    /// `grids` belong to `walls`, and must outlive the check.
    BarrierCheck(std::shared_ptr<const WallMap> walls, const NavGrids& grids, double radius)
        : walls_(std::move(walls)), grids_(grids), radius_(radius) {}

    Barrier barrierAt(Point place, const Quarry& quarry);
    /// For a barrier that is `Narrow`: the largest radius with which a body gets from `place` to the quarry.
    std::optional<double> widestFit(Point place, const Quarry& quarry);

private:
    bool reaches(Point place, const Quarry& quarry, double radius);
    /// Every opening is at least a cell wide, so all bodies no wider than that pass the same ones.
    double slimRadius() const { return lesser(radius_, walls_->cell() / 2); }

    std::shared_ptr<const WallMap> walls_;
    const NavGrids& grids_;
    double radius_;
    /// px from the quarry, by radius, region and the quarry's place.
    std::map<std::tuple<double, std::uint32_t, double, double>, double> nearest_;
};

} // namespace chaselab::internal
