#include "analysis/guard_rounds.h"
#include "analysis/notice_map.h"
#include "app/cli/scenario_options.h"
#include "app/cli/table.h"
#include "app/cli/terminal_job.h"
#include "io/files.h"
#include "io/json_writer.h"
#include "output/png_writer.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct MapArguments : ScenarioOptions {
    std::optional<std::string> group;
    std::optional<std::string> grid;
    PathArgument csv;
    PathArgument png;
    bool notice = false;
};

Vector2<int> parseGridSize(const std::string& text) {
    const std::optional<Vector2<int>> size = parseSize(text, limits::chasers);
    if (!size || std::int64_t{size->x} * size->y > limits::chasers) {
        throw InputError("--grid",
                         inQuotes(text) + " must be WxH, such as 64x48, within the limit of 2,000,000 cells");
    }
    return *size;
}

void printMapSummary(const CatchMap& map, double seconds, bool json) {
    std::vector<float> times;
    std::ranges::copy_if(map.times, std::back_inserter(times), [](float time) { return time >= 0; });
    std::ranges::sort(times);
    const auto timeAt = [&](std::size_t rank) {
        return times.empty() ? std::nullopt : std::optional<double>(times[rank]);
    };
    const std::optional<double> quickest = timeAt(0);
    const std::optional<double> median = timeAt(times.size() / 2);
    const std::optional<double> slowest = timeAt(times.size() - 1);
    const bool catches = map.kind == MapKind::Catch;
    const std::string event = catches ? "catch" : "notice";
    const std::string hit = catches ? "caught" : "noticed";
    if (json) {
        std::cout << JsonOut::object({{"width", map.columns},
                                      {"height", map.rows},
                                      {"cells", map.times.size()},
                                      {"seconds", seconds},
                                      {hit, times.size()},
                                      {"first_" + event, quickest},
                                      {"median_" + event, median},
                                      {"last_" + event, slowest}})
                         .text();
    } else {
        printTable(
            {{"cells", hit, catches ? "missed" : "unnoticed", "quickest s", "median s", "slowest s", "of s"},
             {cell(map.times.size()), cell(times.size()), cell(map.times.size() - times.size()),
              cell(quickest), cell(median), cell(slowest), cell(seconds)}});
    }
}

void runMap(const MapArguments& arguments) {
    const Scenario scenario = arguments.load();
    std::optional<std::size_t> group;
    if (arguments.group || !arguments.notice) {
        group = atPlace(utf8Of(*arguments.file) + ": --group",
                        [&] { return chosenGroup(scenario, arguments.group); });
    }
    if (!arguments.duration && !arguments.notice) {
        throw InputError("", "--seconds is required (see --help)");
    }
    double seconds = 0;
    const Vector2<int> grid = parseGridSize(*arguments.grid);
    const CatchMap map = withTerminalJob("Mapping", [&](Job& job) {
        // Opened first, so that a bad path is reported before the wait.
        std::optional<AtomicFile> csv(arguments.csv);
        std::optional<AtomicFile> png(arguments.png);
        seconds = arguments.duration ? arguments.seconds() : longestLap(scenario, job);
        CatchMap made = arguments.notice ? makeNoticeMap(scenario, group, grid.x, grid.y, seconds,
                                                         arguments.executor(), job)
                                         : makeCatchMap(scenario, group.value_or(0), grid.x, grid.y, seconds,
                                                        arguments.executor(), job);
        if (csv) {
            csv->write(catchMapToCsv(made));
            csv->finish();
        }
        if (png) {
            png->write(encodePng(catchMapToPicture(made)));
            png->commit();
        }
        if (csv) {
            csv->commit(); // Last, so that a picture that fails leaves both as they were.
        }
        return made;
    });
    printMapSummary(map, seconds, arguments.json);
}

} // namespace

Command mapCommand() {
    const auto arguments = std::make_shared<MapArguments>();
    return {
        "map", "Find the time to catch from every starting place, or a guard's blind spots",
        arguments->with(
            {{"--seconds", "T",
              "How long to simulate (with --notice, the default is a lap of the longest patrol)",
              &arguments->duration},
             {"--group", "NAME", "The group whose chaser starts in each cell (needed if there are several)",
              &arguments->group},
             {"--grid", "WxH", "How many cells across and down the world", &arguments->grid, true},
             {"--notice", "",
              "Stand the target in each cell instead, and time how soon any group, or --group, notices it",
              &arguments->notice},
             outputOption("--csv", "OUT", "Write x, y and the time for each cell", arguments->csv),
             outputOption(
                 "--png", "OUT",
                 "Write a pixel for each cell: green is quick, violet slow, grey a miss, orange unseen",
                 arguments->png)},
            false),
        [arguments] { runMap(*arguments); }};
}

} // namespace chaselab::internal::cli
