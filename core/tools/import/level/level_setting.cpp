#include "import/level/level_setting.h"

#include "import/level/level_scenario.h"
#include "import/level/level_starts.h"
#include "io/path_text.h"
#include "params/limits.h"
#include "scenario/level_limits.h"
#include "scenario/shifting.h"
#include "scenario/texts.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "world/kinds.h"

#include <algorithm>
#include <map>

namespace chaselab::internal {
namespace {

/// To a thousandth of a pixel, which hides what turns and scales leave in the last digits.
Point tidyPlace(Point place) {
    return Point{std::round(place.x * 1000) + 0.0, std::round(place.y * 1000) + 0.0} / 1000;
}

/// The marker at each of the level's doors tells a reload which doors are not the user's own.
constexpr const char* importedDoorKind = "imported door";

/// A guess is made again, so that a reload takes in new sources, unless a new layer would spoil it.
std::vector<std::string> wallsToRemember(const ImportedLevel& level) {
    if (!level.isGuessed() || !level.choices.kinds.empty() || level.wallSources.empty()) {
        return level.choices.walls;
    }
    const WallSource& source = level.source();
    const bool isNamed = source.kind != WallSource::Kind::Tiles && source.kind != WallSource::Kind::Nothing;
    return isNamed && source.likelihood <= lastResort ? std::vector{source.name} : std::vector<std::string>();
}

/// Takes those that start at a marker of the old level to where it is in the new one.
class MarkerMove {
public:
    MarkerMove(const std::vector<Marker>& before, const std::vector<Marker>& after)
        : before_(before), after_(after) {
        std::map<std::string, std::vector<Point>> byName;
        for (const Marker& marker : after_) {
            byName[marker.name].push_back(marker.position);
        }
        std::map<std::string, std::size_t> uses;
        for (const Marker& marker : before_) {
            const std::vector<Point>& now = byName[marker.name];
            if (const std::size_t index = uses[marker.name]++; index < now.size()) {
                moved_.try_emplace({marker.position.x, marker.position.y}, now[index]);
            }
        }
    }

    void moveStart(Point& place) const {
        if (const auto found = moved_.find({place.x, place.y}); found != moved_.end()) {
            place = found->second;
        }
    }

