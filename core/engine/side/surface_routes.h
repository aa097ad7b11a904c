#pragma once

#include "parallel/recycled.h"
#include "side/surface_graph.h"

namespace chaselab::internal {

/// The best way from everywhere to one goal, or away from it. Costs are pixels of running. Each leg lowers
/// the cost that is left, so a body that follows them never goes round in a circle.
class SurfaceRoutes {
public:
    /// The graph must outlive it.
    SurfaceRoutes(const SurfaceGraph& graph, const SideGoal& goal);

    /// `goalX` is where on its surface the goal is by now.
    SideLeg legFrom(Spot from, double goalX) const;

private:
    /// A point of a surface, and the cost of going on from there.
    struct Exit {
        double cost = unbounded;
        double x = 0;
        double then = 0;
    };

    /// The two ends of a surface for one that flees, and otherwise its nearest point to the goal.
    std::array<Exit, 2> staysOn(std::uint32_t index) const;
    double walkCost(std::uint32_t surface, double from, double to, double goalX) const;
    void search(std::span<const std::uint32_t> ends, bool isLastResort);

    const SurfaceGraph& graph_;
    SideGoal goal_;
    Recycled<Exit> exits_;   ///< By link.
    Recycled<bool> arrives_; ///< By surface.
};

} // namespace chaselab::internal
