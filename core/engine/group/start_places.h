#pragma once

#include "group/group_state.h"

// Where chasers appear. A place depends only on the seed, the group's layout, the chaser and the round.
namespace chaselab::internal {

/// Tells whether a new body could ever get to the target from a place. Any door may yet open.
class WayToTarget {
public:
    WayToTarget(const GroupSetting& setting, Point target);

    bool leadsFrom(Point place) const {
        return !grid_ || grid_->hasClearWay(place, target_) || grid_->leadsTo(place, target_, reach_);
    }

private:
    std::shared_ptr<const NavGrid> grid_; ///< Null without walls, and in a side view.
    Point target_;
    double reach_;
};

/// One of the group's own positions, or else a random place in its area, clear of walls if one is found.
Point startPlace(const GroupSetting& setting, RandomStream stream, std::size_t chaser, std::uint64_t round);

/// Where a chaser is put when the run starts.
Point firstPlace(const Scenario& scenario, std::size_t group, const Terrain& terrain, std::size_t chaser);
/// The facing that goes with a chaser's listed position, if there is one.
std::optional<double> startFacing(const Start& start, std::size_t chaser);

/// A random place anywhere in the world.
Point scatterPlace(const GroupSetting& setting, std::size_t chaser, std::uint64_t round);

} // namespace chaselab::internal
