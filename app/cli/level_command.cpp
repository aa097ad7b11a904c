#include "app/cli/level_options.h"
#include "app/cli/table.h"
#include "import/level/level_setting.h"
#include "import/level/level_starts.h"
#include "io/json_writer.h"
#include "io/output_guard.h"
#include "output/backups.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"
#include "world/kinds.h"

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
    std::optional<std::string> painted;
    bool noArt = false;
};

std::size_t blockedCells(const WallGrid& grid) {
    return static_cast<std::size_t>(std::ranges::count(grid.cells(), 1));
}

/// Floor and wall come first.
std::vector<std::pair<std::string, std::size_t>> cellsOfEachKind(const LevelWalls& walls) {
    const World world{.terrain = walls.terrain};
    std::vector<std::pair<std::string, std::size_t>> counts;
    for (const std::string& name : kindNames(world)) {
        counts.emplace_back(name, std::ranges::count(walls.grid.cells(), cellNamed(world, name).value_or(0)));
    }
    return counts;
}

JsonOut doorsAsJson(const LevelWalls& walls) {
    JsonOut object = JsonOut::object();
    for (const auto& [name, door] : walls.doors) {
        object[name] = JsonOut::object({{"from", door.from}, {"to", door.to}, {"open", door.open}});
    }
    return object;
}

/// What each source, or each value of one, has become.
JsonOut rolesAsJson(const ImportedLevel& level) {
    JsonOut object = JsonOut::object();
    for (const WallSource& source : level.sources) {
        if (source.values.empty() && source.role.isTaken()) {
            object[decodeText(source.name)] = decodeText(source.role.name());
        }
        for (const WallValue& value : source.values) {
            if (value.role.isTaken() && value.cells > 0) {
                object[decodeText(spellingOf(source, value))] = decodeText(value.role.name());
            }
        }
    }
    return object;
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
    for (const WallValue& value : level.source().values) {
        if (value.role.isWall()) {
            const std::optional<double> number =
                level.source().kind == WallSource::Kind::IntGrid ? value.value : parseNumber(value.name);
            values.append(number ? JsonOut(*number) : JsonOut(value.name));
        }
    }
    JsonOut kinds = JsonOut::object();
    for (const auto& [name, cells] : cellsOfEachKind(level.walls)) {
        kinds[name] = cells;
    }
    JsonOut notes = JsonOut::list();
    for (const std::string& note : level.walls.notes) {
        notes.append(note);
    }
    std::cout << JsonOut::object({{"width", grid.width()},
                                  {"height", grid.height()},
                                  {"cell", grid.cell()},
                                  {"blocked", blockedCells(grid)},
                                  {"walls", level.source().name},
                                  {"guessed", level.isGuessed()},
                                  {"values", values},
                                  {"level", decodeText(level.name())},
                                  {"notes", notes},
                                  {"markers", markersAsJson(places)},
                                  {"routes", routesAsJson(places)},
                                  {"kinds", kinds},
                                  {"doors", doorsAsJson(level.walls)},
                                  {"sources", rolesAsJson(level)},
                                  {"side_view", !level.whySideView.empty()}})
                     .text();
}

