#include "app/cli/analysis_arguments.h"
#include "app/cli/scenario_options.h"
#include "app/cli/table.h"
#include "app/cli/terminal_job.h"
#include "io/files.h"
#include "scenario/groups.h"

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct SweepArguments : ScenarioOptions {
    std::vector<std::string> variables;
    std::optional<int> seeds;
    PathArgument csv;
    bool eachSkill = false;
};

void printSweepAsJson(const Sweep& sweep) {
    JsonOut rows = JsonOut::list();
    for (const SweepCell& swept : sweep.cells) {
        for (std::size_t group = 0; group < swept.groups.size(); ++group) {
            JsonOut row;
            for (std::size_t i = 0; i < swept.values.size(); ++i) {
                row["values"][sweep.variables[i].path] = swept.values[i];
            }
            row["group"] = sweep.groupNames[group];
            row["metrics"] = metricsToJson(swept.groups[group], sweep.gauges);
            for (const Gauge& gauge : sweep.gauges) {
                const std::optional<Spread> spread = swept.groups[group][gauge];
                row["spread"][gauge.key()] = spread ? JsonOut::list({spread->low, spread->high}) : JsonOut();
            }
            rows.append(std::move(row));
        }
    }
    std::cout << JsonOut::object({{"rows", rows}}).text();
}

void printSweepAsTable(const Sweep& sweep, bool withWaves) {
    std::vector<TableRow> rows(1);
    std::ranges::transform(sweep.variables, std::back_inserter(rows[0]), &Variable::path);
    rows[0].insert(rows[0].end(), {"group", "caught %", "median s", "min s", "max s", "closest px"});
    if (withWaves) {
        rows[0].insert(rows[0].end(), {"spawned", "alive", "hits a minute"});
    }
    std::vector<Gauge> further;
    std::ranges::copy_if(sweep.gauges, std::back_inserter(further), [](const Gauge& gauge) {
        return gauge.isOfWholeRun() || gauge == Metric::DamageTaken;
    });
    if (further.empty()) {
        std::ranges::copy_if(sweep.gauges, std::back_inserter(further), &Gauge::isOfState);
    }
    std::ranges::transform(further, std::back_inserter(rows[0]), &Gauge::key);
    for (const SweepCell& swept : sweep.cells) {
        for (std::size_t group = 0; group < swept.groups.size(); ++group) {
            const GroupMetrics& metrics = swept.groups[group];
            const std::optional<Spread> median = metrics[Metric::MedianCatch];
            TableRow& row = rows.emplace_back();
            std::ranges::transform(swept.values, std::back_inserter(row),
                                   [](double value) { return cell(value, 4); });
            row.insert(row.end(),
                       {sweep.groupNames[group],
                        cell(100 * metrics.valueOf(Metric::ShareCaught).value_or(0), 1),
                        cell(metrics.valueOf(Metric::MedianCatch)), median ? cell(median->low) : "-",
                        median ? cell(median->high) : "-", cell(metrics.valueOf(Metric::Closest), 2)});
            if (withWaves) {
                for (const Metric metric : {Metric::Spawned, Metric::Alive, Metric::HitsPerMinute}) {
                    row.push_back(cell(metrics.valueOf(metric), 1));
                }
            }
            std::ranges::transform(further, std::back_inserter(row),
                                   [&](const Gauge& gauge) { return cell(metrics.valueOf(gauge), 2); });
        }
    }
    printTable(rows);
}

void runSweepCommand(const SweepArguments& arguments) {
    const Scenario scenario = arguments.load();
    const std::vector<Variable> variables = parseVariables(arguments.variables, true);
    const double seconds = arguments.seconds();
    const Executor executor = arguments.executor();
    const Sweep sweep = withTerminalJob("Sweeping", [&](Job& job) {
        std::optional<AtomicFile> csv(arguments.csv);
        Sweep made = atPlace(utf8Of(*arguments.file), [&] {
            return runSweep(scenario, variables, seconds, arguments.seeds.value_or(1), executor, job,
                            arguments.eachSkill);
        });
        if (csv) {
            csv->write(sweepToCsv(made));
            csv->commit();
        }
        return made;
    });
    if (arguments.json) {
        printSweepAsJson(sweep);
    } else {
        printSweepAsTable(sweep, isEncounter(scenario));
    }
}

} // namespace

Command sweepCommand() {
    const auto arguments = std::make_shared<SweepArguments>();
    return {"sweep", "Score a scenario over a range of one or two parameters",
            arguments->with(
                {{"--vary", "KEY=FROM:TO:STEPS", "A number and the STEPS values to try, ends included",
                  &arguments->variables, true},
                 {"--seeds", "N", "Seeds for each value, counting up from the scenario's (default: 1)",
                  &arguments->seeds},
                 {"--each-skill", "", "Run with a novice, an average and an expert player",
                  &arguments->eachSkill},
                 outputOption("--csv", "OUT", "Write every metric with its spread", arguments->csv)}),
            [arguments] { runSweepCommand(*arguments); }};
}

} // namespace chaselab::internal::cli
