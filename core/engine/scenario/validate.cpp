#include "scenario/validate.h"
#include "behaviours/behaviour.h"
#include "scenario/conditions.h"
#include "scenario/fields.h"
#include "scenario/groups.h"
#include "scenario/input_kinds.h"
#include "scenario/level_limits.h"
#include "scenario/names.h"
#include "scenario/overrides.h"
#include "scenario/side_view_limits.h"
#include "scenario/terrain_fields.h"
#include "scenario/texts.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"
#include "world/kinds.h"

#include <cmath>
#include <set>

namespace chaselab::internal {
namespace {

/// In memory, unlike in a file, a choice must be spelled exactly: it is looked up as it stands.
void checkSpelling(const ParamValue& value, const ParamValue& standard) {
    if (standard != value) {
        throw InputError("", "must be spelled " + inQuotes(formatValue(standard)));
    }
}

template <class Owner, class Check = decltype(&checkedValue)>
void checkFields(std::span<const Field<Owner>> fields, const Owner& owner, const std::string& prefix,
                 const Check& checked = &checkedValue) {
    for (const Field<Owner>& field : fields) {
        if (field.appliesTo(owner)) {
            const ParamValue value = field.get(owner);
            atPlace(prefix + field.spec.fileKey(), [&] { checkSpelling(value, checked(field.spec, value)); });
        }
    }
}

void checkHowMany(std::size_t count, std::size_t limit, const std::string& place, const std::string& what) {
    if (count > limit) {
        throw InputError(place, formatCount(static_cast<double>(count)) + " " + what +
                                    " are past the limit of " + formatCount(static_cast<double>(limit)));
    }
}

void checkListedPoint(Point point, const std::string& list, std::size_t index) {
    if (!(std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate)) {
        throw InputError(list + "." + std::to_string(index),
                         formatValue(point) + " is past the limit: coordinates must be within ±100,000");
    }
}

void checkPointList(const std::vector<Point>& points, const std::string& list) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        checkListedPoint(points[i], list, i);
    }
}

void checkFacings(const std::vector<std::optional<double>>& facings, const std::string& list) {
    for (std::size_t i = 0; i < facings.size(); ++i) {
        if (!(std::abs(facings[i].value_or(0)) <= 3600)) {
            throw InputError(list + "." + std::to_string(i), "must be from -3,600 to 3,600 degrees");
        }
    }
}

void checkTrackSamples(const std::vector<TrackSample>& samples, const std::string& list) {
    for (std::size_t i = 0; i < samples.size(); ++i) {
        checkListedPoint(samples[i].position, list, i);
        if (!std::isfinite(samples[i].time) || (i > 0 && samples[i].time <= samples[i - 1].time)) {
            throw InputError(list + "." + std::to_string(i), "the time " + formatNumber(samples[i].time) +
                                                                 " must be later than the one before");
        }
    }
}

void checkMotionLists(const Motion& motion, const std::string& prefix) {
    checkPointList(motion.points, prefix + "motion.points");
    checkTrackSamples(motion.samples, prefix + "motion.samples");
    checkHowMany(motion.goals.size(), limits::goals, prefix + "motion.goals", "goals");
    for (std::size_t i = 0; i < motion.goals.size(); ++i) {
        checkListedPoint(motion.goals[i].place, prefix + "motion.goals", i);
    }
}

void checkBodyLists(const Scenario& scenario, const Body& body, const std::string& prefix) {
    std::size_t numbers = 0;
    for (const auto& variable : body.vars) {
        const ParamValue value =
            std::visit([](const auto& held) { return ParamValue(held); }, variable.second);
        const bool isPair = std::holds_alternative<Point>(value);
        numbers += isPair ? 2 : 1;
        atPlace(prefix + "vars", [&] { checkVariableName(variable.first); });
        if (!std::holds_alternative<bool>(value)) {
            const ParamSpec spec{.kind = isPair ? ParamKind::Pair : ParamKind::Number,
                                 .range = variableRange};
            atPlace(prefix + "vars." + variable.first, [&] { checkedValue(spec, value); });
        }
    }
    checkHowMany(numbers, limits::variables, prefix + "vars", "numbers, with two for each vector,");
    for (const auto& speed : body.terrain) {
        if (const std::vector<std::string> kinds = kindNames(scenario.world);
            std::ranges::count(kinds, speed.first) == 0) {
            throw InputError(prefix + "terrain", unknownName("kind of terrain", speed.first, kinds));
        }
        atPlace(prefix + "terrain." + speed.first,
                [&] { checkedValue({.range = terrainShareRange}, speed.second); });
    }
}

