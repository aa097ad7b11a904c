#include "scenario/spelling.h"

#include "behaviours/behaviour.h"
#include "scenario/fields.h"
#include "scenario/names.h"
#include "scenario/validate.h"
#include "text/places.h"

namespace chaselab::internal {
namespace {

template <class Owner, class Check>
void respellFields(std::span<const Field<Owner>> fields, Owner& owner, const std::string& prefix,
                   const Check& checked) {
    for (const Field<Owner>& field : fields) {
        if (field.spec.names != NameOf::Nothing && field.appliesTo(owner)) {
            atPlace(prefix + field.spec.key,
                    [&] { field.set(owner, checked(field.spec, field.get(owner))); });
        }
    }
}

void respellParams(const Behaviour& behaviour, Params& params, const std::string& prefix) {
    for (const ParamSpec& spec : behaviour.params) {
        if (params.contains(spec.key)) {
            atPlace(prefix + "params." + spec.key, [&] {
                setBehaviourParam(spec, params, checkedValue(spec, behaviourParam(spec, params)));
            });
        }
    }
}

} // namespace

void respellNames(Scenario& scenario) {
    validateNames(scenario);
    const NameLists names(scenario);
    forEachListedName(scenario, [&](const std::string& place, NameOf kind, std::string& name) {
        name = atPlace(place, [&] { return names.checked(kind, name); });
    });
    respellFields(
        targetFields(), scenario.target, "target.",
        [&](const ParamSpec& spec, const ParamValue& value) { return names.checked(spec, {}, value); });
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        Group& group = scenario.groups[index];
        const auto checked = [&](const ParamSpec& spec, const ParamValue& value) {
            return names.checked(spec, group, value);
        };
        const auto respellTransitions = [&](std::vector<Transition>& next, const std::string& prefix) {
            for (std::size_t way = 0; way < next.size(); ++way) {
                respellFields(transitionFields(), next[way], prefix + "next." + std::to_string(way) + ".",
                              checked);
            }
        };
        respellTransitions(group.next, groupPrefix(index));
        respellFields(groupFields(), group, groupPrefix(index), checked);
        respellParams(*findBehaviour(scenario, group.behaviour), group.params, groupPrefix(index));
        for (std::size_t i = 0; i < group.states.size(); ++i) {
            EnemyState& state = group.states[i];
            const std::string prefix = statePrefix(index, i);
            respellFields(stateFields(), state, prefix, checked);
            respellParams(*findBehaviour(scenario, state.behaviour), state.params, prefix);
            respellTransitions(state.next, prefix);
            if (std::optional<GroupTarget>& prey = state.overrides.target; prey && !prey->group.empty()) {
                prey->group = atPlace(prefix + "target.group",
                                      [&] { return names.checked(NameOf::Group, prey->group); });
            }
        }
    }
}

} // namespace chaselab::internal
