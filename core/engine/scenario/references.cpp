#include "scenario/references.h"

#include "scenario/conditions.h"
#include "scenario/fields.h"
#include "scenario/names.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <utility>

namespace chaselab::internal {
namespace {

bool transitionNames(const Transition& transition, const std::string& state) {
    return transition.to == state ||
           std::ranges::count(statesMentionedIn(transition.when), state, &StateMention::state) > 0;
}

bool spawnsInState(const Group& child, const Group& parent, const std::string& state) {
    return child.spawn && child.spawn->from == parent.name && child.spawn->inState == state;
}

bool runsRule(const Group& group, const std::string& rule) {
    return std::ranges::count(group.states, rule, &EnemyState::behaviour) > 0;
}

void redirectSpawns(Scenario& scenario, const Group& parent, const std::string& from, const std::string& to) {
    for (Group& child : scenario.groups) {
        if (spawnsInState(child, parent, from)) {
            child.spawn.value().inState = to;
        }
    }
}

void redirectRoute(Scenario& scenario, const std::string& from, const std::string& to) {
    forEachGroupAndState(scenario,
                         [&](auto& walker) { walker.route = walker.route == from ? to : walker.route; });
}

} // namespace

std::vector<Reference> referencesToState(const Scenario& scenario, std::size_t group, std::size_t state) {
    const Group& owner = scenario.groups.at(group);
    const std::string& name = owner.states.at(state).name;
    std::vector<Reference> references;
    for (std::size_t other = 0; other < owner.states.size(); ++other) {
        const std::vector<Transition>& next = owner.states[other].next;
        for (std::size_t i = 0; i < next.size(); ++i) {
            if (other != state && transitionNames(next[i], name)) {
                references.push_back(
                    {statePrefix(group, other) + "next." + std::to_string(i),
                     "the arrow from " + inQuotes(owner.states[other].name) + " to " + inQuotes(next[i].to)});
            }
        }
    }
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        if (spawnsInState(scenario.groups[i], owner, name)) {
            references.push_back(
                {groupPrefix(i) + "spawn.in_state", "the spawning of " + inQuotes(scenario.groups[i].name)});
        }
    }
    return references;
}

std::vector<Reference> referencesToRoute(const Scenario& scenario, const std::string& route) {
    std::vector<Reference> references;
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        const Group& group = scenario.groups[i];
        if (group.route == route) {
            references.push_back({groupPrefix(i) + "route", "the group " + inQuotes(group.name)});
        }
        for (std::size_t state = 0; state < group.states.size(); ++state) {
            if (group.states[state].route == route) {
                references.push_back(
                    {statePrefix(i, state) + "route",
                     "the state " + inQuotes(group.states[state].name) + " of " + inQuotes(group.name)});
            }
        }
    }
    return references;
}

void redirectState(Scenario& scenario, std::size_t group, const std::string& from, const std::string& to) {
    Group& owner = scenario.groups.at(group);
    for (EnemyState& other : owner.states) {
        for (Transition& transition : other.next) {
            transition = {withStateRenamed(transition.when, from, to),
                          transition.to == from ? to : transition.to};
        }
    }
    for (auto& rule : scenario.rules) {
        const auto runsIt = [&rule](const Group& user) { return runsRule(user, rule.first); };
        if (runsIt(owner) && std::ranges::count_if(scenario.groups, runsIt) == 1) {
            rule.second = withStateRenamed(rule.second, from, to);
        }
    }
    redirectSpawns(scenario, owner, from, to);
}

void renameState(Scenario& scenario, std::size_t group, std::size_t state, const std::string& name) {
    checkName("state", name);
    changeIfValid(scenario, [&](Scenario& changed) {
        redirectState(changed, group, std::exchange(changed.groups.at(group).states.at(state).name, name),
                      name);
    });
}

void removeState(Scenario& scenario, std::size_t group, std::size_t state) {
    changeIfValid(scenario, [&](Scenario& changed) {
        Group& owner = changed.groups.at(group);
        const EnemyState removed = owner.states.at(state);
        owner.states.erase(owner.states.begin() + static_cast<std::ptrdiff_t>(state));
        for (EnemyState& other : owner.states) {
            std::erase_if(other.next,
                          [&](const Transition& way) { return transitionNames(way, removed.name); });
        }
        redirectSpawns(changed, owner, removed.name, "");
        if (owner.states.empty()) {
            owner.behaviour = removed.behaviour;
            owner.params = removed.params;
            owner.route = removed.route.empty() ? owner.route : removed.route;
        }
    });
}

void renameRoute(Scenario& scenario, const std::string& from, const std::string& to) {
    if (to != from && scenario.routes.contains(to)) {
        throw InputError("", "the name " + inQuotes(to) + " is already taken");
    }
    changeIfValid(scenario, [&](Scenario& changed) {
        changed.routes.erase(from);
        changed.routes[to] = scenario.routes.at(from);
        redirectRoute(changed, from, to);
    });
}

void removeRoute(Scenario& scenario, const std::string& route) {
    changeIfValid(scenario, [&](Scenario& changed) {
        changed.routes.erase(route);
        redirectRoute(changed, route, "");
    });
}

void redirectGroup(Group& group, const std::string& from, const std::string& to) {
    if (group.target && group.target->group == from) {
        group.target = to.empty() ? std::nullopt : std::optional(GroupTarget{to, group.target->pick});
    }
    if (group.spawn && group.spawn->from == from) {
        group.spawn->from = to;
        group.spawn->inState = to.empty() ? "" : group.spawn->inState;
    }
}

void renameGroup(Scenario& scenario, std::size_t group, const std::string& name) {
    changeIfValid(scenario, [&](Scenario& changed) {
        const std::string old = std::exchange(changed.groups.at(group).name, name);
        for (Group& other : changed.groups) {
            redirectGroup(other, old, name);
        }
    });
}

void removeGroup(Scenario& scenario, std::size_t group) {
    changeIfValid(scenario, [&](Scenario& changed) {
        for (Group& other : changed.groups) {
            redirectGroup(other, scenario.groups.at(group).name, "");
        }
        changed.groups.erase(changed.groups.begin() + static_cast<std::ptrdiff_t>(group));
    });
}

} // namespace chaselab::internal
