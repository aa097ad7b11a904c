#include "app/cli/level_options.h"
#include "app/cli/table.h"
#include "app/cli/terminal_job.h"
#include "import/level/level_scenario.h"
#include "import/path_queries.h"
#include "io/files.h"
#include "io/json_writer.h"
#include "nav/a_star.h"
#include "parallel/executor.h"

#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct PathArguments : LevelOptions {
    std::optional<std::string> from;
    std::optional<std::string> to;
    PathArgument scen;
};

using PathLengths = std::vector<std::optional<double>>;

std::vector<PathQuery> readPathQueries(const PathArguments& arguments, const WallGrid& walls) {
    if (arguments.scen) {
        const std::string text = readTextFile(*arguments.scen);
        return atPlace(utf8Of(*arguments.scen), [&] { return parsePathQueries(text, walls); });
    }
    return {{atPlace("--from", [&] { return parseGridCell(arguments.from.value_or(""), walls); }),
             atPlace("--to", [&] { return parseGridCell(arguments.to.value_or(""), walls); })}};
}

PathLengths shortestLengths(const WallGrid& walls, const std::vector<PathQuery>& queries) {
    const Point size{walls.width() * walls.cell(), walls.height() * walls.cell()};
    const NavGrid grid(std::make_shared<const WallMap>(walls, size), 0);
    const auto nodeOf = [&](QueryCell place) { return place.row * grid.width() + place.column; };
    PathLengths lengths(queries.size());
    TerminalJob job("Searching");
    job.expect(queries.size());
    const Executor executor;
    constexpr std::size_t round = 64;
    for (std::size_t first = 0; first < queries.size(); first += round) {
        job.checkCancelled();
        const std::size_t count = std::min(round, queries.size() - first);
        executor.forEach(count, [&](std::size_t i) {
            const GridPath path =
                findPath(grid, nodeOf(queries[first + i].from), nodeOf(queries[first + i].to));
            lengths[first + i] = path.nodes.empty() ? std::nullopt : std::optional(path.length);
        });
        job.finish(count);
    }
    return lengths;
}

void printPathsAsTable(const std::vector<PathQuery>& queries, const PathLengths& lengths, bool compares) {
    const auto name = [](QueryCell place) {
        return std::to_string(place.column) + "," + std::to_string(place.row);
    };
    std::vector<TableRow> rows{compares ? TableRow{"from", "to", "length", "in file", ""}
                                        : TableRow{"from", "to", "length"}};
    std::size_t matches = 0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        TableRow& row =
            rows.emplace_back(TableRow{name(queries[i].from), name(queries[i].to), cell(lengths[i])});
        if (compares) {
            // Files round to as few as two decimals, or to six digits. They give 0 for no path.
            const double expected = queries[i].expected.value_or(0);
            const bool same = std::abs(lengths[i].value_or(0) - expected) <= greater(0.0051, 1e-5 * expected);
            matches += same ? 1 : 0;
            row.insert(row.end(), {cell(expected), same ? "" : "differs"});
        }
    }
    printTable(rows);
    if (compares) {
        std::cout << '\n' << matches << " of " << queries.size() << " lengths match the file\n";
    } else if (!lengths.front()) {
        std::cout << "\nThere is no path: one of the cells is a wall, or walls part them.\n";
    }
}

void runPathCommand(const PathArguments& arguments) {
    if (arguments.scen ? arguments.from || arguments.to : !arguments.from || !arguments.to) {
        throw InputError("", "give either --from X,Y and --to X,Y, or --scen FILE");
    }
    const LevelWalls level = arguments.load().walls;
    const WallGrid walls =
        barredGround({.walls = level.grid, .terrain = level.terrain, .doors = level.doors}, {}, false);
    const std::vector<PathQuery> queries = readPathQueries(arguments, walls);
    const PathLengths lengths = shortestLengths(walls, queries);
    if (!arguments.json) {
        printPathsAsTable(queries, lengths, arguments.scen.has_value());
        return;
    }
    JsonOut list = JsonOut::list();
    for (const std::optional<double>& length : lengths) {
        list.append(length);
    }
    std::cout << JsonOut::object({{"lengths", list}}).text();
}

} // namespace

Command pathCommand() {
    const auto arguments = std::make_shared<PathArguments>();
    return {
        "path", "Find the lengths of shortest paths between the cells of a level",
        arguments->with(
            {{"--from", "X,Y", "The start cell, counted from 0,0 at the top left", &arguments->from},
             {"--to", "X,Y", "The goal cell", &arguments->to},
             {"--scen", "FILE", "Take the starts and goals from a Moving AI .scen file", &arguments->scen}}),
        [arguments] { runPathCommand(*arguments); }};
}

} // namespace chaselab::internal::cli