template <class Check>
void checkOverrides(const Scenario& scenario, const Overrides& overrides, const std::string& prefix,
                    const Check& checked) {
    if (overrides.keys.empty()) {
        return;
    }
    const Group own = asGroup(overrides);
    std::vector<std::string> known{"target", "terrain", "opens"};
    for (const Field<Group>& field : overridableFields()) {
        known.push_back(field.spec.key);
        if (replaces(overrides, field.spec.key)) {
            checkFields(std::span(&field, 1), own, prefix, checked);
        }
    }
    for (const std::string& key : overrides.keys) {
        if (std::ranges::count(known, key) == 0) {
            throw InputError(prefix + "overrides", unknownName("key", key, known));
        }
    }
    checkBodyLists(scenario, own.body, prefix);
}

void checkRoutes(const Scenario& scenario) {
    checkHowMany(scenario.routes.size(), limits::routes, "routes", "routes");
    for (const auto& route : scenario.routes) {
        atPlace("routes", [&] { checkName("route", route.first); });
        const std::string place = "routes." + route.first + ".points";
        if (route.second.points.empty()) {
            throw InputError(place, "a route needs at least one point");
        }
        checkHowMany(route.second.points.size(), limits::routePoints, place, "points");
        checkPointList(route.second.points, place);
    }
}

void checkParams(const Behaviour& behaviour, const Params& params, const std::string& prefix) {
    for (const auto& entry : params) {
        const ParamSpec* spec =
            atPlace(prefix + "params", [&] { return &findParam(behaviour, entry.first); });
        const ParamValue value = behaviourParam(*spec, params);
        atPlace(prefix + "params." + spec->key, [&] { checkSpelling(value, checkedValue(*spec, value)); });
    }
}

template <class Check>
void checkStates(const Scenario& scenario, std::size_t group, const Check& checked) {
    const std::vector<EnemyState>& states = scenario.groups[group].states;
    const std::vector<Transition>& fromAny = scenario.groups[group].next;
    const auto checkTransitions = [&](const std::vector<Transition>& next, const std::string& prefix) {
        for (std::size_t way = 0; way < next.size(); ++way) {
            const std::string place = prefix + "next." + std::to_string(way) + ".";
            checkFields(transitionFields(), next[way], place, checked);
        }
    };
    checkHowMany(fromAny.size(), limits::transitions, groupPrefix(group) + "next", "transitions");
    checkTransitions(fromAny, groupPrefix(group));
    for (std::size_t i = 0; i < states.size(); ++i) {
        const EnemyState& state = states[i];
        const std::string prefix = statePrefix(group, i);
        checkFields(stateFields(), state, prefix, checked);
        checkParams(*findBehaviour(scenario, state.behaviour), state.params, prefix);
        checkOverrides(scenario, state.overrides, prefix, checked);
        checkHowMany(fromAny.size() + state.next.size(), limits::transitions, prefix + "next",
                     fromAny.empty() ? "transitions" : "transitions, with those from any state,");
        checkTransitions(state.next, prefix);
    }
}

void checkStateNames(const std::vector<EnemyState>& states, std::size_t group) {
    checkHowMany(states.size(), limits::states, groupPrefix(group) + "states", "states");
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const std::string place = statePrefix(group, i) + "name";
        atPlace(place, [&] { checkName("state", states[i].name); });
        if (!names.insert(states[i].name).second) {
            throw InputError(place, "the name " + inQuotes(states[i].name) + " is already taken");
        }
    }
}

void checkEncounter(const Scenario& scenario, const Group& group, const std::string& prefix) {
    const Spawn spawn = group.spawn.value_or(Spawn{});
    if (spawn.ring && !spawn.from.empty()) {
        throw InputError(prefix + "spawn",
                         "chasers appear on a `ring` or come `from` a group; give only one of them");
    }
    if (spawn.trigger && spawn.from.empty()) {
        throw InputError(prefix + "spawn.trigger", "needs `from`: the group whose attack brings the wave");
    }
    if (group.motion && !group.states.empty()) {
        throw InputError(prefix + "motion", "a group has a `motion` or `states`; give only one of them");
    }
    if (!group.route.empty() && !group.routes.empty()) {
        throw InputError(prefix + "routes",
                         "a group has one `route` or a list of `routes`; give only one of them");
    }
    std::vector<std::pair<const char*, std::string>> used{{"spawn.from", spawn.from}};
    for (const std::string& prey : preyOf(group)) {
        used.emplace(used.end() - 1, "target.group", prey);
    }
    for (const auto& [key, other] : used) {
        if (scenario.race == RaceLayout::Split && !other.empty() && other != group.name &&
            other != "target") {
            throw InputError(prefix + key, "in split panes no group meets another, so " +
                                               inQuotes(group.name) + " cannot use " + inQuotes(other) +
                                               "; make the race overlaid");
        }
    }
}

