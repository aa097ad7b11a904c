#include "scenario/bindings.h"

#include "behaviours/behaviour.h"
#include "scenario/conditions.h"
#include "scenario/fields.h"
#include "scenario/named_fields.h"
#include "scenario/names.h"
#include "scenario/overrides.h"
#include "scenario/references.h"
#include "scenario/terrain_edits.h"
#include "scenario/terrain_fields.h"
#include "text/words.h"

#include <utility>

namespace chaselab::internal {
namespace {

void appendBindings(Bindings& bindings, Bindings more) {
    std::ranges::move(more, std::back_inserter(bindings));
}

using CompleteSpec = std::function<std::shared_ptr<const ParamSpec>(const ParamSpec&)>;

/// Adds "numbers.K" for each number that is written in a text of the rule language.
void bindNumbers(Bindings& bindings, const Scenario& now, const std::string& prefix, const Binding& text) {
    const ParamValue written = text.get(now);
    const auto* code = std::get_if<std::string>(&written);
    const std::vector<double> numbers = code != nullptr ? numbersIn(*code) : std::vector<double>();
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const double twice = numbers[i] == 0 ? 1 : 2 * numbers[i];
        const ParamSpec spec{.key = "numbers." + std::to_string(i),
                             .label = formatValue(numbers[i]) + " in " + inQuotes(*code),
                             .help = "A number that is written in the text.",
                             .range = {-1e9, 1e9},
                             .usual = {std::min(twice, 0.0), std::max(twice, 0.0)},
                             .fallback = numbers[i],
                             .section = ParamSection::Hidden};
        bindings.push_back(
            {{prefix + spec.key, std::make_shared<const ParamSpec>(spec)},
             [get = text.get, i](const Scenario& scenario) {
                 return numbersIn(std::get<std::string>(get(scenario))).at(i);
             },
             [get = text.get, set = text.set, i](Scenario& scenario, const ParamValue& value) {
                 set(scenario, withNumber(std::get<std::string>(get(scenario)), i, std::get<double>(value)));
             }});
    }
}

/// `complete` gives the spec of a field that names something. `keeper` owns the fields, unless they live as
/// long as the program.
template <class Owner, class Access>
Bindings bindAll(std::span<const Field<Owner>> fields, const Scenario& now, const std::string& prefix,
                 Access owner, const CompleteSpec& complete = {},
                 const std::shared_ptr<const void>& keeper = {}) {
    Bindings bindings;
    Bindings numbers;
    for (const Field<Owner>& field : fields) {
        if (field.appliesTo(owner(now))) {
            std::shared_ptr<const ParamSpec> spec(keeper, &field.spec);
            if (spec->names != NameOf::Nothing) {
                spec = complete(field.spec);
            }
            bindings.push_back(
                {{prefix + field.spec.key, spec, field.hasEffect(now, owner(now))},
                 [&field, owner](const Scenario& scenario) { return field.get(owner(scenario)); },
                 [&field, owner](Scenario& scenario, const ParamValue& value) {
                     field.set(owner(scenario), value);
                 }});
            if (spec->code != Code::None) {
                bindNumbers(numbers, now,
                            spec->code == Code::Condition ? prefix : prefix + spec->fileKey() + ".",
                            bindings.back());
            }
        }
    }
    appendBindings(bindings, std::move(numbers));
    return bindings;
}

template <class Part, class Access>
void bindNamed(Bindings& bindings, std::vector<Field<Part>> fields, const Scenario& now,
               const std::string& prefix, Access part) {
    const auto kept = std::make_shared<const std::vector<Field<Part>>>(std::move(fields));
    appendBindings(bindings, bindAll(std::span(*kept), now, prefix, part, {}, kept));
}

/// The values in the lists of the target or of a group.
template <class Access>
void bindBodyLists(Bindings& bindings, const Scenario& now, const std::string& prefix, Access owner) {
    bindNamed(
        bindings, namedBodyFields(now, owner(now).body), now,
        prefix, [owner](auto& scenario) -> auto& { return owner(scenario).body; });
    Bindings prey;
    bindNamed(
        prey, namedPreyFields(now, owner(now).target), now,
        prefix, [owner](auto& scenario) -> auto& { return owner(scenario).target; });
    const auto pick = std::ranges::find(bindings, prefix + "target.pick",
                                        [](const Binding& binding) { return binding.parameter.path; });
    bindings.insert(pick, prey.begin(), prey.end());
}

template <class Access>
void bindTransitions(Bindings& bindings, const Scenario& now, const std::string& prefix, Access owner,
                     const CompleteSpec& complete) {
    for (std::size_t i = 0; i < owner(now).next.size(); ++i) {
        appendBindings(bindings,
                       bindAll(
                           transitionFields(), now, prefix + "next." + std::to_string(i) + ".",
                           [ owner, i ](auto& scenario) -> auto& { return owner(scenario).next.at(i); },
                           complete));
    }
}

/// Puts the parameters of a group's or a state's behaviour at `place`.
template <class Access>
void bindBehaviour(Bindings& bindings, std::ptrdiff_t place, const Scenario& now, const std::string& prefix,
                   Access owner) {
    Binding& choice = *std::ranges::find(bindings, prefix + "behaviour",
                                         [](const Binding& binding) { return binding.parameter.path; });
    choice.set = [owner](Scenario& scenario, const ParamValue& id) {
        if (std::exchange(owner(scenario).behaviour, std::get<std::string>(id)) !=
            std::get<std::string>(id)) {
            owner(scenario).params.clear();
        }
    };
    const bool isUsed = choice.parameter.isUsed;
    const std::shared_ptr<const Behaviour> behaviour = findBehaviour(now, owner(now).behaviour);
    for (const ParamSpec& param : behaviour->params) {
        const std::shared_ptr<const ParamSpec> spec(behaviour, &param);
        bindings.insert(bindings.begin() + place++,
                        {{prefix + "params." + spec->key, spec, isUsed},
                         [spec, owner](const Scenario& scenario) {
                             return behaviourParam(*spec, owner(scenario).params);
                         },
                         [spec, owner](Scenario& scenario, const ParamValue& value) {
                             setBehaviourParam(*spec, owner(scenario).params, value);
                         }});
    }
}

Bindings kindBindings(const Scenario& now, char symbol) {
    Bindings bindings = bindAll(
        kindFields(), now,
        kindPrefix(symbol), [symbol](auto& scenario) -> auto& { return scenario.world.terrain.at(symbol); });
    bindings.front().set = [symbol](Scenario& scenario, const ParamValue& name) {
        renameKind(scenario, symbol, std::get<std::string>(name));
    };
    return bindings;
}

Bindings doorBindings(const Scenario& now, const std::string& name) {
    return bindAll(
        doorFields(), now,
        doorPrefix(name), [name](auto& scenario) -> auto& { return scenario.world.doors.at(name); });
}

/// Each is absent while the state leaves it to the group, and is then not worth showing.
void bindOverrides(Bindings& bindings, const Scenario& now, std::size_t group, std::size_t state,
                   const CompleteSpec& complete) {
    const Group settings = overridableSettingsIn(now.groups[group], state);
    const auto own = [ group, state ](auto& scenario) -> auto& {
        return scenario.groups.at(group).states.at(state).overrides;
    };
    for (const Field<Group>& field : overridableFields()) {
        if (!field.appliesTo(settings)) {
            continue;
        }
        ParamSpec spec = field.spec.names == NameOf::Nothing ? field.spec : *complete(field.spec);
        spec.whenAbsent = "the group's";
        spec.section = ParamSection::Main;
        const Parameter parameter{statePrefix(group, state) + spec.key,
                                  std::make_shared<const ParamSpec>(spec), replaces(own(now), spec.key)};
        bindings.push_back({parameter,
                            [&field, own](const Scenario& scenario) {
                                const Group values = asGroup(own(scenario));
                                return replaces(own(scenario), field.spec.key) && field.appliesTo(values)
                                           ? field.get(values)
                                           : ParamValue();
                            },
                            [&field, group, state](Scenario& scenario, const ParamValue& value) {
                                setOverride(scenario.groups.at(group), state, field, value);
                            }});
    }
    std::vector<Field<Overrides>> speeds;
    for (const Field<Body>& field : namedBodyFields(now, {})) {
        if (field.spec.key.starts_with("terrain.")) {
            Field<Overrides>& speed = speeds.emplace_back(inside<Overrides>(field, &Overrides::body));
            speed.spec.whenAbsent = "the group's";
            speed.spec.section = ParamSection::Main;
            speed.isUsed = [get = speed.get](const Scenario&, const Overrides& overrides) {
                return get(overrides) != ParamValue();
            };
            speed.set = [set = speed.set](Overrides& overrides, const ParamValue& value) {
                set(overrides, value);
                std::erase(overrides.keys, "terrain");
                if (!overrides.body.terrain.empty()) {
                    overrides.keys.insert(std::ranges::lower_bound(overrides.keys, std::string("terrain")),
                                          "terrain");
                }
            };
        }
    }
    bindNamed(bindings, std::move(speeds), now, statePrefix(group, state), own);
}

} // namespace

