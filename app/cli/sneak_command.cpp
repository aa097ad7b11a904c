#include "analysis/sneak.h"
#include "app/cli/scenario_options.h"
#include "app/cli/table.h"
#include "app/cli/terminal_job.h"
#include "io/json_writer.h"
#include "output/backups.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct SneakArguments : ScenarioOptions {
    std::optional<std::string> to;
    PathArgument out;
};

Point parseDestination(const std::string& text) {
    const std::size_t comma = text.find(',');
    const std::optional<double> x = parseNumber(trimmed(std::string_view(text).substr(0, comma)));
    const std::optional<double> y = parseNumber(trimmed(std::string_view(text).substr(comma + 1)));
    if (comma == std::string::npos || !x || !y || limits::nearestAllowed(Point{*x, *y}) != Point{*x, *y}) {
        throw InputError("--to", inQuotes(text) + " must be a place as X,Y, such as 420,60");
    }
    return {*x, *y};
}

void printSneakAsJson(const Sneak& sneak, const Scenario& scenario) {
    JsonOut path = JsonOut::list();
    for (const TrackSample& sample : sneak.isFound() ? sneak.path : std::vector<TrackSample>()) {
        path.append(JsonOut::list({sample.time, sample.position.x, sample.position.y}));
    }
    JsonOut pinch;
    if (sneak.pinch) {
        const std::optional<BodyId>& guard = sneak.pinch->guard;
        pinch = JsonOut::object({{"place", sneak.pinch->place},
                                 {"time", sneak.pinch->time},
                                 {"group", guard ? JsonOut(scenario.groups[guard->group].name) : JsonOut()},
                                 {"index", guard ? JsonOut(guard->id) : JsonOut()}});
    }
    std::cout << JsonOut::object({{"found", sneak.isFound()},
                                  {"time", sneak.isFound() ? JsonOut(sneak.time) : JsonOut()},
                                  {"slack", sneak.slack},
                                  {sneak.isFound() ? "tightest" : "closed_by", pinch},
                                  {"summary", describe(sneak, scenario)},
                                  {"path", path}})
                     .text();
}

void printSneakAsText(const Sneak& sneak, const Scenario& scenario) {
    std::cout << printable(describe(sneak, scenario)) << '\n';
    std::vector<TableRow> waits{{"waits at x", "y", "from s", "for s"}};
    for (std::size_t i = 1; i < sneak.path.size(); ++i) {
        if (const auto& [time, place] = sneak.path[i - 1]; place == sneak.path[i].position) {
            waits.push_back(
                {cell(place.x, 0), cell(place.y, 0), cell(time, 2), cell(sneak.path[i].time - time, 2)});
        }
    }
    if (waits.size() > 1) {
        std::cout << '\n';
        printTable(waits);
    }
}

void runSneak(const SneakArguments& arguments) {
    const Scenario scenario = arguments.load();
    const Point goal = parseDestination(*arguments.to);
    const double seconds = arguments.seconds();
    const Sneak sneak = withTerminalJob("Searching", [&](Job& job) {
        return atPlace(utf8Of(*arguments.file), [&] { return findSneak(scenario, goal, seconds, job); });
    });
    if (arguments.out) {
        for (const std::string& note :
             sneak.isFound()
                 ? saveScenarioWithBackup(withSneakPath(scenario, sneak.path), *arguments.out)
                 : std::vector{"No way was found, so " + utf8Of(*arguments.out) + " is not written."}) {
            std::cerr << "chaselab-cli: " << printable(note) << '\n';
        }
    }
    (arguments.json ? printSneakAsJson : printSneakAsText)(sneak, scenario);
}

} // namespace

Command sneakCommand() {
    const auto arguments = std::make_shared<SneakArguments>();
    return {"sneak", "Find a way for the target that no guard notices",
            arguments->with(
                {{"--to", "X,Y", "The place to get to", &arguments->to, true},
                 outputOption("--out", "SCENARIO", "Write the scenario with that way as the target's track",
                              arguments->out)}),
            [arguments] { runSneak(*arguments); }};
}

} // namespace chaselab::internal::cli
