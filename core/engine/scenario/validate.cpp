#include "scenario/validate.h"
#include "behaviours/behaviour.h"
#include "scenario/conditions.h"
#include "scenario/fields.h"
#include "scenario/level_limits.h"
#include "scenario/names.h"
#include "scenario/terrain_fields.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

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
            atPlace(prefix + field.spec.key, [&] { checkSpelling(value, checked(field.spec, value)); });
        }
    }
}

void checkHowMany(std::size_t count, std::size_t limit, const std::string& place, const std::string& what) {
    if (count > limit) {
        throw InputError(place, formatCount(static_cast<double>(count)) + " " + what +
                                    " are past the limit of " + formatCount(static_cast<double>(limit)));
    }
}

std::string inWords(const lang::RuleError& error) {
    return "line " + std::to_string(error.span().line) + ", column " + std::to_string(error.span().column) +
           ": " + error.cause();
}

template <class Compile>
void checkRuleText(const std::string& place, const Compile& compile) {
    try {
        compile();
    } catch (const lang::RuleError& error) {
        throw InputError(place, inWords(error));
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

void checkTrackSamples(const std::vector<TrackSample>& samples) {
    const std::string list = "target.motion.samples";
    for (std::size_t i = 0; i < samples.size(); ++i) {
        checkListedPoint(samples[i].position, list, i);
        if (!std::isfinite(samples[i].time) || (i > 0 && samples[i].time <= samples[i - 1].time)) {
            throw InputError(list + "." + std::to_string(i), "the time " + formatNumber(samples[i].time) +
                                                                 " must be later than the one before");
        }
    }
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

void checkCondition(const std::string& text, const std::vector<std::string>& states) {
    compileCondition(text);
    if (const std::optional<lang::RuleError> mistake = unknownStateIn(text, states)) {
        throw lang::RuleError(*mistake);
    }
}

template <class Check>
void checkStates(const Scenario& scenario, std::size_t group, const Check& checked) {
    const std::vector<EnemyState>& states = scenario.groups[group].states;
    std::vector<std::string> names;
    std::ranges::transform(states, std::back_inserter(names), &EnemyState::name);
    for (std::size_t i = 0; i < states.size(); ++i) {
        const EnemyState& state = states[i];
        const std::string prefix = statePrefix(group, i);
        checkFields(stateFields(), state, prefix, checked);
        checkParams(*findBehaviour(scenario, state.behaviour), state.params, prefix);
        checkHowMany(state.next.size(), limits::transitions, prefix + "next", "transitions");
        for (std::size_t way = 0; way < state.next.size(); ++way) {
            const std::string place = prefix + "next." + std::to_string(way) + ".";
            checkFields(transitionFields(), state.next[way], place, checked);
            checkRuleText(place + "when", [&] { checkCondition(state.next[way].when, names); });
        }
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
    for (const auto& [key, other] : {std::pair("target.group", group.target.value_or(GroupTarget{}).group),
                                     {"spawn.from", spawn.from}}) {
        if (scenario.race == RaceLayout::Split && !other.empty() && other != group.name) {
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
        checkRuleText("rules." + rule.first, [&] { compileRule(rule.first, rule.second); });
    }
    checkRoutes(scenario);
    checkGroupNames(scenario.groups);
}

std::optional<lang::RuleError> unknownStateInRule(const Scenario& scenario, const std::string& rule) {
    bool isRun = false;
    std::vector<std::string> states;
    for (const Group& group : scenario.groups) {
        if (group.states.empty() ? group.behaviour == rule
                                 : std::ranges::count(group.states, rule, &EnemyState::behaviour) > 0) {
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
    return warnings;
}

} // namespace chaselab::internal

void chaselab::validate(const Scenario& scenario) {
    using namespace internal;
    checkFields(worldFields(), scenario, "");
    checkFields(viewFields(), scenario, "");
    checkFields(targetFields(), scenario.target, "target.");
    checkPointList(scenario.target.motion.points, "target.motion.points");
    checkTrackSamples(scenario.target.motion.samples);
    if (scenario.world.edges == Edges::Wrap && !scenario.world.walls.empty()) {
        throw InputError(
            "world.edges",
            "a world that wraps cannot have walls; remove them, or make the edges open or solid");
    }
    checkTerrain(scenario.world);
    validateNames(scenario);
    checkGroups(scenario);
    checkLevel(scenario.level);
}
