#pragma once

#include "side/follower.h"
#include "world/shared_cache.h"

namespace chaselab::internal {

/// Shares spaces and graphs among the groups, states and simulations that have the same walls.
class SideGraphs {
public:
    /// `terrain` is one body's view of `world`.
    std::shared_ptr<const SideSpace> space(const World& world, const Terrain& terrain, double radius) const;
    std::shared_ptr<const SurfaceGraph> graph(const std::shared_ptr<const SideSpace>& space,
                                              const Gait& gait) const;

private:
    SharedCache<std::pair<const WallMap*, double>, SideSpace> spaces_;
    SharedCache<std::pair<const SideSpace*, std::array<double, 4>>, SurfaceGraph> graphs_;
};

/// How the bodies of one group, in one state, move under gravity.
struct Walker {
    std::shared_ptr<const SideSpace> space;
    std::shared_ptr<const SurfaceGraph> graph; ///< Null if they plan no paths.
    Gait gait;
    OnLedge onLedge = OnLedge::Fall;
    OnWall onWall = OnWall::Slide;

    /// Empty without a graph, or without a spot.
    std::optional<SideErrand> errandFor(const SideGoal& goal, double pace) const;

    /// One tick: along the graph if it has an errand, and otherwise as `controls` say. A planned flight is
    /// always finished. The result is that of moveBody().
    std::optional<double> step(SideBody& body, Controls controls, const SideErrand* errand,
                               double seconds) const;

    /// The one that it plans to take from its surface, or null.
    const Link* nextLink(const Footing& footing) const;
    /// Whether it holds on to the ground or a ladder.
    bool isGrounded(const SideBody& body) const;
    /// Whether it stands within `slack` px of where its errand ends.
    bool hasArrived(const SideBody& body, const SideErrand& errand, double slack) const;

    /// Where a body ends that a push moves along x. Nothing moves one that is on a planned flight.
    Point pushed(const SideBody& body, double by) const;
    /// The x at which it ends if a crowd adds `by`. A crowd pushes nobody off a ledge or onto ground that
    /// hurts, and spoils no run-up.
    double jostled(const SideBody& body, double by) const;
};

} // namespace chaselab::internal
