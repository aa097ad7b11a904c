#include "app/cli/level_report.h"

#include "app/cli/table.h"
#include "import/level/level_starts.h"
#include "io/json_writer.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/words.h"
#include "world/kinds.h"

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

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
            object[validUtf8(source.name)] = validUtf8(source.role.name());
        }
        for (const WallValue& value : source.values) {
            if (value.role.isTaken() && value.cells > 0) {
                object[validUtf8(spellingOf(source, value))] = validUtf8(value.role.name());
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

} // namespace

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
                                  {"level", validUtf8(level.name())},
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

} // namespace chaselab::internal::cli
