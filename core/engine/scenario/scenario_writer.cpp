#include "behaviours/behaviour.h"
#include "io/json_writer.h"
#include "scenario/body_json.h"
#include "scenario/fields.h"
#include "scenario/level_json.h"
#include "scenario/log_json.h"
#include "scenario/overrides.h"
#include "scenario/scenario_json.h"
#include "scenario/terrain_json.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal {
namespace {

JsonOut linesToJson(const std::string& text) {
    JsonOut list = JsonOut::list();
    for (const std::string_view line : split(text, '\n')) {
        list.append(std::string(line));
    }
    return list;
}

JsonOut statementsToJson(const std::string& text) {
    return text.find('\n') == std::string::npos ? JsonOut(text) : linesToJson(text);
}

/// Writes the main values always, and the others where they differ from their defaults. `idleKey` is a
/// main value that has no effect.
template <class Owner>
void writeFields(std::span<const Field<Owner>> fields, const Owner& owner, JsonOut& object,
                 std::string_view idleKey = {}) {
    for (const Field<Owner>& field : fields) {
        if (!field.appliesTo(owner)) {
            continue;
        }
        const ParamSpec& spec = field.spec;
        const ParamValue value = field.get(owner);
        const bool isDefault = value == (spec.isOptional() ? ParamValue() : spec.fallback);
        // These two have no fixed default: a group's name depends on its place, and a switch's
        // settings are what turns it on.
        const bool needed =
            spec.key == "name" || (field.when && spec.section != ParamSection::Main && !spec.isOptional());
        if (!isDefault || needed ||
            (spec.section == ParamSection::Main && !spec.isOptional() && spec.key != idleKey)) {
            object.atPath(spec.fileKey()) = spec.code == Code::Statements
                                                ? statementsToJson(std::get<std::string>(value))
                                                : JsonOut(value);
        }
    }
}

JsonOut targetToJson(const Target& target) {
    JsonOut object = JsonOut::object({{"position", target.position}, {"radius", target.radius}});
    writeFields(targetFields(), target, object);
    writeMotionLists(target.motion, object);
    writeBodyLists(target.body, target.target, object);
    return object;
}

void writeParams(const Behaviour& behaviour, const Params& params, JsonOut& object) {
    for (const ParamSpec& spec : behaviour.params) {
        if (params.contains(spec.key)) {
            object["params"][spec.key] = behaviourParam(spec, params);
        }
    }
}

void writeTransitions(const std::vector<Transition>& transitions, JsonOut& object) {
    for (const Transition& transition : transitions) {
        JsonOut way = JsonOut::object({{"when", transition.when}, {"to", transition.to}});
        writeFields(transitionFields(), transition, way);
        object["next"].append(std::move(way));
    }
}

void writeOverrides(const Overrides& overrides, JsonOut& object) {
    const Group own = asGroup(overrides);
    for (const Field<Group>& field : overridableFields()) {
        if (replaces(overrides, field.spec.key) && field.appliesTo(own)) {
            const bool isTarget = field.spec.key == "target.group" && !own.target;
            object.atPath(field.spec.key) = isTarget ? JsonOut("target") : JsonOut(field.get(own));
        }
    }
    Body lists;
    if (replaces(overrides, "terrain")) {
        lists.terrain = own.body.terrain;
    }
    writeBodyLists(lists, replaces(overrides, "target.group") ? own.target : std::nullopt, object);
    if (replaces(overrides, "opens")) {
        object["opens"] = namesToJson(own.body.opens);
    }
}

JsonOut stateToJson(const Scenario& scenario, const EnemyState& state) {
    JsonOut object;
    writeFields(stateFields(), state, object);
    writeParams(*findBehaviour(scenario, state.behaviour), state.params, object);
    writeOverrides(state.overrides, object);
    writeTransitions(state.next, object);
    return object;
}

JsonOut groupToJson(const Scenario& scenario, const Group& group) {
    JsonOut object;
    writeFields(groupFields(), group, object, group.states.empty() && !group.motion ? "" : "behaviour");
    if (group.motion) {
        writeMotionLists(*group.motion, object);
    }
    writeBodyLists(group.body, group.target, object);
    if (!group.routes.empty()) {
        object["routes"] = namesToJson(group.routes);
    }
    writeParams(*findBehaviour(scenario, group.behaviour), group.params, object);
    if (!group.start.positions.empty()) {
        object["start"]["positions"] = pointsToJson(group.start.positions);
    }
    for (std::size_t i = 0; i < std::min(group.start.facings.size(), group.start.positions.size()); ++i) {
        object["start"]["facings"].append(group.start.facings[i]);
    }
    writeTransitions(group.next, object);
    for (const EnemyState& state : group.states) {
        object["states"].append(stateToJson(scenario, state));
    }
    return object;
}

} // namespace
} // namespace chaselab::internal

std::string chaselab::formatScenario(const Scenario& scenario) {
    using namespace internal;
    validate(scenario);
    JsonOut document = JsonOut::object({{"version", scenarioVersion}});
    writeFields(worldFields(), scenario, document);
    writeTerrain(scenario.world, document);
    document["target"] = targetToJson(scenario.target);
    JsonOut& groups = document["groups"] = JsonOut::list();
    for (const Group& group : scenario.groups) {
        groups.append(groupToJson(scenario, group));
    }
    for (const auto& [name, route] : scenario.routes) {
        document["routes"][name] =
            JsonOut::object({{"points", pointsToJson(route.points)}, {"loop", route.loop}});
    }
    for (const auto& [name, text] : scenario.rules) {
        document["rules"][name] = linesToJson(text);
    }
    for (const auto& [name, text] : scenario.drafts) {
        document["drafts"][name] = linesToJson(text);
    }
    writeFields(endFields(), scenario, document);
    writeFields(viewFields(), scenario, document);
    writeLog(scenario.log, document);
    if (scenario.level != Level()) { // Last, since its picture is one very long line.
        document["level"] = levelToJson(scenario.level);
    }
    for (const FileComment& comment : scenario.comments) {
        document.comment(comment.place, comment.text);
    }
    return document.text();
}
