#include "analysis/tick_rate_check.h"
#include "app/cli/analysis_arguments.h"
#include "app/cli/scenario_options.h"
#include "app/cli/table.h"
#include "app/cli/terminal_job.h"
#include "text/words.h"

#include <iostream>

namespace chaselab::internal::cli {
namespace {

void printRatesAsJson(const Scenario& scenario, const std::vector<TickRateOutcome>& outcomes) {

    JsonOut result = JsonOut::object({{"groups", JsonOut::list()}});
    for (std::size_t group = 0; group < outcomes.size(); ++group) {
        const TickRateOutcome& outcome = outcomes[group];
        JsonOut entry = JsonOut::object({{"name", measuredNames(scenario)[group]},
                                         {"warning", outcome.warning.empty() ? JsonOut() : outcome.warning}});
        for (std::size_t i = 0; i < checkedTickRates.size(); ++i) {
            entry["rates"][std::to_string(checkedTickRates[i])] =
                metricsToJson(outcome.metrics[i], gaugesOf(scenario, scenario.groups.size()));
        }
        if (group < scenario.groups.size()) {
            result["groups"].append(std::move(entry));
        } else {
            result["target"] = std::move(entry);
        }
    }
    std::cout << result.text();
}

void printRatesAsTable(const Scenario& scenario, const std::vector<TickRateOutcome>& outcomes) {
    std::vector<TableRow> rows{{"group", "ticks/s", "caught %", "median s", "closest px"}};
    const std::vector<Gauge> further =
        isPlayedToWin(scenario)
            ? std::vector<Gauge>{Metric::DamageTaken, Metric::WinRate, Metric::TimeToWin, Metric::Survival}
            : std::vector<Gauge>();
    std::ranges::transform(further, std::back_inserter(rows[0]), &Gauge::key);
    std::string warnings;
    for (std::size_t group = 0; group < outcomes.size(); ++group) {
        const std::string name = measuredNames(scenario)[group];
        for (std::size_t i = 0; i < checkedTickRates.size(); ++i) {
            const GroupMetrics& metrics = outcomes[group].metrics[i];
            rows.push_back({name, cell(checkedTickRates[i]),
                            cell(100 * metrics.valueOf(Metric::ShareCaught).value_or(0), 1),
                            cell(metrics.valueOf(Metric::MedianCatch)),
                            cell(metrics.valueOf(Metric::Closest), 2)});
            std::ranges::transform(further, std::back_inserter(rows.back()),
                                   [&](const Gauge& gauge) { return cell(metrics.valueOf(gauge), 2); });
        }
        if (!outcomes[group].warning.empty()) {
            warnings += printable(name) + ": " + outcomes[group].warning + "\n";
        }
    }
    printTable(rows);
    std::cout << '\n' << (warnings.empty() ? "No outcome depends on the tick rate.\n" : warnings);
}

void runRates(const ScenarioOptions& arguments) {
    const Scenario scenario = arguments.load();
    const std::vector<TickRateOutcome> outcomes = withTerminalJob("Running", [&](Job& job) {
        return checkTickRates(scenario, arguments.seconds(), arguments.executor(), job);
    });
    (arguments.json ? printRatesAsJson : printRatesAsTable)(scenario, outcomes);
}

} // namespace

Command ratesCommand() {
    const auto arguments = std::make_shared<ScenarioOptions>();
    return {"rates", "Run at 30, 60 and 144 ticks a second, and flag outcomes that change",
            arguments->with({}), [arguments] { runRates(*arguments); }};
}

} // namespace chaselab::internal::cli
