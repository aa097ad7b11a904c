#include "export/group_facts.h"

#include "behaviours/behaviour.h"
#include "scenario/fields.h"
#include "scenario/groups.h"

namespace chaselab::internal {

const ParamSpec& groupSpec(std::string_view key) {
    const std::span<const Field<Group>> fields = groupFields();
    return std::ranges::find_if(fields, [key](const Field<Group>& field) { return field.spec.key == key; })
        ->spec;
}

bool needsSquad(const Scenario& scenario, const Group& group) {
    const auto looksAtMates = [&group](const Transition& transition) {
        return compileCondition(transition.when, group.body.vars)->needsMates();
    };
    return (group.target && group.target->group == group.name) ||
           std::ranges::any_of(behavioursOf(scenario, group),
                               [](const auto& behaviour) { return behaviour->rule->needsMates(); }) ||
           std::ranges::any_of(group.states, [&](const EnemyState& state) {
               return state.limit || std::ranges::any_of(state.next, looksAtMates);
           });
}

double preyRadius(const Scenario& scenario, const Group& group) {
    return group.target ? scenario.groups[groupIndex(scenario, group.target->group)].radius
                        : scenario.target.radius;
}

} // namespace chaselab::internal