Bindings worldBindings(const Scenario& now) {
    return bindAll(
        worldFields(), now, "", [](auto& scenario) -> auto& { return scenario; });
}

Bindings terrainBindings(const Scenario& now, std::string_view path) {
    Bindings all;
    for (const auto& kind : now.world.terrain) {
        if (path.empty() || path.starts_with(kindPrefix(kind.first))) {
            std::ranges::move(kindBindings(now, kind.first), std::back_inserter(all));
        }
    }
    for (const auto& door : now.world.doors) {
        if (path.empty() || path.starts_with(doorPrefix(door.first))) {
            std::ranges::move(doorBindings(now, door.first), std::back_inserter(all));
        }
    }
    return all;
}

Bindings endBindings(const Scenario& now) {
    return bindAll(
        endFields(), now, "", [](auto& scenario) -> auto& { return scenario; });
}

Bindings targetBindings(const Scenario& now) {
    const auto owner = [](auto& scenario) -> auto& {
        return scenario.target;
    };
    const NameLists names(now);
    const Group nobody{.name = "target"};
    Bindings bindings = bindAll(targetFields(), now, "target.", owner,
                                [&](const ParamSpec& spec) { return names.completed(spec, nobody); });
    bindNamed(
        bindings, namedMotionFields(now.target.motion), now, "target.",
        [](auto& scenario) -> auto& { return scenario.target.motion; });
    bindBodyLists(bindings, now, "target.", owner);
    return bindings;
}

