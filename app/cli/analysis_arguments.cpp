#include "app/cli/analysis_arguments.h"

#include "scenario/fields.h"
#include "scenario/groups.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>
#include <cmath>

namespace chaselab::internal::cli {
namespace {

Variable parseVariable(std::string_view argument, bool withSteps) {
    const std::size_t equals = argument.find('=');
    std::vector<double> numbers;
    for (const std::string_view part : split(argument.substr(equals + 1), ':')) {
        numbers.push_back(parseNumber(part).value_or(std::nan("")));
    }
    if (equals == std::string_view::npos || numbers.size() != (withSteps ? 3 : 2) ||
        std::ranges::any_of(numbers, [](double number) { return std::isnan(number); })) {
        throw InputError("", withSteps ? "must be KEY=FROM:TO:STEPS, such as groups.0.speed=60:120:7"
                                       : "must be KEY=FROM:TO, such as groups.0.speed=60:120");
    }
    const double steps = withSteps ? numbers[2] : 2;
    if (steps < 1 || steps > 1e6 || steps != std::floor(steps)) {
        throw InputError("", "STEPS, the number of values, must be a whole number from 1 to 1,000,000");
    }
    return {std::string(trimmed(argument.substr(0, equals))), numbers[0], numbers[1],
            static_cast<int>(steps)};
}

Gauge metricNamed(std::string_view name, const Scenario& scenario, std::size_t group) {
    const std::size_t colon = std::min(name.find(':'), name.size());
    std::string key = lowerCase(name.substr(0, colon));
    std::ranges::replace(key, '-', '_');
    key += name.substr(colon);
    std::vector<std::string> known;
    for (const Gauge& gauge : gaugesOf(scenario, group)) {
        if (known.emplace_back(gauge.key()) == key) {
            return gauge;
        }
    }
    if (std::ranges::count(metricInfos, key, &MetricInfo::key) > 0) {
        throw InputError("", key + " cannot be measured: there is no fight, end or goal");
    }
    throw InputError("", unknownName("metric", name, known));
}

Skill skillNamed(std::string_view name) {
    std::vector<std::string> known;
    for (const Skill skill : allSkills) {
        if (keyOf(skill) == lowerCase(name)) {
            return skill;
        }
        known.emplace_back(keyOf(skill));
    }
    throw InputError("", unknownName("skill", name, known));
}

std::size_t groupOfGoal(std::string_view prefix, const Scenario& scenario) {
    for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
        if (prefix == groupPrefix(group)) {
            return group;
        }
    }
    const std::vector<std::string> names = measuredNames(scenario);
    const std::string_view name = prefix.substr(0, prefix.size() - 1);
    const auto named = std::ranges::find(names, name);
    return named != names.end() ? static_cast<std::size_t>(named - names.begin())
                                : groupIndex(scenario, name);
}

} // namespace

std::vector<Variable> parseVariables(const std::vector<std::string>& arguments, bool withSteps) {
    std::vector<Variable> variables;
    variables.reserve(arguments.size());
    for (const std::string& argument : arguments) {
        variables.push_back(
            atPlace("--vary " + inQuotes(argument), [&] { return parseVariable(argument, withSteps); }));
    }
    return variables;
}

Goal parseGoal(const std::string& argument, const Scenario& scenario, std::size_t usualGroup) {
    const std::size_t equals = argument.rfind('=');
    const bool isPercent = argument.ends_with('%');
    const std::optional<double> number = parseNumber(
        std::string_view(argument).substr(0, argument.size() - (isPercent ? 1 : 0)).substr(equals + 1));
    if (equals == std::string::npos || !number || *number < 0) {
        throw InputError("", "must be METRIC=VALUE, such as median_catch=4 or share_caught=70%");
    }
    Goal goal{.group = usualGroup, .value = *number / (isPercent ? 100 : 1)};
    std::string_view name = std::string_view(argument).substr(0, equals);
    if (name.ends_with('<') || name.ends_with('>')) {
        goal.relation = name.back() == '<' ? Goal::Relation::AtMost : Goal::Relation::AtLeast;
        name.remove_suffix(1);
    }
    // A state's name may have dots in it.
    const std::size_t metricStart =
        name.rfind('.', std::min(name.find("time_in:"), name.find("time_until:"))) + 1;
    if (const std::size_t at = name.find('@', metricStart); at != std::string_view::npos) {
        goal.skill = skillNamed(trimmed(name.substr(at + 1)));
        name = name.substr(0, at);
    }
    if (metricStart > 0) {
        goal.group = groupOfGoal(name.substr(0, metricStart), scenario);
    }
    goal.metric = metricNamed(trimmed(name.substr(metricStart)), scenario, goal.group);
    if (goal.metric == Metric::Caught && (isPercent || (goal.value > 0 && goal.value < 1))) {
        goal.metric = Metric::ShareCaught; // Nobody wants seven tenths of a chaser.
    }
    if (goal.metric.isShare() && goal.value > 1) {
        throw InputError("", "a share runs from 0 to 1, or from 0% to 100%");
    }
    if (!goal.metric.isShare() && isPercent) {
        throw InputError("", "only share_caught and win_rate can be a percentage");
    }
    return goal;
}

JsonOut metricsToJson(const GroupMetrics& metrics, std::span<const Gauge> gauges) {
    JsonOut object;
    for (const Gauge& gauge : gauges) {
        object[gauge.key()] = metrics.valueOf(gauge);
    }
    return object;
}

} // namespace chaselab::internal::cli