    /// A group that starts at all the markers of a kind gains and loses chasers with them.
    void moveGroup(Group& group) const {
        Start& start = group.start;
        const auto first = start.positions.empty()
                               ? before_.end()
                               : std::ranges::find(before_, start.positions.front(), &Marker::position);
        if (first != before_.end() && markersCalled(before_, first->kind) == start.positions) {
            if (std::vector<Point> now = markersCalled(after_, first->kind); !now.empty()) {
                group.count =
                    group.count == std::ssize(start.positions) ? static_cast<int>(now.size()) : group.count;
                start.positions = std::move(now);
                start.facings.resize(std::min(start.facings.size(), start.positions.size()));
                return;
            }
        }
        std::ranges::for_each(start.positions, [this](Point& place) { moveStart(place); });
    }

private:
    const std::vector<Marker>& before_;
    const std::vector<Marker>& after_;
    std::map<std::pair<double, double>, Point> moved_;
};

/// Gives a scenario that has the level's walls its markers, its routes, its art and a way back to the file.
void takeSetting(Scenario& scenario, const ImportedLevel& level, const LevelPlaces& places,
                 const std::optional<Art>& art) {
    std::error_code ignored;
    const std::filesystem::path file =
        std::filesystem::weakly_canonical(std::filesystem::absolute(level.file->path(), ignored), ignored);
    Art placed = art ? artInWorld(*art, level.walls) : scenario.level.art;
    if (placed.image) {
        placed.brightness = scenario.level.art.brightness;
    }
    scenario.level = {.file = utf8Of(file),
                      .name = level.file->levels().size() > 1 ? level.name() : "",
                      .origin = level.walls.toWorld({}),
                      .takesArt = art.has_value(),
                      .markers = places.markers,
                      .art = placed,
                      .imported = scenario.world.walls};
    scenario.level.kinds = level.choices.kinds;
    if (const std::vector<std::string> walls = wallsToRemember(level); !walls.empty()) {
        scenario.level.walls = walls.front();
        scenario.level.moreWalls.assign(walls.begin() + 1, walls.end());
    }
    for (const auto& [name, door] : level.walls.doors) {
        if (scenario.level.markers.size() < mostMarkers) {
            scenario.level.markers.push_back({name, (door.from + door.to) / 2, importedDoorKind});
        }
    }
    for (const LevelRoute& route : places.routes) {
        if (scenario.routes.size() < limits::routes || scenario.routes.contains(route.name)) {
            scenario.routes[route.name] = {route.points, route.loop};
        }
    }
}

/// Whether a rule, a condition, an action or a variable may hold a coordinate.
bool mayNamePoints(const Scenario& scenario) {
    std::string texts;
    forEachText(scenario, [&](const TextPlace& /*place*/, const std::string& text) { texts += text + '\n'; });
    for (const auto& rule : scenario.rules) {
        texts += rule.second + '\n';
    }
    const auto isPoint = [](const auto& variable) { return std::holds_alternative<Point>(variable.second); };
    return std::ranges::any_of(std::array{"vec(", ".x", ".y"},
                               [&](const char* sign) { return texts.find(sign) != std::string::npos; }) ||
           std::ranges::any_of(scenario.groups, [&](const Group& group) {
               return std::ranges::any_of(group.body.vars, isPoint);
           });
}

bool walksARoute(const Group& group) {
    return !group.route.empty() ||
           std::ranges::any_of(group.states, [](const EnemyState& state) { return !state.route.empty(); });
}

} // namespace

LevelPlaces placesInWorld(LevelPlaces places, const LevelWalls& walls) {
    const Point size{walls.grid.width() * walls.grid.cell(), walls.grid.height() * walls.grid.cell()};
    for (Marker& marker : places.markers) {
        marker = {validUtf8(marker.name), tidyPlace(walls.toWorld(marker.position)), validUtf8(marker.kind)};
    }
    if (std::erase_if(places.markers, [size](const Marker& marker) {
            return !(marker.position.x >= 0 && marker.position.y >= 0 && marker.position.x <= size.x &&
                     marker.position.y <= size.y);
        }) > 0) {
        places.notes.emplace_back("Markers outside the level are left out.");
    }
    for (LevelRoute& route : places.routes) {
        for (Point& point : route.points) {
            point = limits::nearestAllowed(tidyPlace(walls.toWorld(point)));
        }
    }
    return places;
}

Art artInWorld(const Art& art, const LevelWalls& walls) {
    return art.image ? Art{art.image, walls.toWorld(art.position), art.size * walls.scale} : Art();
}

Scenario chaseInLevel(const ImportedLevel& level, const LevelPlaces& places, const std::optional<Art>& art,
                      std::optional<Point> target, const std::optional<Scenario>& kept) {
    Scenario scenario =
        kept ? movedIntoLevel(*kept, level.walls, target) : levelScenario(level.walls, level.name(), target);
    takeSetting(scenario, level, places, art);
    // A route from elsewhere would lead through these walls.
    for (std::size_t group = 0; group < scenario.groups.size() && !places.routes.empty(); ++group) {
        const std::string& route = places.routes[group % places.routes.size()].name;
        if (walksARoute(scenario.groups[group]) && scenario.routes.contains(route)) {
            startGroupOnRoute(scenario, group, route, scenario.groups[group].count);
        }
    }
    return scenario;
}

Scenario guessedChase(const ImportedLevel& level) {
    const LevelPlaces places = placesInWorld(level.file->places(level.index), level.walls);
    return chaseInLevel(level, places, level.file->art(level.index).art,
                        guessTargetPlace(places.markers, level.walls.grid));
}

Scenario withLevelRenewed(Scenario scenario, const ImportedLevel& level, const LevelPlaces& places,
                          const std::optional<Art>& art) {
    const Point oldRuleOrigin = scenario.level.ruleOrigin;
    moveOrigin(scenario, level.walls.toWorld({}));
    const Level before = scenario.level;
    const MarkerMove move(before.markers, places.markers);
    takeCells(scenario, level.walls);
    if (level.walls.sideView) {
        addGravity(scenario, level.walls);
    }
    dropDoors(scenario, [&](const std::string& name, const Door& door) {
        const GridBox box = cellsOfDoor(level.walls.grid, door);
        const auto isItsMarker = [&name](const Marker& marker) {
            return marker.kind == importedDoorKind && marker.name == name;
        };
        return box.from.x > box.to.x || box.from.y > box.to.y ||
               (!level.walls.doors.contains(name) && std::ranges::any_of(before.markers, isItsMarker));
    });
    move.moveStart(scenario.target.position);
    for (PlayerGoal& goal : scenario.target.motion.goals) {
        if (goal.kind == GoalKind::Reach) {
            move.moveStart(goal.place);
        }
    }
    for (Group& group : scenario.groups) {
        move.moveGroup(group);
    }
    takeSetting(scenario, level, places, art);
    // Where there is no point to keep in its place, rules go on counting as the side panel does.
    scenario.level.ruleOrigin = mayNamePoints(scenario) ? before.ruleOrigin : oldRuleOrigin;
    return scenario;
}

LevelChoices choicesOf(const Scenario& scenario) {
    const Level& link = scenario.level;
    LevelChoices choices{
        .walls = link.moreWalls, .kinds = link.kinds, .sideView = scenario.world.gravity > 0};
    if (!link.name.empty()) {
        choices.level = link.name;
    }
    if (!link.walls.empty()) {
        choices.walls.insert(choices.walls.begin(), link.walls);
    }
    if (!scenario.world.walls.empty()) {
        choices.cell = scenario.world.walls.cell();
    }
    for (const auto& entry : link.kinds) {
        choices.earlier.insert(entry.first);
    }
    return choices;
}

PathSet filesOfLevel(const Level& link) {
    PathSet files;
    std::shared_ptr<const LevelFile> file;
    try {
        file = openLevel(pathFromUtf8(link.file));
        const auto named = std::ranges::find(file->levels(), link.name);
        const std::size_t index = named != file->levels().end() ? named - file->levels().begin() : 0;
        files = link.takesArt ? file->art(index, false).files : PathSet();
        file->sources(index);
    } catch (const InputError&) {
        // A reload will say what is wrong. What was read up to here is still worth watching.
    }
    files.merge(file ? file->linkedFiles() : PathSet());
    return files;
}

ReloadedLevel reloadLevel(const Scenario& scenario, Painted painted) {
    const Level& link = scenario.level;
    const ImportedLevel level = importLevel(pathFromUtf8(link.file), choicesOf(scenario));
    const LevelPlaces places = placesInWorld(level.file->places(level.index), level.walls);
    const LevelArt art = link.takesArt ? level.file->art(level.index) : LevelArt();
    ReloadedLevel result{
        withLevelRenewed(scenario, level, places, link.takesArt ? std::optional(art.art) : std::nullopt), {}};
    result.notes = carryPaintedCells(scenario, result.scenario, painted);
    if (const Point origin = result.scenario.level.ruleOrigin; origin != link.ruleOrigin) {
        result.notes.push_back("Points in rules keep their places in the level, so they now count from (" +
                               formatNumber(origin.x) + ", " + formatNumber(origin.y) + ").");
    }
    result.notes.insert(result.notes.end(), level.walls.notes.begin(), level.walls.notes.end());
    result.scenario.level.walls = link.walls;
    result.notes.insert(result.notes.end(), places.notes.begin(), places.notes.end());
    result.notes.insert(result.notes.end(), art.notes.begin(), art.notes.end());
    return result;
}

} // namespace chaselab::internal