void checkGroup(const Scenario& scenario, const NameLists& names, std::size_t index) {
    const Group& group = scenario.groups[index];
    const std::string prefix = groupPrefix(index);
    const auto checked = [&](const ParamSpec& spec, const ParamValue& value) {
        return names.checked(spec, group, value);
    };
    checkFields(groupFields(), group, prefix, checked);
    checkPointList(group.start.positions, prefix + "start.positions");
    checkFacings(group.start.facings, prefix + "start.facings");
    checkParams(*findBehaviour(scenario, group.behaviour), group.params, prefix);
    checkBodyLists(scenario, group.body, prefix);
    if (group.motion) {
        checkMotionLists(*group.motion, prefix);
    }
    checkStates(scenario, index, checked);
    checkEncounter(scenario, group, prefix);
}

void checkGroupNames(const std::vector<Group>& groups) {
    checkHowMany(groups.size(), limits::groups, "groups", "groups");
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const Group& group = groups[i];
        checkStateNames(group.states, i);
        if (trimmed(group.name).empty()) {
            throw InputError(groupPrefix(i) + "name", "a group needs a name");
        }
        if (group.name == "target" || !names.insert(group.name).second) {
            throw InputError(groupPrefix(i) + "name",
                             "the name " + inQuotes(group.name) + " is already taken");
        }
    }
}

void checkGroups(const Scenario& scenario) {
    const NameLists names(scenario);
    checkFields(
        targetFields(), scenario.target, "target.",
        [&](const ParamSpec& spec, const ParamValue& value) { return names.checked(spec, {}, value); });
    checkMotionLists(scenario.target.motion, "target.");
    checkBodyLists(scenario, scenario.target.body, "target.");
    forEachListedName(scenario, [&](const std::string& place, NameOf kind, const std::string& name) {
        atPlace(place, [&] { checkSpelling(name, names.checked(kind, name)); });
    });
    std::int64_t chasers = 0;
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        checkGroup(scenario, names, i);
        chasers += scenario.groups[i].count;
    }
    if (chasers > limits::chasers) {
        throw InputError("groups", formatCount(chasers) + " chasers in all are past the limit of 2,000,000");
    }
}

} // namespace

void validateNames(const Scenario& scenario) {
    checkHowMany(scenario.rules.size(), limits::rules, "rules", "rules");
    for (const auto& rule : scenario.rules) {
        atPlace("rules", [&] { checkName("rule", rule.first); });
        const EnteredPlace entered("rules." + rule.first);
        try {
            findBehaviour(scenario, rule.first);
        } catch (const lang::RuleError& error) {
            throw InputError("rules." + rule.first, inWords(error));
        }
    }
    checkRoutes(scenario);
    checkGroupNames(scenario.groups);
}

std::optional<lang::RuleError> unknownStateInRule(const Scenario& scenario, const std::string& rule) {
    bool isRun = false;
    std::vector<std::string> states;
    for (const Group& group : scenario.groups) {
        if (runsRule(group, rule)) {
            isRun = true;
            std::ranges::transform(group.states, std::back_inserter(states), &EnemyState::name);
        }
    }
    const auto text = scenario.rules.find(rule);
    return isRun && text != scenario.rules.end() ? unknownStateIn(text->second, states) : std::nullopt;
}

std::vector<std::string> ruleWarnings(const Scenario& scenario) {
    std::vector<std::string> warnings;
    for (const auto& rule : scenario.rules) {
        if (const std::optional<lang::RuleError> mistake = unknownStateInRule(scenario, rule.first)) {
            warnings.push_back("rules." + rule.first + ": " + inWords(*mistake));
        }
    }
    std::ranges::move(rerolledWaits(scenario), std::back_inserter(warnings));
    return warnings;
}

} // namespace chaselab::internal

void chaselab::validate(const Scenario& scenario) {
    using namespace internal;
    checkFields(worldFields(), scenario, "");
    checkFields(viewFields(), scenario, "");
    checkLog(scenario.log);
    if (scenario.world.edges == Edges::Wrap && !scenario.world.walls.empty()) {
        throw InputError(
            "world.edges",
            "a world that wraps cannot have walls; remove them, or make the edges open or solid");
    }
    checkTerrain(scenario.world);
    validateNames(scenario);
    checkGroups(scenario);
    checkTexts(scenario);
    checkSideView(scenario);
    checkLevel(scenario.level);
}
