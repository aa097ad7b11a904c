#include "scenario/parameters.h"

#include "math/vec2.h"
#include "scenario/bindings.h"
#include "scenario/fields.h"
#include "text/places.h"
#include "text/words.h"
#include "world/terrain.h"

#include <utility>

namespace chaselab::internal {
namespace {

std::vector<Parameter> parametersOf(const Bindings& bindings) {
    std::vector<Parameter> parameters;
    std::ranges::transform(bindings, std::back_inserter(parameters), &Binding::parameter);
    return parameters;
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
        throw InputError(std::string(path), "does not apply with the present settings; set the sight, spawn, "
                                            "target group or kind of motion first");
    }
    std::vector<std::string> known;
    std::ranges::transform(allParameters(now), std::back_inserter(known), &Parameter::path);
    throw InputError("", unknownName("key", path, known));
}

/// A motion of the kind that `old` now names, ready to watch, with nothing left of the kind before.
Motion freshMotion(const Motion& old, const World& world, double radius) {
    const Point size = world.size;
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
        const Terrain terrain(world);
        for (Point& point : motion.points) {
            point = terrain.nearestClear(point, radius);
        }
        motion.loop = true;
    }
    return motion;
}

} // namespace

std::vector<Parameter> worldParameters(const Scenario& scenario) {
    Bindings bindings = worldBindings(scenario);
    std::ranges::move(endBindings(scenario), std::back_inserter(bindings));
    return parametersOf(bindings);
}

std::vector<Parameter> terrainParameters(const Scenario& scenario, std::string_view prefix) {
    return parametersOf(terrainBindings(scenario, prefix));
}

std::vector<Parameter> targetParameters(const Scenario& scenario) {
    return parametersOf(targetBindings(scenario));
}

std::vector<Parameter> groupParameters(const Scenario& scenario, std::size_t group) {
    return parametersOf(groupBindings(scenario, NameLists(scenario), group));
}

std::vector<Parameter> stateParameters(const Scenario& scenario, std::size_t group, std::size_t state) {
    return parametersOf(stateBindings(scenario, NameLists(scenario), group, state));
}

std::vector<Parameter> allParameters(const Scenario& scenario) {
    return parametersOf(allBindings(scenario));
}

ParamSpec parameterSpec(const Scenario& scenario, std::string_view path) {
    return *findBinding(scenario, path).parameter.spec;
}

ParamValue getParameter(const Scenario& scenario, std::string_view path) {
    return findBinding(scenario, path).get(scenario);
}

void setParameter(Scenario& scenario, std::string_view path, const ParamValue& value) {
    Binding binding = findBinding(scenario, path);
    if (std::holds_alternative<std::string>(value) && binding.parameter.spec->isNumeric()) {
        for (Binding& other : bindingsNear(scenario, path)) {
            if (other.parameter.path == std::string(path) + std::string(formulaSuffix)) {
                binding = std::move(other);
            }
        }
    }
    Scenario changed = scenario;
    binding.set(changed,
                atPlace(std::string(path), [&] { return checkedValue(*binding.parameter.spec, value); }));
    if (changed.target.motion.kind != scenario.target.motion.kind) {
        changed.target.motion = freshMotion(changed.target.motion, changed.world, changed.target.radius);
    }
    for (std::size_t group = 0; group < changed.groups.size(); ++group) {
        const std::optional<Motion>& before = scenario.groups[group].motion;
        if (std::optional<Motion>& motion = changed.groups[group].motion;
            motion && before && motion->kind != before->kind) {
            motion = freshMotion(*motion, changed.world, changed.groups[group].radius);
        }
        if (std::optional<Spawn>& spawn = changed.groups[group].spawn;
            spawn && path == groupPrefix(group) + "spawn.from" && value != binding.get(scenario)) {
            spawn->inState.clear();
            spawn->trigger = spawn->trigger && !spawn->from.empty();
        }
    }
    validate(changed);
    scenario = std::move(changed);
}

} // namespace chaselab::internal
