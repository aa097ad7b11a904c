#pragma once

#include "side/side_motion.h"
#include "side/surface_graph.h"

// Takes a body along the graph of surfaces. It leaves the ground only on a flight that has been rehearsed.
namespace chaselab::internal {

struct SideErrand {
    SideGoal goal;
    std::uint32_t key = 0; ///< The graph's, for the goal.
    double pace = 0;       ///< px/s on the ground.
};

/// Whether the body is part of the way along one of this graph's links, where it was left.
bool isOnLinkOf(const SurfaceGraph& graph, const SideBody& body);

/// The x at which a plan without a link ends.
double restingPlace(const SurfaceGraph& graph, const Footing& footing, const SideErrand& errand);

/// The velocity to ask for over the next `seconds`, so as to stop at x.
double velocityToRest(const Gait& gait, Run run, double x, double pace, double seconds);

/// Moves a body that stands or is on a link. Without an errand it only finishes the link.
void followGraph(const SurfaceGraph& graph, SideBody& body, const SideErrand* errand, double seconds);

} // namespace chaselab::internal
