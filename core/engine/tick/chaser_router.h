#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// One chaser's dealings with the walls during a tick. It sets the chaser's route mode and waypoint.
class ChaserRouter {
public:
    ChaserRouter(const Situation& tick, WayColumns& columns, std::size_t index, lang::Purpose purpose,
                 Vec2 goal, float pace);

    /// `facing` is the way that its own steering would take it.
    void decide(Vec2 facing, Tally& tally);
    /// For a chaser whose decision must wait: keeps it moving at the cost of one look-up.
    void makeDo(Vec2 facing);

private:
    void decideEscape(Tally& tally);
    bool isSafeAlone(Vec2 facing) const;
    double wayToGoal() const;
    void dropRoute();
    bool mayPlan(const Tally& tally) const;
    /// Moves on to the furthest corner in view. False if the route is out of view.
    bool followCorners(RouteProgress& progress) const;
    std::optional<Waypoint> alongOwnRoute(Tally& tally);
    void settle(RouteMode mode);

    const Situation& tick_;
    const Wayfinding& ways_;
    const Chasers& chasers_;
    WayColumns& own_;
    std::size_t index_;
    lang::Purpose purpose_;
    Point position_;
    Point goal_;
    double pace_;
    bool isForTarget_;      ///< The goal is the place that the group's field leads to.
    bool hasField_ = false; ///< There is one that leads to the goal, or near it.
};

} // namespace chaselab::internal
