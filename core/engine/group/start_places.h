#pragma once

#include "group/group_state.h"

// Where chasers appear. A place never depends on the other chasers.
namespace chaselab::internal {

/// Tells whether a new body could ever get to the target from a place. Any door may yet open.
class WayToTarget {
public:
    WayToTarget(const GroupSetting& setting, Point target);

    bool leadsFrom(Point place) const {
        return !grid_ || grid_->leadsTo(place, target_, reach_) || grid_->hasClearWay(place, target_);
    }

private:
    std::shared_ptr<const NavGrid> grid_; ///< Null without walls, and in a side view.
    Point target_;
    double reach_;
};

/// Random places are clear of walls, and have a way to the target, if such a one is found.
class StartPlaces {
public:
    /// `setting` must outlive it.
    StartPlaces(const GroupSetting& setting, Point target);
    /// For those that start with the run, wherever the target has got to since.
    explicit StartPlaces(const GroupSetting& setting);

    /// One of the group's own positions, or else a random place in its area.
    Point of(std::size_t chaser, RandomStream stream = RandomStream::Start, std::uint64_t round = 0) const;
    /// A random place anywhere in the world.
    Point scattered(std::size_t chaser, std::uint64_t round) const;

private:
    Point drawn(const Start& start, RandomStream stream, std::size_t chaser, std::uint64_t round) const;

    const GroupSetting& setting_;
    std::optional<WayToTarget> way_; ///< Only for a group that is after the target.
};

/// For one that appears during the run.
Point startPlace(const GroupSetting& setting, RandomStream stream, std::size_t chaser, std::uint64_t round);

/// The facing that goes with a chaser's listed position, if there is one.
std::optional<double> startFacing(const Start& start, std::size_t chaser);

} // namespace chaselab::internal
