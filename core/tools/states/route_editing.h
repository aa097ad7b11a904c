#pragma once

#include <chaselab/scenario.h>

// Making routes and handing them out. scenario/references.h renames and removes them.
namespace chaselab::internal {

/// Who may have a route: a state of a group, or the group itself if it has no states.
struct RouteWalker {
    std::size_t group = 0;
    std::size_t state = 0;
};

/// "route", or else "route-2" and so on.
std::string freeRouteName(const Scenario& scenario);

/// Whether its behaviour follows a route. False if there is no such walker.
bool followsRoute(const Scenario& scenario, RouteWalker walker);
/// Its own route, or else its group's. Empty if it has none.
std::string routeOf(const Scenario& scenario, RouteWalker walker);

/// A loop without points. A walker that lacks a route to follow gets it.
void addRoute(Scenario& scenario, const std::string& name, RouteWalker walker);
/// Gives it the route, and a behaviour that follows one unless it has such.
void patrolRoute(Scenario& scenario, const std::string& name, RouteWalker walker);

} // namespace chaselab::internal
