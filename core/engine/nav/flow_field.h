#pragma once

#include "nav/route.h"

namespace chaselab::internal {

/// The way to one goal from everywhere. From a region that does not hold the goal, it leads to that
/// region's nearest place. Immutable.
class FlowField {
public:
    FlowField(std::shared_ptr<const NavGrid> grid, Point goal);

    const NavGrid& grid() const { return *grid_; }
    Point goal() const { return goal_; }
    std::size_t bytes() const { return steps_.size(); }

    /// The next node on the way. Where the way ends, and where the disc does not fit, it is `node` itself.
    NavNode next(NavNode node) const {
        return steps_[node] == noStep ? node : node - grid_->offsets()[steps_[node]];
    }

    /// The furthest place on the way that a disc at `from` can go straight to. `goal` is where the goal is
    /// by now. Empty if the disc is off the grid.
    std::optional<Waypoint> waypointFrom(Point from, Point goal) const;

private:
    static constexpr std::uint8_t noStep = 0xff;

    std::shared_ptr<const NavGrid> grid_;
    Point goal_;
    std::vector<std::uint8_t> steps_; ///< The move by which the spreading wave reached each node.
};

} // namespace chaselab::internal
