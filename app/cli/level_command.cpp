#include "app/cli/level_options.h"
#include "app/cli/table.h"
#include "import/level/level_setting.h"
#include "import/level/level_starts.h"
#include "io/json_writer.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct LevelArguments : LevelOptions {
    PathArgument out;
    PathArgument keep;
    std::optional<std::string> targetAt;
    std::optional<std::string> chasersAt;
    std::optional<std::string> patrol;
    bool noArt = false;
};

std::size_t blockedCells(const WallGrid& grid) {
    return static_cast<std::size_t>(std::ranges::count(grid.cells(), 1));
}

JsonOut markersAsJson(const LevelPlaces& places) {
    JsonOut list = JsonOut::list();
    for (const Marker& marker : places.markers) {
        list.append(
            JsonOut::object({{"name", marker.name}, {"position", marker.position}, {"kind", marker.kind}}));
    }
    return list;
}

JsonOut routesAsJson(const LevelPlaces& places) {
    JsonOut object = JsonOut::object();
    for (const LevelRoute& route : places.routes) {
        JsonOut& entry = object[route.name];
        for (const Point point : route.points) {
            entry["points"].append(point);
        }
        entry["loop"] = route.loop;
    }
    return object;
}

/// The first few.
std::string someNames(std::vector<std::string> names) {
    constexpr std::size_t most = 12;
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("and more");
    }
    return joined(names, ", ");
}

void printLevelAsJson(const ImportedLevel& level, const LevelPlaces& places) {
    const WallGrid& grid = level.walls.grid;
    JsonOut values = JsonOut::list();
    for (const WallValue& value : level.source.values) {
        if (value.wall) {
            const std::optional<double> number =
                level.source.kind == WallSource::Kind::IntGrid ? value.value : parseNumber(value.name);
            values.append(number ? JsonOut(*number) : JsonOut(value.name));
        }
    }
    JsonOut notes = JsonOut::list();
    for (const std::string& note : level.walls.notes) {
        notes.append(note);
    }
    std::cout << JsonOut::object({{"width", grid.width()},
                                  {"height", grid.height()},
                                  {"cell", grid.cell()},
                                  {"blocked", blockedCells(grid)},
                                  {"walls", level.source.name},
                                  {"guessed", level.guessed},
                                  {"values", values},
                                  {"level", decodeText(level.name())},
                                  {"notes", notes},
                                  {"markers", markersAsJson(places)},
                                  {"routes", routesAsJson(places)}})
                     .text();
}

void printLevelAsTable(const ImportedLevel& level, const LevelPlaces& places) {
    const WallGrid& grid = level.walls.grid;
    std::vector<TableRow> rows;
    if (const std::size_t count = level.file->levels().size(); count > 1) {
        rows.push_back({"level", level.name() + " (one of " + std::to_string(count) + "; see --level)"});
    }
    const bool guessed = level.guessed && level.source.kind != WallSource::Kind::Cells;
    rows.push_back({"walls", level.source.name + " (" + describe(level.source) + ")" +
                                 (guessed ? ", guessed; see --walls" : "")});
    std::vector<std::string> taken;
    std::vector<std::string> left;
    for (const WallValue& value : level.source.values) {
        if (level.source.kind == WallSource::Kind::IntGrid) {
            rows.push_back(
                {"value " + std::to_string(value.value),
                 (value.wall ? "wall" : "floor") + (value.name.empty() ? "" : " (" + value.name + ")")});
        } else {
            (value.wall ? taken : left).push_back(value.name + " (" + std::to_string(value.cells) + ")");
        }
    }
    const auto addList = [&rows](const char* label, const std::vector<std::string>& names) {
        if (!names.empty()) {
            rows.push_back({label, someNames(names)});
        }
    };
    addList("taken", taken);
    addList("not taken", left);
    rows.push_back({"size", std::to_string(grid.width()) + " x " + std::to_string(grid.height()) +
                                " cells of " + formatNumber(grid.cell()) + " px"});
    rows.push_back({"blocked", std::to_string(blockedCells(grid)) + " cells"});
    std::vector<std::string> markers;
    for (const auto& [kind, count] : markerKinds(places.markers)) {
        markers.push_back(count > 1 ? kind + " (" + std::to_string(count) + ")" : kind);
    }
    addList("markers", markers);
    std::vector<std::string> routes(places.routes.size());
    std::ranges::transform(places.routes, routes.begin(), &LevelRoute::name);
    addList("routes", routes);
    for (const std::string& note : level.walls.notes) {
        rows.push_back({"note", note});
    }
    printTable(rows);
}

