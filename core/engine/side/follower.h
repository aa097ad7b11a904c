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

/// For a standing body: brings its plan up to date, and returns the velocity along x that it would like.
double planLeg(const SurfaceGraph& graph, SideBody& body, const SideErrand& errand, double seconds);

/// Moves a body that stands or is on a link. Without an errand it only finishes the link. `jostle` is what a
/// crowd would add to its run: it may slow a body on its way to a link, but never turns it back.
void followGraph(const SurfaceGraph& graph, SideBody& body, const SideErrand* errand, double jostle, double seconds);

} // namespace chaselab::internal
