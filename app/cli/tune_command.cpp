#include "app/cli/analysis_arguments.h"
#include "app/cli/scenario_options.h"
#include "app/cli/table.h"
#include "app/cli/terminal_job.h"
#include "scenario/fields.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct TuneArguments : ScenarioOptions {
    std::vector<std::string> variables;
    std::vector<std::string> goals;
};

/// The group of the first variable that belongs to one, or else the first group.
std::size_t groupBeingTuned(const Scenario& scenario, const std::vector<Variable>& variables) {
    for (const Variable& variable : variables) {
        for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
            if (variable.path.starts_with(groupPrefix(group))) {
                return group;
            }
        }
    }
    return 0;
}

void printTuningAsJson(const Tuning& tuning, const Scenario& scenario, const std::vector<Variable>& variables,
                       const std::vector<Goal>& goals, const TuneArguments& arguments) {
    const std::vector<Gauge> gauges = gaugesOf(scenario, goals.front().group);
    JsonOut result = JsonOut::object({{"met", tuning.met}});
    for (std::size_t i = 0; i < variables.size(); ++i) {
        result["values"][variables[i].path] = tuning.values[i];
    }
    result["metrics"] = metricsToJson(tuning.groups[goals.front().group], gauges);
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const GoalOutcome& outcome = tuning.goals[i];
        result["goals"].append(JsonOut::object({{"goal", arguments.goals[i]},
                                                {"value", outcome.value},
                                                {"tolerance", outcome.tolerance},
                                                {"met", outcome.met}}));
    }
    for (std::size_t i = 0; i < tuning.groupsBySkill.size(); ++i) {
        result["skills"][keyOf(allSkills[i])] =
            metricsToJson(tuning.groupsBySkill[i][goals.front().group], gauges);
    }
    result["search_seeds"] = tuning.searchSeeds;
    result["confirming_seeds"] = tuning.confirmingSeeds;
    std::cout << result.text();
}

void printSkills(const Tuning& tuning, const Scenario& scenario, std::size_t group) {
    const bool isPlayed = isPlayedToWin(scenario);
    const std::vector<Gauge> gauges = isPlayed ? std::vector<Gauge>{Metric::WinRate, Metric::TimeToWin,
                                                                    Metric::Survival, Metric::DamageTaken}
                                               : gaugesOf(scenario, scenario.groups.size());
    std::vector<TableRow> rows{{"skill"}};
    std::ranges::transform(gauges, std::back_inserter(rows[0]), &Gauge::key);
    for (std::size_t i = 0; i < tuning.groupsBySkill.size(); ++i) {
        rows.push_back({std::string(keyOf(allSkills[i]))});
        for (const Gauge& gauge : gauges) {
            rows.back().push_back(
                cell(tuning.groupsBySkill[i][isPlayed ? scenario.groups.size() : group].valueOf(gauge)));
        }
    }
    std::cout << '\n';
    printTable(rows);
}

void printTuningAsText(const Tuning& tuning, const Scenario& scenario, const std::vector<Variable>& variables,
                       const std::vector<Goal>& goals, const TuneArguments& arguments) {
    std::cout << (tuning.met ? "The goals are met with:\n"
                             : "The goals were not met within these ranges. The nearest is:\n");
    for (std::size_t i = 0; i < variables.size(); ++i) {
        std::cout << "  --set " << variables[i].path << '=' << formatNumber(tuning.values[i]) << '\n';
    }
    std::vector<TableRow> rows{{"goal", "result", "tolerance", "met"}};
    for (std::size_t i = 0; i < tuning.goals.size(); ++i) {
        const GoalOutcome& outcome = tuning.goals[i];
        rows.push_back(
            {arguments.goals[i], cell(outcome.value), cell(outcome.tolerance), outcome.met ? "yes" : "no"});
    }
    std::cout << '\n';
    printTable(rows);
    if (!tuning.groupsBySkill.empty()) {
        printSkills(tuning, scenario, goals.front().group);
    }
    if (tuning.confirmingSeeds > 1) {
        std::cout << "\nSearched on " << tuning.searchSeeds << " seeds; the results are from "
                  << tuning.confirmingSeeds << " others.\n";
    }
}

void runTune(const TuneArguments& arguments) {
    const Scenario scenario = arguments.load();
    const std::vector<Variable> variables = parseVariables(arguments.variables, false);
    std::vector<Goal> goals;
    goals.reserve(arguments.goals.size());
    for (const std::string& goal : arguments.goals) {
        goals.push_back(atPlace("--goal " + inQuotes(goal), [&] {
            return parseGoal(goal, scenario, groupBeingTuned(scenario, variables));
        }));
    }
    const double seconds = arguments.seconds();
    const Executor executor = arguments.executor();
    const Tuning tuning = withTerminalJob("Tuning", [&](Job& job) {
        return atPlace(utf8Of(*arguments.file),
                       [&] { return tune(scenario, variables, goals, seconds, executor, job); });
    });
    if (arguments.json) {
        printTuningAsJson(tuning, scenario, variables, goals, arguments);
    } else {
        printTuningAsText(tuning, scenario, variables, goals, arguments);
    }
}

} // namespace

Command tuneCommand() {
    const auto arguments = std::make_shared<TuneArguments>();
    return {
        "tune", "Find parameter values that meet goals on the scoreboard",
        arguments->with(
            {{"--vary", "KEY=FROM:TO", "A number and the range to search", &arguments->variables, true},
             {"--goal", "METRIC=VALUE", "Such as median_catch=4, win_rate@novice=30% or 'NAME.closest>=20'",
              &arguments->goals, true}}),
        [arguments] { runTune(*arguments); }};
}

} // namespace chaselab::internal::cli