void printLevelAsTable(const ImportedLevel& level, const LevelPlaces& places) {
    const WallGrid& grid = level.walls.grid;
    std::vector<TableRow> rows;
    if (const std::size_t count = level.file->levels().size(); count > 1) {
        rows.push_back({"level", level.name() + " (one of " + std::to_string(count) + "; see --level)"});
    }
    const auto addList = [&rows](const char* label, const std::vector<std::string>& names) {
        if (!names.empty()) {
            rows.push_back({label, someNames(names)});
        }
    };
    for (const std::size_t index : level.wallSources) {
        const WallSource& source = level.sources[index];
        const bool guessed =
            level.isGuessed() && source.likelihood > 0 && source.kind != WallSource::Kind::Cells;
        rows.push_back({"walls", source.name + " (" + describe(source) + ")" +
                                     (guessed ? ", guessed; see --walls" : "")});
        std::vector<std::string> taken;
        std::vector<std::string> left;
        for (const WallValue& value : source.values) {
            if (source.kind == WallSource::Kind::IntGrid) {
                rows.push_back({"value " + std::to_string(value.value),
                                (value.role.isTaken() ? value.role.name() : "floor") +
                                    (value.name.empty() ? "" : " (" + value.name + ")")});
            } else if (value.role.isWall() || !value.role.isTaken()) {
                (value.role.isWall() ? taken : left)
                    .push_back(value.name + " (" + std::to_string(value.cells) + ")");
            }
        }
        addList("taken", taken);
        addList("not taken", left);
    }
    rows.push_back({"size", std::to_string(grid.width()) + " x " + std::to_string(grid.height()) +
                                " cells of " + formatNumber(grid.cell()) + " px"});
    rows.push_back({"blocked", std::to_string(blockedCells(grid)) + " cells"});
    std::vector<std::string> kinds;
    for (const auto& [name, cells] : cellsOfEachKind(level.walls)) {
        kinds.push_back(name + " (" + std::to_string(cells) + (cells == 1 ? " cell)" : " cells)"));
    }
    addList("kinds", {kinds.begin() + 2, kinds.end()});
    std::vector<std::string> doors;
    for (const auto& [name, door] : level.walls.doors) {
        doors.push_back(name + (door.open ? " (open)" : " (shut)"));
    }
    addList("doors", doors);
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

std::vector<std::string> carryPainted(const Scenario& kept, Scenario& renewed,
                                      const std::optional<std::string>& choice) {
    try {
        return carryPaintedCells(kept, renewed,
                                 !choice            ? Painted::Ask
                                 : choice == "keep" ? Painted::Keep
                                                    : Painted::Drop);
    } catch (const PaintedQuestion& question) {
        throw InputError("--keep",
                         question.what() + std::string("; add --painted keep to keep the scenario's cells, "
                                                       "or --painted drop to take the level's"));
    }
}

void runLevelCommand(LevelArguments arguments) {
    if (!arguments.out && (arguments.keep || arguments.targetAt || arguments.chasersAt || arguments.patrol)) {
        throw InputError("", "--keep, --target-at, --chasers-at and --patrol need --out");
    }
    if (arguments.painted &&
        (!arguments.keep || (arguments.painted != "keep" && arguments.painted != "drop"))) {
        throw InputError("--painted", "must be keep or drop, and needs --keep");
    }
    if (arguments.chasersAt && arguments.patrol) {
        throw InputError("", "give --chasers-at or --patrol, not both");
    }
    const std::optional<Scenario> kept =
        arguments.keep ? std::optional(loadScenario(*arguments.keep)) : std::nullopt;
    if (arguments.keep) {
        outputGuard::allowUpdate(*arguments.keep);
    }
    const bool renews = kept && !kept->level.file.empty();
    if (renews) {
        arguments.recall(*kept);
    }
    arguments.sideView = arguments.sideView || (kept && kept->world.gravity > 0);
    ImportedLevel level = arguments.load();
    if (!level.whySideView.empty() && !arguments.sideView) {
        level.walls.notes.push_back("It looks like a side view, since " + level.whySideView +
                                    ". --side-view adds gravity.");
    }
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
        std::vector<std::string>& notes = level.walls.notes;
        if (renews) {
            std::ranges::move(carryPainted(*kept, scenario, arguments.painted), std::back_inserter(notes));
        }
        scenario.target.position = target.value_or(scenario.target.position);
        scenario.level.takesArt = takesArt;
        if (const std::optional<std::string>& name = arguments.chasersAt; name && !scenario.groups.empty()) {
            atPlace("--chasers-at", [&] { startGroupAt(scenario, 0, name.value_or("")); });
        }
        if (const std::optional<std::string>& route = arguments.patrol; route && !scenario.groups.empty()) {
            patrolNamedRoute(scenario, route.value_or(""));
        }
        std::ranges::move(saveScenarioWithBackup(scenario, *arguments.out), std::back_inserter(notes));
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
             {"--painted", "keep|drop", "What --keep does with cells that were painted (default: keep)",
              &arguments->painted},
             {"--target-at", "MARKER", "Start the target there (default: at the player's marker)",
              &arguments->targetAt},
             {"--chasers-at", "MARKER", "Start one chaser at each marker of this name or kind",
              &arguments->chasersAt},
             {"--patrol", "ROUTE", "Make the chasers one guard that patrols this route", &arguments->patrol},
             {"--side-view", "", "Give the chase gravity, and let everyone jump", &arguments->sideView},
             {"--no-art", "", "Leave out the level's picture", &arguments->noArt}}),
        [arguments] { runLevelCommand(*arguments); }};
}

} // namespace chaselab::internal::cli