Bindings groupBindings(const Scenario& now, const NameLists& names, std::size_t group) {
    const std::string prefix = groupPrefix(group);
    const auto owner = [group](auto& scenario) -> auto& {
        return scenario.groups.at(group);
    };
    const auto complete = [&](const ParamSpec& spec) { return names.completed(spec, owner(now)); };
    Bindings bindings = bindAll(groupFields(), now, prefix, owner, complete);
    bindings.front().set = [group](Scenario& scenario, const ParamValue& name) {
        renameGroup(scenario, group, std::get<std::string>(name));
    };
    const auto lastMain = std::find_if(bindings.rbegin(), bindings.rend(), [](const Binding& binding) {
        return binding.parameter.spec->section == ParamSection::Main;
    });
    bindBehaviour(bindings, bindings.rend() - lastMain, now, prefix, owner);
    if (const std::optional<Motion>& motion = owner(now).motion) {
        bindNamed(
            bindings, namedMotionFields(*motion), now,
            prefix, [owner](auto& scenario) -> auto& { return owner(scenario).motion.value(); });
    }
    bindBodyLists(bindings, now, prefix, owner);
    bindTransitions(bindings, now, prefix, owner, complete);
    return bindings;
}

Bindings stateBindings(const Scenario& now, const NameLists& names, std::size_t group, std::size_t state) {
    const std::string prefix = statePrefix(group, state);
    const auto owner = [ group, state ](auto& scenario) -> auto& {
        return scenario.groups.at(group).states.at(state);
    };
    const auto complete = [&](const ParamSpec& spec) { return names.completed(spec, now.groups[group]); };
    Bindings bindings = bindAll(stateFields(), now, prefix, owner, complete);
    bindings.front().set = [group, state](Scenario& scenario, const ParamValue& name) {
        renameState(scenario, group, state, std::get<std::string>(name));
    };
    bindBehaviour(bindings, 3, now, prefix, owner); // After the name, the behaviour and the route.
    bindOverrides(bindings, now, group, state, complete);
    bindTransitions(bindings, now, prefix, owner, complete);
    return bindings;
}

Bindings allBindings(const Scenario& now) {
    const NameLists names(now);
    Bindings all = worldBindings(now);
    std::ranges::move(terrainBindings(now, ""), std::back_inserter(all));
    appendBindings(all, endBindings(now));
    appendBindings(all, targetBindings(now));
    for (std::size_t group = 0; group < now.groups.size(); ++group) {
        std::ranges::move(groupBindings(now, names, group), std::back_inserter(all));
        for (std::size_t state = 0; state < now.groups[group].states.size(); ++state) {
            std::ranges::move(stateBindings(now, names, group, state), std::back_inserter(all));
        }
    }
    return all;
}

Bindings bindingsNear(const Scenario& now, std::string_view path) {
    for (std::size_t group = 0; group < now.groups.size(); ++group) {
        if (!path.starts_with(groupPrefix(group))) {
            continue;
        }
        for (std::size_t state = 0; state < now.groups[group].states.size(); ++state) {
            if (path.starts_with(statePrefix(group, state))) {
                return stateBindings(now, NameLists(now), group, state);
            }
        }
        return groupBindings(now, NameLists(now), group);
    }
    if (path.starts_with("world.terrain.") || path.starts_with("world.doors.")) {
        return terrainBindings(now, path);
    }
    return path.starts_with("target.") ? targetBindings(now)
           : path.starts_with("end.")  ? endBindings(now)
                                       : worldBindings(now);
}

} // namespace chaselab::internal
