#include "app/cli/level_options.h"
#include "app/cli/level_report.h"
#include "import/level/level_setting.h"
#include "import/level/level_starts.h"
#include "io/output_guard.h"
#include "output/backups.h"
#include "text/places.h"
#include "text/words.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

#include <algorithm>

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
