#pragma once

#include "scenario/fields.h"

#include <chaselab/scenario.h>

#include <memory>

// Values that name another part of the scenario.
namespace chaselab::internal {

/// What such a value may be, in one scenario.
class NameLists {
public:
    /// The scenario's rules must compile, and it must outlive this.
    explicit NameLists(const Scenario& scenario);

    /// `spec` as a choice between the names that there are. `group` is the one that holds the value.
    /// Each is made once, since thousands of states may share a list of a thousand routes.
    std::shared_ptr<const ParamSpec> completed(const ParamSpec& spec, const Group& group) const;
    /// As checkedValue() on the completed spec.
    ParamValue checked(const ParamSpec& spec, const Group& group, const ParamValue& value) const;
    /// The standard spelling of a group's, a route's or a door's name. Throws InputError, without a place.
    std::string checked(NameOf kind, const std::string& name) const;

private:
    /// `states` is working memory.
    const std::vector<ParamChoice>& choices(NameOf kind, const Group& group,
                                            std::vector<ParamChoice>& states) const;

    const Scenario& scenario_;
    std::vector<ParamChoice> behaviours_;
    std::vector<ParamChoice> routes_;
    std::vector<ParamChoice> groups_;
    std::vector<ParamChoice> doors_;
    mutable std::map<std::pair<const ParamSpec*, const Group*>, std::shared_ptr<const ParamSpec>> completed_;
};

/// Calls `visit(place, kind, name)` for each name in a list: of further prey, goals, doors and routes.
template <class AnyScenario, class Visit>
void forEachListedName(AnyScenario& scenario, const Visit& visit) {
    const auto visitList = [&](const std::string& place, NameOf kind, auto& names, std::size_t first) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            visit(place + "." + std::to_string(first + i), kind, names[i]);
        }
    };
    const auto visitBody = [&](const std::string& prefix, auto& owner) {
        visitList(prefix + "opens", NameOf::Door, owner.body.opens, 0);
        if (owner.target) {
            visitList(prefix + "target.group", NameOf::Group, owner.target->others, 1);
        }
    };
    const auto visitGoals = [&](const std::string& prefix, auto& motion) {
        for (std::size_t i = 0; i < motion.goals.size(); ++i) {
            if (motion.goals[i].kind != GoalKind::Reach) {
                visit(prefix + "motion.goals." + std::to_string(i), NameOf::Group, motion.goals[i].group);
            }
        }
    };
    visitBody("target.", scenario.target);
    visitGoals("target.", scenario.target.motion);
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        auto& group = scenario.groups[i];
        visitBody(groupPrefix(i), group);
        visitList(groupPrefix(i) + "routes", NameOf::Route, group.routes, 0);
        if (group.motion) {
            visitGoals(groupPrefix(i), *group.motion);
        }
        for (std::size_t state = 0; state < group.states.size(); ++state) {
            visitBody(statePrefix(i, state), group.states[state].overrides);
        }
    }
}

/// The group at whose chasers `group` spawns, or null.
const Group* parentOf(const Scenario& scenario, const Group& group);

/// Throws InputError, without a place, for a name that is blank, too long or not on one line.
void checkName(std::string_view what, std::string_view name);
/// Likewise for a name that cannot follow `me.` in a rule.
void checkVariableName(std::string_view name);

} // namespace chaselab::internal
