#include "app/cli/level_options.h"
#include "app/cli/table.h"
#include "import/level/level_scenario.h"
#include "io/json_writer.h"
#include "text/encoding.h"
#include "text/numbers.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct LevelArguments : LevelOptions {
    std::optional<std::string> out;
};

std::size_t blockedCells(const WallGrid& grid) {
    return static_cast<std::size_t>(std::ranges::count(grid.cells(), 1));
}

void printLevelAsJson(const ImportedLevel& level) {
    const WallGrid& grid = level.walls.grid;
    JsonOut values = JsonOut::list();
    for (const WallValue& value : level.source.values) {
        if (value.wall) {
            values.append(value.value);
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
                                  {"level", decodeText(level.level)},
                                  {"notes", notes}})
                     .text();
}

void printLevelAsTable(const ImportedLevel& level) {
    const WallGrid& grid = level.walls.grid;
    std::vector<TableRow> rows;
    if (level.levelCount > 1) {
        rows.push_back(
            {"level", level.level + " (one of " + std::to_string(level.levelCount) + "; see --level)"});
    }
    const bool guessed = level.guessed && level.source.kind != WallSource::Kind::Cells;
    rows.push_back({"walls", level.source.name + " (" + describe(level.source) + ")" +
                                 (guessed ? ", guessed; see --walls" : "")});
    for (const WallValue& value : level.source.values) {
        rows.push_back(
            {"value " + std::to_string(value.value),
             (value.wall ? "wall" : "floor") + (value.name.empty() ? "" : " (" + value.name + ")")});
    }
    rows.push_back({"size", std::to_string(grid.width()) + " x " + std::to_string(grid.height()) +
                                " cells of " + formatNumber(grid.cell()) + " px"});
    rows.push_back({"blocked", std::to_string(blockedCells(grid)) + " cells"});
    for (const std::string& note : level.walls.notes) {
        rows.push_back({"note", note});
    }
    printTable(rows);
}

void runLevelCommand(const LevelArguments& arguments) {
    const ImportedLevel level = arguments.load();
    if (arguments.out) {
        saveScenario(levelScenario(level.walls, level.level), *arguments.out);
    }
    (arguments.json ? printLevelAsJson : printLevelAsTable)(level);
}

} // namespace

Command levelCommand() {
    const auto arguments = std::make_shared<LevelArguments>();
    return {
        "level", "Import the walls of a Tiled, LDtk or Moving AI level",
        arguments->with({outputOption("--out", "SCENARIO", "Write a chase in this level", arguments->out)}),
        [arguments] { runLevelCommand(*arguments); }};
}

} // namespace chaselab::internal::cli
