#include "side/surface_routes.h"

#include <queue>

namespace chaselab::internal {
namespace {

constexpr double costOfMiss = 1000; ///< For each pixel by which it ends short of a goal that it cannot reach.
constexpr double worthOfFlight = 2; ///< For each pixel by which it ends further from what it flees.
constexpr double costOfDanger = 1e7;

/// Seconds that are added to a link, so that a body walks or keeps to its ladder where that is about as
/// quick.
double effortOf(const Link& link, const SideSpace& space) {
    return link.gateCount == 0 ? 1e-4 : space.surfaces()[link.from].rung ? 0.5 : 0.1;
}

} // namespace

SurfaceRoutes::SurfaceRoutes(const SurfaceGraph& graph, const SideGoal& goal)
    : graph_(graph), goal_(goal), exits_(graph.links().all.size()),
      arrives_(graph.space().surfaces().size()) {
    if (!goal.flees && !graph.space().surfaces()[goal.spot.surface].hurts) {
        search({&goal.spot.surface, 1}, false);
    }
    Recycled<std::uint32_t> rest;
    for (std::uint32_t surface = 0; surface < arrives_.size(); ++surface) {
        if (!arrives_[surface]) {
            rest.push_back(surface);
        }
    }
    search(rest, true);
}

std::array<SurfaceRoutes::Exit, 2> SurfaceRoutes::staysOn(std::uint32_t index) const {
    const Surface& surface = graph_.space().surfaces()[index];
    const Point goal{goal_.spot.x, graph_.space().surfaces()[goal_.spot.surface].y};
    if (index == goal_.spot.surface && !goal_.flees && !surface.hurts) {
        return {Exit{0, goal.x}, Exit{}};
    }
    const Stretch room = surface.inset(graph_.space().radius());
    const auto stayAt = [&](double x, double weight) {
        return Exit{
            weight * length(Point{x, surface.y} - goal) + (surface.hurts ? costOfDanger * costOfMiss : 0), x};
    };
    if (goal_.flees) {
        return {stayAt(room.low, -worthOfFlight), stayAt(room.high, -worthOfFlight)};
    }
    return {stayAt(room.nearest(goal.x), costOfMiss), Exit{}};
}

double SurfaceRoutes::walkCost(std::uint32_t surface, double from, double to, double goalX) const {
    const bool nearsThreat = goal_.flees && surface == goal_.spot.surface &&
                             (to - from) * (goalX - from) > 0 &&
                             2 * std::abs(to - from) > std::abs(goalX - from);
    return std::abs(to - from) * graph_.space().surfaces()[surface].toll + (nearsThreat ? costOfDanger : 0);
}

// Dijkstra's search, backward from the places where a way may end.
void SurfaceRoutes::search(std::span<const std::uint32_t> ends, bool isLastResort) {
    const std::vector<Link>& links = graph_.links().all;
    using Waiting = std::pair<double, std::uint32_t>;
    std::priority_queue<Waiting, Recycled<Waiting>, std::greater<>> queue;
    const auto offer = [&](std::uint32_t surface, const Exit& exit) {
        arrives_[surface] = !isLastResort;
        for (const std::uint32_t index : graph_.linksInto(surface)) {
            const Link& link = links[index];
            if (exits_[index].cost <= exit.cost || (isLastResort && !goal_.flees && !graph_.canUndo(link) &&
                                                    !graph_.space().surfaces()[link.from].hurts)) {
                continue;
            }
            const double x = link.takeOff.nearest(exit.x - link.carry);
            const double seconds = link.seconds + effortOf(link, graph_.space());
            const double cost = exit.cost + walkCost(surface, x + link.carry, exit.x, goal_.spot.x) +
                                seconds * graph_.gait().speed;
            if (cost < exits_[index].cost && !(isLastResort && arrives_[link.from])) {
                exits_[index] = {cost, x, exit.x};
                queue.emplace(cost, index);
            }
        }
    };
    for (const std::uint32_t surface : ends) {
        for (const Exit& stay : staysOn(surface)) {
            offer(surface, stay);
        }
    }
    while (!queue.empty()) {
        const auto [cost, index] = queue.top();
        queue.pop();
        if (cost == exits_[index].cost) {
            offer(links[index].from, Exit(exits_[index]));
        }
    }
}

SideLeg SurfaceRoutes::legFrom(Spot from, double goalX) const {
    SideLeg best{.x = from.x, .arrives = arrives_[from.surface]};
    double least = unbounded;
    const auto consider = [&](std::uint32_t link, const Exit& exit) {
        if (const double cost = exit.cost + walkCost(from.surface, from.x, exit.x, goalX); cost < least) {
            least = cost;
            best = {link, exit.x, exit.then, best.arrives};
        }
    };
    if (!best.arrives || from.surface == goal_.spot.surface) {
        for (const Exit& stay : staysOn(from.surface)) {
            consider(noIndex, stay);
        }
        if (best.arrives) {
            return best;
        }
    }
    const Links& links = graph_.links();
    for (std::uint32_t link = links.first[from.surface]; link < links.first[from.surface + 1]; ++link) {
        consider(link, exits_[link]);
    }
    return best;
}

} // namespace chaselab::internal
