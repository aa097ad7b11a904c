#include "scenario/parameters.h"

#include "behaviours/behaviour.h"
#include "math/vec2.h"
#include "scenario/fields.h"
#include "text/places.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

/// A parameter, with the way to reach it from the whole scenario.
struct Binding {
    Parameter parameter;
    std::function<ParamValue(const Scenario&)> get;
    std::function<void(Scenario&, const ParamValue&)> set;
};

using Bindings = std::vector<Binding>;

template <class Owner, class Access>
Bindings bindAll(std::span<const Field<Owner>> fields, const Scenario& now, const std::string& prefix,
                 Access owner) {
    Bindings bindings;
    for (const Field<Owner>& field : fields) {
        if (field.appliesTo(owner(now))) {
            bindings.push_back(
                {{prefix + field.spec.key, &field.spec, !field.isUsed || field.isUsed(owner(now))},
                 [&field, owner](const Scenario& scenario) { return field.get(owner(scenario)); },
                 [&field, owner](Scenario& scenario, const ParamValue& value) {
                     field.set(owner(scenario), value);
                 }});
        }
    }
    return bindings;
}

Bindings worldBindings(const Scenario& now) {
    return bindAll(
        worldFields(), now, "", [](auto& scenario) -> auto& { return scenario; });
}

Bindings targetBindings(const Scenario& now) {
    return bindAll(
        targetFields(), now, "target.", [](auto& scenario) -> auto& { return scenario.target; });
}

Bindings groupBindings(const Scenario& now, std::size_t group) {
    const std::string prefix = groupPrefix(group);
    Bindings bindings = bindAll(
        groupFields(), now, prefix, [group](auto& scenario) -> auto& { return scenario.groups.at(group); });
    const auto isMain = [](const Binding& binding) {
        return binding.parameter.spec->section == ParamSection::Main;
    };
    auto place = std::find_if(bindings.rbegin(), bindings.rend(), isMain).base();
    for (const ParamSpec& spec : findBehaviour(now.groups[group].behaviour).params) {
        Binding binding{{prefix + "params." + spec.key, &spec},
                        [&spec, group](const Scenario& scenario) {
                            return behaviourParam(spec, scenario.groups[group].params);
                        },
                        [&spec, group](Scenario& scenario, const ParamValue& value) {
                            setBehaviourParam(spec, scenario.groups[group].params, value);
                        }};
        place = bindings.insert(place, std::move(binding)) + 1;
    }
    return bindings;
}

Bindings allBindings(const Scenario& now) {
    Bindings all = worldBindings(now);
    std::ranges::move(targetBindings(now), std::back_inserter(all));
    for (std::size_t group = 0; group < now.groups.size(); ++group) {
        std::ranges::move(groupBindings(now, group), std::back_inserter(all));
    }
    return all;
}

std::vector<Parameter> parametersOf(const Bindings& bindings) {
    std::vector<Parameter> parameters;
    std::ranges::transform(bindings, std::back_inserter(parameters), &Binding::parameter);
    return parameters;
}

/// The bindings of just the part that `path` points into, so that 64 groups cost no more than one.
Bindings bindingsNear(const Scenario& now, std::string_view path) {
    for (std::size_t group = 0; group < now.groups.size(); ++group) {
        if (path.starts_with(groupPrefix(group))) {
            return groupBindings(now, group);
        }
    }
    return path.starts_with("target.") ? targetBindings(now) : worldBindings(now);
}

template <class Owner>
bool hasField(std::span<const Field<Owner>> fields, const std::string& prefix, std::string_view path) {
    return std::ranges::any_of(fields,
                               [&](const Field<Owner>& field) { return prefix + field.spec.key == path; });
}

Binding findBinding(const Scenario& now, std::string_view path) {
    for (Binding& binding : bindingsNear(now, path)) {
        if (binding.parameter.path == path) {
            return std::move(binding);
        }
    }
    if (hasField(targetFields(), "target.", path) || std::ranges::any_of(now.groups, [&](const Group& group) {
            return hasField(groupFields(), groupPrefix(&group - now.groups.data()), path);
        })) {
        throw InputError(
            std::string(path),
            "does not apply with the present settings; set the sight or the kind of motion first");
    }
    std::vector<std::string> known;
    std::ranges::transform(allParameters(now), std::back_inserter(known), &Parameter::path);
    throw InputError("", unknownName("key", path, known));
}

/// A motion of the kind that `scenario` now names, ready to watch, with nothing left of the old kind.
Motion freshMotion(const Scenario& scenario) {
    const Motion& old = scenario.target.motion;
    const Point size = scenario.world.size;
    Motion motion{.kind = old.kind};
    if (old.kind != MotionKind::Line && old.kind != MotionKind::Track) {
        motion.speed = old.speed;
    }
    if (old.kind == MotionKind::Circle) {
        motion.centre = size * 0.5;
    } else if (old.kind == MotionKind::Waypoints) {
        const Point low = size * 0.25;
        const Point high = size * 0.75;
        motion.points = {low, {high.x, low.y}, high, {low.x, high.y}};
        motion.loop = true;
    }
    return motion;
}

} // namespace

std::vector<Parameter> worldParameters(const Scenario& scenario) {
    return parametersOf(worldBindings(scenario));
}

std::vector<Parameter> targetParameters(const Scenario& scenario) {
    return parametersOf(targetBindings(scenario));
}

std::vector<Parameter> groupParameters(const Scenario& scenario, std::size_t group) {
    return parametersOf(groupBindings(scenario, group));
}

std::vector<Parameter> allParameters(const Scenario& scenario) {
    return parametersOf(allBindings(scenario));
}

const ParamSpec& parameterSpec(const Scenario& scenario, std::string_view path) {
    return *findBinding(scenario, path).parameter.spec;
}

ParamValue getParameter(const Scenario& scenario, std::string_view path) {
    return findBinding(scenario, path).get(scenario);
}

void setParameter(Scenario& scenario, std::string_view path, const ParamValue& value) {
    const Binding binding = findBinding(scenario, path);
    Scenario changed = scenario;
    binding.set(changed,
                atPlace(std::string(path), [&] { return checkedValue(*binding.parameter.spec, value); }));
    if (changed.target.motion.kind != scenario.target.motion.kind) {
        changed.target.motion = freshMotion(changed);
    }
    for (std::size_t group = 0; group < changed.groups.size(); ++group) {
        if (changed.groups[group].behaviour != scenario.groups[group].behaviour) {
            changed.groups[group].params.clear();
        }
    }
    validate(changed);
    scenario = std::move(changed);
}

} // namespace chaselab::internal
