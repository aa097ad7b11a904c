#include "states/route_editing.h"

#include "behaviours/behaviour.h"

namespace chaselab::internal {

std::string freeRouteName(const Scenario& scenario) {
    std::string name = "route";
    for (int number = 2; scenario.routes.contains(name); ++number) {
        name = "route-" + std::to_string(number);
    }
    return name;
}

bool followsRoute(const Scenario& scenario, RouteWalker walker) {
    return walker.group < scenario.groups.size() && behavioursOf(scenario, scenario.groups[walker.group])
                                                        .at(walker.state)
                                                        ->rule->callsNative(lang::Native::RoutePoint);
}

std::string routeOf(const Scenario& scenario, RouteWalker walker) {
    if (walker.group >= scenario.groups.size()) {
        return {};
    }
    const Group& group = scenario.groups[walker.group];
    const bool hasOwn = !group.states.empty() && !group.states.at(walker.state).route.empty();
    return hasOwn ? group.states[walker.state].route : group.route;
}

void addRoute(Scenario& scenario, const std::string& name, RouteWalker walker) {
    scenario.routes[name].loop = true;
    if (followsRoute(scenario, walker) && routeOf(scenario, walker).empty()) {
        patrolRoute(scenario, name, walker);
    }
}

void patrolRoute(Scenario& scenario, const std::string& name, RouteWalker walker) {
    const auto give = [&name, follows = followsRoute(scenario, walker)](auto& owner) {
        owner.route = name;
        if (!follows) {
            owner.behaviour = "patrol";
            owner.params.clear();
        }
    };
    Group& group = scenario.groups.at(walker.group);
    if (group.states.empty()) {
        group.routes.clear();
    }
    group.states.empty() ? give(group) : give(group.states.at(walker.state));
}

} // namespace chaselab::internal
