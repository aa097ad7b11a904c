#include "scenario/references.h"

#include "behaviours/behaviour.h"
#include "lang/lexer.h"
#include "scenario/conditions.h"
#include "scenario/fields.h"
#include "scenario/names.h"
#include "scenario/texts.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <utility>

namespace chaselab::internal {
namespace {

bool transitionNames(const Transition& transition, const std::string& state) {
    return transition.to == state || mentions(transition.when, Named::State, state);
}

/// Makes the group's conditions and actions name `to` for `from`. With an empty `to`, the transitions whose
/// conditions name it go, and so do the statements that name it.
void redirectTexts(Group& group, Named what, const std::string& from, const std::string& to) {
    const auto redirectAction = [&](std::string& action) {
        if (!to.empty()) {
            action = withRenamed(action, what, from, to);
        } else if (mentions(action, what, from)) {
            std::vector<std::string> statements = statementsIn(action);
            std::erase_if(statements, [&](const std::string& each) { return mentions(each, what, from); });
            action = joined(statements, "\n");
        }
    };
    const auto redirectTransitions = [&](std::vector<Transition>& next) {
        std::erase_if(next, [&](const Transition& way) {
            return to.empty() &&
                   (what == Named::State ? transitionNames(way, from) : mentions(way.when, what, from));
        });
        for (Transition& way : next) {
            way.when = withRenamed(way.when, what, from, to);
            way.to = what == Named::State && way.to == from ? to : way.to;
            redirectAction(way.action);
        }
    };
    redirectTransitions(group.next);
    for (EnemyState& state : group.states) {
        redirectAction(state.enter);
        redirectTransitions(state.next);
    }
}

/// Likewise for the texts that belong to no group. A rule is the user's own code, so nothing is cut from it.
void redirectSharedTexts(Scenario& scenario, Named what, const std::string& from, const std::string& to) {
    forEachText(scenario, [&](const TextPlace& place, std::string& text) {
        if (place.code == Code::ScenarioCondition && mentions(text, what, from)) {
            text = to.empty() ? "" : withRenamed(text, what, from, to);
        }
    });
    for (auto& [name, text] : scenario.rules) {
        const auto runsIt = [&id = name](const Group& group) { return runsRule(group, id); };
        if (!to.empty()) {
            text = withRenamed(text, what, from, to);
        } else if (mentions(text, what, from) && std::ranges::any_of(scenario.groups, runsIt)) {
            throw InputError("", "the rule " + inQuotes(name) + " still names " + inQuotes(from) +
                                     "; change the rule first");
        }
    }
}

void redirectInList(std::vector<std::string>& names, const std::string& from, const std::string& to) {
    std::ranges::replace(names, from, to);
    std::erase(names, "");
}

void redirectPrey(std::optional<GroupTarget>& prey, const std::string& from, const std::string& to) {
    if (!prey || prey->group.empty()) {
        return;
    }
    std::vector<std::string> names = prey->others;
    names.insert(names.begin(), prey->group);
    redirectInList(names, from, to);
    prey = names.empty()
               ? std::nullopt
               : std::optional(GroupTarget{names.front(), prey->pick, {names.begin() + 1, names.end()}});
}

void redirectGoals(Motion& motion, const std::string& from, const std::string& to) {
    for (PlayerGoal& goal : motion.goals) {
        goal.group = goal.group == from ? to : goal.group;
    }
    std::erase_if(motion.goals,
                  [](const PlayerGoal& goal) { return goal.kind != GoalKind::Reach && goal.group.empty(); });
}

void redirectGroupEverywhere(Scenario& scenario, const std::string& from, const std::string& to) {
    for (Group& other : scenario.groups) {
        redirectGroup(other, from, to);
    }
    redirectPrey(scenario.target.target, from, to);
    redirectGoals(scenario.target.motion, from, to);
    redirectSharedTexts(scenario, Named::Group, from, to);
}

/// Whether `me.name` in the rule is a group's variable, and not its own memory.
bool usesVariable(const Scenario& scenario, const std::string& rule, const std::string& name) {
    return mentions(scenario.rules.at(rule), Named::Variable, name) &&
           lang::named(findBehaviour(scenario, rule)->rule->tree().memory, name) == nullptr;
}

/// A rule that used variables which are gone gets them as its own memory, so that it still compiles.
void keepRulesWhole(const Scenario& before, Scenario& after) {
    for (auto& [rule, text] : after.rules) {
        const Variables left = variablesFor(after, rule, text);
        const std::shared_ptr<const Behaviour> old = findBehaviour(before, rule);
        for (const lang::Variable& variable : old->rule->tree().variables) {
            if (!left.contains(variable.name) && mentions(text, Named::Variable, variable.name) &&
                usesVariable(before, rule, variable.name)) {
                const int indent = lang::splitIntoLines(text).lines.front().indent;
                text += (text.ends_with('\n') ? "" : "\n") + std::string(indent, ' ') + "each " +
                        variable.name + ": " + variable.type + "\n";
            }
        }
    }
}

bool spawnsInState(const Group& child, const Group& parent, const std::string& state) {
    return child.spawn && child.spawn->from == parent.name && child.spawn->inState == state;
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
    for (Group& group : scenario.groups) {
        redirectInList(group.routes, from, to);
    }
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
    for (std::size_t i = 0; i < owner.next.size(); ++i) {
        if (transitionNames(owner.next[i], name)) {
            references.push_back({groupPrefix(group) + "next." + std::to_string(i),
                                  "the arrow from any state to " + inQuotes(owner.next[i].to)});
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
        if (group.route == route || std::ranges::count(group.routes, route) > 0) {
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
    redirectTexts(owner, Named::State, from, to);
    for (auto& rule : scenario.rules) {
        const auto runsIt = [&rule](const Group& user) { return runsRule(user, rule.first); };
        if (runsIt(owner) && std::ranges::count_if(scenario.groups, runsIt) == 1) {
            rule.second = withRenamed(rule.second, Named::State, from, to);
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
        redirectTexts(owner, Named::State, removed.name, "");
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
    redirectPrey(group.target, from, to);
    for (EnemyState& state : group.states) {
        Overrides& overrides = state.overrides;
        redirectPrey(overrides.target, from, to);
        std::erase_if(overrides.keys, [&](const std::string& key) {
            return !overrides.target && key.starts_with("target.");
        });
    }
    if (group.motion) {
        redirectGoals(*group.motion, from, to);
    }
    if (group.spawn && group.spawn->from == from) {
        group.spawn->from = to;
        group.spawn->inState = to.empty() ? "" : group.spawn->inState;
        group.spawn->trigger = group.spawn->trigger && !to.empty();
    }
    redirectTexts(group, Named::Group, from, to);
}

void renameGroup(Scenario& scenario, std::size_t group, const std::string& name) {
    changeIfValid(scenario, [&](Scenario& changed) {
        const std::string old = std::exchange(changed.groups.at(group).name, name);
        if (!name.empty()) {
            redirectGroupEverywhere(changed, old, name);
        }
    });
}

void removeGroup(Scenario& scenario, std::size_t group) {
    changeIfValid(scenario, [&](Scenario& changed) {
        const std::string name = scenario.groups.at(group).name;
        changed.groups.erase(changed.groups.begin() + static_cast<std::ptrdiff_t>(group));
        redirectGroupEverywhere(changed, name, "");
        keepRulesWhole(scenario, changed);
    });
}

void redirectDoor(Scenario& scenario, const std::string& from, const std::string& to) {
    redirectInList(scenario.target.body.opens, from, to);
    for (Group& group : scenario.groups) {
        redirectInList(group.body.opens, from, to);
        for (EnemyState& state : group.states) {
            redirectInList(state.overrides.body.opens, from, to);
        }
        redirectTexts(group, Named::Door, from, to);
    }
    redirectSharedTexts(scenario, Named::Door, from, to);
}

void renameVariable(Scenario& scenario, std::size_t group, const std::string& from, const std::string& to) {
    checkVariableName(to);
    // Groups that share a rule which uses it must go on calling it the same.
    std::vector<std::size_t> owners{group};
    changeIfValid(scenario, [&](Scenario& changed) {
        for (std::size_t next = 0; next < owners.size() && to != from; ++next) {
            Group& owner = changed.groups.at(owners[next]);
            if (!owner.body.vars.emplace(to, owner.body.vars.at(from)).second) {
                throw InputError("", "the name " + inQuotes(to) + " is already taken");
            }
            owner.body.vars.erase(from);
            redirectTexts(owner, Named::Variable, from, to);
            for (const auto& [rule, text] : scenario.rules) {
                if (!runsRule(owner, rule) || !usesVariable(scenario, rule, from)) {
                    continue;
                }
                if (lang::named(findBehaviour(scenario, rule)->rule->tree().memory, to) != nullptr) {
                    throw InputError("", "the name " + inQuotes(to) + " is already taken in the rule " +
                                             inQuotes(rule));
                }
                changed.rules[rule] = withRenamed(text, Named::Variable, from, to);
                for (std::size_t other = 0; other < scenario.groups.size(); ++other) {
                    if (runsRule(scenario.groups[other], rule) && std::ranges::count(owners, other) == 0) {
                        owners.push_back(other);
                    }
                }
            }
        }
        keepRulesWhole(scenario, changed);
    });
}

void removeVariable(Scenario& scenario, std::size_t group, const std::string& name) {
    changeIfValid(scenario, [&](Scenario& changed) {
        Group& owner = changed.groups.at(group);
        for (const auto& rule : scenario.rules) {
            if (runsRule(owner, rule.first) && usesVariable(scenario, rule.first, name)) {
                throw InputError("", "the rule " + inQuotes(rule.first) + " still uses " +
                                         inQuotes("me." + name) + "; change the rule first");
            }
        }
        owner.body.vars.erase(name);
        redirectTexts(owner, Named::Variable, name, "");
        keepRulesWhole(scenario, changed);
    });
}

} // namespace chaselab::internal
