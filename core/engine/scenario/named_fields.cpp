#include "scenario/named_fields.h"

#include "scenario/fields.h"
#include "scenario/groups.h"
#include "text/words.h"
#include "world/kinds.h"

namespace chaselab::internal {
namespace {

/// A flag that says whether `name` is in a list.
Field<std::vector<std::string>> membershipField(ParamSpec spec, const std::string& name) {
    using Names = std::vector<std::string>;
    spec.kind = ParamKind::Flag;
    spec.fallback = false;
    return {.spec = std::move(spec),
            .get = [name](const Names& names) { return std::ranges::count(names, name) > 0; },
            .set =
                [name](Names& names, const ParamValue& isIn) {
                    std::erase(names, name);
                    if (std::get<bool>(isIn)) {
                        names.push_back(name);
                    }
                }};
}

template <class Type>
Field<Body> variableField(const std::string& name, const Type& value) {
    ParamSpec spec{.key = "vars." + name,
                   .label = "me." + name,
                   .help = "The value that this variable has as a body appears.",
                   .range = variableRange,
                   .usual = {0, 100},
                   .fallback = Type{},
                   .section = ParamSection::Fight};
    if constexpr (std::is_same_v<Type, double>) {
        // In steps of ten, so that a slider's ends stay put while it is dragged.
        spec.usual.max = 10;
        while (spec.usual.max < std::abs(value) && spec.usual.max < variableRange.max) {
            spec.usual.max *= 10;
        }
        spec.usual.min = value < 0 ? -spec.usual.max : 0;
    }
    return bindField<Body>(
        std::move(spec), [name](auto& body) -> auto& { return std::get<Type>(body.vars.at(name)); });
}

Field<Body> terrainSpeedField(const std::string& kind) {
    return {.spec = {.key = "terrain." + kind,
                     .label = "Speed on " + printable(kind),
                     .help = "The share of its speed that it keeps on this kind of terrain. 0 stops it.",
                     .range = terrainShareRange,
                     .usual = {0, 2},
                     .fallback = 1.0,
                     .whenAbsent = "as for others",
                     .section = ParamSection::Level},
            .get =
                [kind](const Body& body) {
                    const auto found = body.terrain.find(kind);
                    return found == body.terrain.end() ? ParamValue() : ParamValue(found->second);
                },
            .set =
                [kind](Body& body, const ParamValue& value) {
                    body.terrain.erase(kind);
                    if (const auto* share = std::get_if<double>(&value)) {
                        body.terrain[kind] = *share;
                    }
                },
            .isUsed =
                [kind](const Scenario& scenario, const Body& body) {
                    return body.terrain.contains(kind) || (kind != "floor" && !scenario.world.walls.empty());
                }};
}

} // namespace

std::vector<Field<Body>> namedBodyFields(const Scenario& scenario, const Body& body) {
    std::vector<Field<Body>> fields;
    for (const auto& variable : body.vars) {
        fields.push_back(std::visit([&](const auto& value) { return variableField(variable.first, value); },
                                    variable.second));
    }
    std::ranges::transform(kindNames(scenario.world), std::back_inserter(fields), terrainSpeedField);
    for (const auto& door : scenario.world.doors) {
        fields.push_back(
            inside<Body>(membershipField({.key = "opens." + door.first,
                                          .label = "Opens " + printable(door.first),
                                          .help = "It plans its way through this door, and opens it.",
                                          .section = ParamSection::Level},
                                         door.first),
                         &Body::opens));
    }
    return fields;
}

std::vector<Field<std::optional<GroupTarget>>> namedPreyFields(const Scenario& scenario,
                                                               const std::optional<GroupTarget>& prey) {
    std::vector<Field<std::optional<GroupTarget>>> fields;
    for (const std::string& name : groupNames(scenario)) {
        if (prey && name != prey->group) {
            const auto flag = membershipField({.key = "target.also." + name,
                                               .label = "Also targets " + printable(name),
                                               .help = "It is after this group too, on equal terms.",
                                               .section = ParamSection::Encounter},
                                              name);
            fields.push_back(whileThere<std::optional<GroupTarget>>(
                inside<GroupTarget>(flag, &GroupTarget::others), std::identity()));
        }
    }
    return fields;
}

std::vector<Field<Motion>> namedMotionFields(const Motion& motion) {
    std::vector<Field<Motion>> fields;
    for (std::size_t i = 0; i < motion.goals.size() && motion.kind == MotionKind::Player; ++i) {
        if (motion.goals[i].kind == GoalKind::Reach) {
            fields.push_back(bindField<Motion>(
                {.key = "motion.goals." + std::to_string(i) + ".reach",
                 .label = "Goal " + std::to_string(i + 1),
                 .unit = "px",
                 .help = "A place that the player sets out to reach.",
                 .range = coordinateRange,
                 .usual = {0, 1000},
                 .fallback = Point{}},
                [i](auto& own) -> auto& { return own.goals.at(i).place; }));
        }
    }
    return fields;
}

} // namespace chaselab::internal
