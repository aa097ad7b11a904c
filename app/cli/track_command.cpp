#include "app/cli/command.h"
#include "app/cli/table.h"
#include "import/track/track_scenario.h"
#include "import/track/track_table.h"
#include "io/files.h"
#include "io/json_writer.h"
#include "output/backups.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct TrackArguments {
    PathArgument file;
    std::optional<std::string> id;
    std::optional<double> rate;
    PathArgument out;
    std::optional<std::string> fit;
    bool flipY = false;
    std::optional<std::string> x;
    std::optional<std::string> y;
    std::optional<std::string> time;
    std::optional<std::string> timeUnit;
    std::optional<std::string> idColumn;
    std::optional<std::string> decimal;
    bool json = false;
};

/// `words` are in the order of the enumeration.
template <class Enum>
std::optional<Enum> trackOptionWord(const std::string& option, const std::optional<std::string>& word,
                                    const std::vector<std::string>& words) {
    if (!word) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(words, *word);
    if (found == words.end()) {
        throw InputError(option, inQuotes(*word) + " is not one of " + joined(words, ", "));
    }
    return static_cast<Enum>(found - words.begin());
}

TrackChoices trackChoicesFrom(const TrackArguments& arguments, const TrackTable& table) {
    TrackChoices choices = table.suggestedChoices();
    const auto choose = [&table](std::optional<std::size_t>& column, const std::optional<std::string>& name) {
        if (name) {
            column = *name == "none" ? std::nullopt : std::optional(table.columnCalled(*name));
        }
    };
    choose(choices.x, arguments.x);
    choose(choices.y, arguments.y);
    choose(choices.time, arguments.time);
    choose(choices.idColumn, arguments.idColumn);
    choices.id = arguments.id;
    choices.rate = arguments.rate;
    choices.timeUnit = trackOptionWord<TimeUnit>("--time-unit", arguments.timeUnit,
                                                 {"s", "ms", "us", "ns", "min", "frames"});
    choices.decimal = trackOptionWord<DecimalMark>("--decimal", arguments.decimal, {"point", "comma"});
    return choices;
}

std::string optionsThatAnswer(const TrackQuestion& question) {
    switch (question.about()) {
    case TrackQuestion::About::Columns:
        return "--x, --y, --time, --id-column";
    case TrackQuestion::About::Id:
        return "--id, --id-column";
    case TrackQuestion::About::Rate:
        return "--rate";
    case TrackQuestion::About::Decimal:
        break;
    }
    return "--decimal";
}

std::optional<Point> worldToFitTrack(const TrackArguments& arguments) {
    if ((arguments.fit || arguments.flipY) && !arguments.out) {
        throw InputError(arguments.fit ? "--fit" : "--flip-y",
                         "it changes only the scenario, so it needs --out");
    }
    if (!arguments.fit) {
        return std::nullopt;
    }
    const std::optional<Vector2<int>> size = parseSize(*arguments.fit, static_cast<int>(limits::coordinate));
    if (!size) {
        throw InputError("--fit", inQuotes(*arguments.fit) +
                                      " is not a size such as 800x600, with sides from 1 to " +
                                      formatCount(limits::coordinate));
    }
    return Point{static_cast<double>(size->x), static_cast<double>(size->y)};
}

void printTrackAsJson(const Track& track) {
    const auto [least, most] = boundsOf(track.samples);
    JsonOut notes = JsonOut::list();
    for (const std::string& note : track.notes) {
        notes.append(note);
    }
    JsonOut result = JsonOut::object({{"samples", track.samples.size()},
                                      {"duration", track.samples.back().time},
                                      {"bounds", JsonOut::list({least.x, least.y, most.x, most.y})}});
    if (!track.notes.empty()) {
        result["notes"] = notes;
    }
    std::cout << result.text();
}

void printTrackAsTable(const Track& track, const TrackChoices& choices, const TrackTable& table) {
    const auto [least, most] = boundsOf(track.samples);
    const auto nameOf = [&table](std::optional<std::size_t> column) {
        return column ? printable(table.columnNames()[*column]) : "-";
    };
    printTable({{"", "column", "from", "to"},
                {"time s", nameOf(choices.time), cell(0.0), cell(track.samples.back().time)},
                {"x", nameOf(choices.x), cell(least.x), cell(most.x)},
                {"y", nameOf(choices.y), cell(least.y), cell(most.y)}});
    std::cout << '\n' << track.samples.size() << (track.samples.size() == 1 ? " sample\n" : " samples\n");
    for (const std::string& note : track.notes) {
        std::cout << note << '\n';
    }
}

void importTrack(const TrackArguments& arguments) {
    const std::optional<Point> fit = worldToFitTrack(arguments);
    const std::filesystem::path file = arguments.file.value_or("");
    const TrackTable table = TrackTable::load(file);
    const TrackChoices choices = trackChoicesFrom(arguments, table);
    Track track;
    try {
        track = table.read(choices);
    } catch (const TrackQuestion& question) {
        throw InputError("", question.what() + (" (" + optionsThatAnswer(question) + ")"));
    }

    if (arguments.out) {
        const Scenario scenario = atPlace(utf8Of(file), [&] {
            return scenarioForTrack(arguments.flipY ? flippedVertically(track.samples) : track.samples, fit);
        });
        std::ranges::move(saveScenarioWithBackup(scenario, *arguments.out), std::back_inserter(track.notes));
    }
    if (arguments.json) {
        printTrackAsJson(track);
    } else {
        printTrackAsTable(track, choices, table);
    }
}

} // namespace

Command trackCommand() {
    const auto arguments = std::make_shared<TrackArguments>();
    return {
        "track",
        "Read a path that a game logged, for the target to follow",
        {{"file", "CSV", "A table of positions", &arguments->file, true},
         {"--id", "VALUE", "Which track, where the file holds several", &arguments->id},
         {"--rate", "HZ", "Samples or frames a second, where the file has no times", &arguments->rate},
         outputOption("--out", "SCENARIO", "Write a scenario whose target follows the track", arguments->out),
         {"--fit", "WxH", "Scale and centre the track in a world of this size", &arguments->fit},
         {"--flip-y", "", "Turn the track over, for a game whose y points up", &arguments->flipY},
         {"--x", "COLUMN", "The x column, by name or by number from 1", &arguments->x},
         {"--y", "COLUMN", "The y column", &arguments->y},
         {"--time", "COLUMN", "The time column, or none", &arguments->time},
         {"--time-unit", "UNIT", "s, ms, us, ns, min or frames", &arguments->timeUnit},
         {"--id-column", "COLUMN", "The id column, or none", &arguments->idColumn},
         {"--decimal", "MARK", "point or comma", &arguments->decimal},
         jsonOption(arguments->json)},
        [arguments] { importTrack(*arguments); }};
}

} // namespace chaselab::internal::cli
