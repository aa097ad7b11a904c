#pragma once

#include "analysis/findings.h"
#include "analysis/quarry.h"
#include "nav/nav_grid.h"

#include <map>

// What a level allows, worked out from its shape with no run.
namespace chaselab::internal {

/// Answers for the bodies of one group, and a quarry that stands. Bodies in one room share the work.
class BarrierCheck {
public:
    /// The engine must outlive the check, and stay as it is.
    BarrierCheck(const Engine& engine, const Body& body, double radius);

    Barrier barrierAt(Point place, const Quarry& quarry);
    /// For a barrier that is `Narrow`: the largest radius with which a body gets from `place` to the quarry.
    std::optional<double> widestFit(Point place, const Quarry& quarry);

private:
    /// The walls that are left when the first `lifted` suspects are out of the way.
    const std::shared_ptr<const WallMap>& wallsWithout(std::size_t lifted);
    bool reaches(Point place, const Quarry& quarry, double radius, std::size_t lifted = 0);
    /// Every opening is at least a cell wide, so all bodies no wider than that pass the same ones.
    double slimRadius() const { return lesser(radius_, engine_.scenario().world.walls.cell() / 2); }

    const Engine& engine_;
    Body body_;
    double radius_;
    std::vector<Barrier> suspects_; ///< The shut doors, and then the kinds besides wall that stop the body.
    std::map<std::size_t, std::shared_ptr<const WallMap>> walls_;
    /// px from the quarry, by the suspects lifted, radius, region and the quarry's place.
    std::map<std::tuple<std::size_t, double, std::uint32_t, double, double>, double> nearest_;
};

/// A body that passes all that the group passes in any of its states.
Body mostMobileBody(const Group& group);

/// Why the way is barred, such as "it cannot cross water".
std::string describeBarrier(const Barrier& barrier, const World& world, bool doorHasOpened);

/// What a body at `place` has run into: "a wall", "water" or `the door "gate"`.
std::string nameOfNearestWall(const World& world, const WallMap& walls, Point place, double range);

} // namespace chaselab::internal