void patrolNamedRoute(Scenario& scenario, const std::string& name) {
    std::vector<std::string> known;
    for (const auto& route : scenario.routes) {
        known.push_back(route.first);
    }
    if (!scenario.routes.contains(name)) {
        throw InputError("--patrol",
                         known.empty() ? "the level has no routes" : unknownName("route", name, known));
    }
    startGroupOnRoute(scenario, 0, name);
}

void runLevelCommand(LevelArguments arguments) {
    if (!arguments.out && (arguments.keep || arguments.targetAt || arguments.chasersAt || arguments.patrol)) {
        throw InputError("", "--keep, --target-at, --chasers-at and --patrol need --out");
    }
    if (arguments.chasersAt && arguments.patrol) {
        throw InputError("", "give --chasers-at or --patrol, not both");
    }
    const std::optional<Scenario> kept =
        arguments.keep ? std::optional(loadScenario(*arguments.keep)) : std::nullopt;
    const bool renews = kept && !kept->level.file.empty();
    if (renews) {
        arguments.recall(*kept);
    }
    ImportedLevel level = arguments.load();
    const LevelPlaces places = placesInWorld(level.file->places(level.index), level.walls);
    const bool takesArt = !arguments.noArt && (!renews || kept->level.takesArt);
    const LevelArt art = takesArt ? level.file->art(level.index, arguments.out.has_value()) : LevelArt();
    if (arguments.out) {
        const std::optional<Art> picture =
            takesArt || arguments.noArt ? std::optional(art.art) : std::nullopt;
        std::optional<Point> target =
            renews ? std::nullopt : guessTargetPlace(places.markers, level.walls.grid);
        if (const std::optional<std::string>& name = arguments.targetAt) {
            target = atPlace("--target-at", [&] {
                         return requireMarkers(places.markers, name.value_or(""));
                     }).front();
        }
        Scenario scenario = renews ? withLevelRenewed(*kept, level, places, picture)
                                   : chaseInLevel(level, places, picture, target, kept);
        scenario.target.position = target.value_or(scenario.target.position);
        scenario.level.takesArt = takesArt;
        if (const std::optional<std::string>& name = arguments.chasersAt; name && !scenario.groups.empty()) {
            atPlace("--chasers-at", [&] { startGroupAt(scenario, 0, name.value_or("")); });
        }
        if (const std::optional<std::string>& route = arguments.patrol; route && !scenario.groups.empty()) {
            patrolNamedRoute(scenario, route.value_or(""));
        }
        saveScenario(scenario, *arguments.out);
    }
    for (const std::vector<std::string>& notes : {places.notes, art.notes}) {
        level.walls.notes.insert(level.walls.notes.end(), notes.begin(), notes.end());
    }
    (arguments.json ? printLevelAsJson : printLevelAsTable)(level, places);
}

} // namespace

Command levelCommand() {
    const auto arguments = std::make_shared<LevelArguments>();
    return {
        "level", "Import a level from Tiled, LDtk, Godot, Moving AI or a plain grid",
        arguments->with(
            {outputOption("--out", "SCENARIO", "Write a chase in this level", arguments->out),
             {"--keep", "SCENARIO", "Put the level under this chase, instead of a new one", &arguments->keep},
             {"--target-at", "MARKER", "Start the target there (default: at the player's marker)",
              &arguments->targetAt},
             {"--chasers-at", "MARKER", "Start one chaser at each marker of this name or kind",
              &arguments->chasersAt},
             {"--patrol", "ROUTE", "Make the chasers one guard that patrols this route", &arguments->patrol},
             {"--no-art", "", "Leave out the level's picture", &arguments->noArt}}),
        [arguments] { runLevelCommand(*arguments); }};
}

} // namespace chaselab::internal::cli
