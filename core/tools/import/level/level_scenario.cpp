#include "import/level/level_scenario.h"

#include "math/random.h"
#include "math/vec2.h"
#include "scenario/groups.h"
#include "scenario/terrain_edits.h"
#include "text/encoding.h"
#include "text/words.h"
#include "world/kinds.h"
#include "world/open_area.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace chaselab::internal {
namespace {

constexpr int levelChasers = 200;
constexpr int mostListedStarts = 2000; ///< They are used in turn, and stored in the file.
constexpr double snugRadius = 3.0 / 8; ///< In tiles: it passes a gap of one with room to spare.

double tileForSizing(const LevelWalls& walls) {
    return std::clamp(walls.tile, 0.5, 1000.0);
}

/// Places all over the area, but not right beside the target if there is room elsewhere.
std::vector<Point> startsInArea(const OpenArea& area, int count, Point target, double keepAway) {
    constexpr int attempts = 8;
    Random random(1, RandomStream::Level);
    std::vector<Point> places(count);
    for (Point& place : places) {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            place = area.place(random.below(static_cast<int>(area.size())));
            if (length(place - target) >= keepAway) {
                break;
            }
        }
    }
    return places;
}

bool isRouteWalked(const Scenario& scenario, const std::string& name) {
    return std::ranges::any_of(scenario.groups, [&name](const Group& group) {
        return group.route == name || std::ranges::count(group.states, name, &EnemyState::route) > 0;
    });
}

} // namespace

Scenario levelScenario(const LevelWalls& walls, const std::string& title, std::optional<Point> target) {
    const double tile = tileForSizing(walls);
    const double side = std::max(walls.grid.width(), walls.grid.height()) * walls.grid.cell();
    // Four tiles a second is a walk, and gaps take a run. A large level is still crossed in half a minute.
    const double speed = std::round(walls.sideView ? 7 * tile : std::max(4 * tile, side / 30));
    Scenario scenario{
        .title = printable(validUtf8(title)),
        .notes = "Click to move the target. View > Navigation shows the chasers' paths, and what they see."};
    scenario.target.radius = tile * snugRadius;
    scenario.target.motion.speed = speed * 1.5;
    scenario.groups = {{.name = "chasers",
                        .behaviour = "line-of-sight",
                        .count = levelChasers,
                        .radius = tile * snugRadius / 2,
                        .speed = speed,
                        .colour = groupPalette().front()}};
    return movedIntoLevel(std::move(scenario), walls, target);
}

Scenario asHorde(Scenario scenario) {
    for (Group& group : scenario.groups) {
        group.crowd = Crowd::Separate;
    }
    scenario.notes += " Chasers > Draw Start Area gathers them in one room, and On catch: Respawn, under "
                      "Ending, keeps them coming.";
    return scenario;
}

WallGrid barredGround(const World& world, const WallGrid& voids, bool shunsHarm) {
    if (world.terrain.empty() && world.doors.empty()) {
        return voids.empty() ? world.walls : voids;
    }
    std::array<bool, 256> isBarred{false, true};
    for (const auto& [symbol, kind] : world.terrain) {
        isBarred[static_cast<std::uint8_t>(symbol)] = kind.speed == 0 || (shunsHarm && kind.damage > 0);
    }
    WallGrid ground = world.walls;
    for (int row = 0; row < ground.height(); ++row) {
        for (int column = 0; column < ground.width(); ++column) {
            ground.setWall(column, row,
                           isBarred[ground.kindAt(column, row)] ||
                               (!voids.empty() && voids.isWall(column, row)));
        }
    }
    for (const auto& [name, door] : world.doors) {
        const GridBox box = cellsOfDoor(ground, door);
        for (int row = box.from.y; row <= box.to.y && !door.open; ++row) {
            for (int column = box.from.x; column <= box.to.x; ++column) {
                ground.setWall(column, row, true);
            }
        }
    }
    return ground;
}

void takeCells(Scenario& scenario, const LevelWalls& walls) {
    World& world = scenario.world;
    WallGrid& grid = world.walls = walls.grid;
    world.size = {grid.width() * grid.cell(), grid.height() * grid.cell()};
    std::map<std::uint8_t, std::uint8_t> renamed;
    for (const auto& [symbol, kind] : walls.terrain) {
        const bool isNew = !cellNamed(world, kind.name);
        const std::uint8_t cell = isNew && world.terrain.try_emplace(symbol, kind).second
                                      ? static_cast<std::uint8_t>(symbol)
                                      : addKind(world.terrain, kind);
        if (cell != static_cast<std::uint8_t>(symbol)) {
            renamed[static_cast<std::uint8_t>(symbol)] = cell;
        }
        if (const auto own = walls.playerSpeeds.find(kind.name); isNew && own != walls.playerSpeeds.end()) {
            scenario.target.body.terrain.insert(*own);
        }
    }
    for (int row = 0; row < grid.height() && !renamed.empty(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            if (const auto found = renamed.find(grid.kindAt(column, row)); found != renamed.end()) {
                grid.setKind(column, row, found->second);
            }
        }
    }
    for (const auto& [name, door] : walls.doors) {
        Door& known = world.doors.try_emplace(name, door).first->second;
        known.from = door.from;
        known.to = door.to;
    }
}

void addGravity(Scenario& scenario, const LevelWalls& walls) {
    if (scenario.world.gravity > 0) {
        return;
    }
    // As in many platform games, a jump clears four tiles, and takes 0.8 s.
    const double tile = tileForSizing(walls);
    scenario.world.gravity = std::round(56 * tile);
    const auto letJump = [jump = std::round(22.5 * tile)](Body& body) {
        body.jump = body.jump == 0 && !body.flies ? jump : body.jump;
    };
    letJump(scenario.target.body);
    for (Group& group : scenario.groups) {
        letJump(group.body);
    }
}

void dropDoors(Scenario& scenario, const std::function<bool(const std::string&, const Door&)>& isGone) {
    for (const auto doors = scenario.world.doors; const auto& [name, door] : doors) {
        if (isGone(name, door)) {
            removeDoor(scenario, name);
        }
    }
}

Scenario movedIntoLevel(Scenario scenario, const LevelWalls& walls, std::optional<Point> target) {
    const double tile = tileForSizing(walls);
    scenario.world.edges = Edges::Solid;
    dropDoors(scenario,
              [&walls](const std::string& name, const Door&) { return !walls.doors.contains(name); });
    takeCells(scenario, walls);
    if (walls.sideView) {
        addGravity(scenario, walls);
    } else {
        scenario.world.gravity = 0;
    }
    scenario.guide = Guide::None;
    scenario.level = {};
    std::erase_if(scenario.routes, [&](const auto& route) { return !isRouteWalked(scenario, route.first); });
    const auto shrink = [tile](double& radius, double share) {
        radius = radius < tile / 2 ? radius : tile * share;
    };
    shrink(scenario.target.radius, snugRadius);
    double widest = scenario.target.radius;
    for (Group& group : scenario.groups) {
        shrink(group.radius, snugRadius / 2);
        widest = std::max(widest, group.radius);
    }
    WallGrid ground = barredGround(scenario.world, walls.voids, true);
    if (std::ranges::count(ground.cells(), WallGrid::floorCell) == 0) {
        ground = barredGround(scenario.world, {}, false); // Bad ground is better than a wall.
    }
    const OpenArea area(ground, widest, target);
    scenario.target.position = target.value_or(area.heart());
    for (Group& group : scenario.groups) {
        group.start = {.heading = group.start.heading, .layout = group.start.layout};
        if (area.size() > 0 && (!area.isOnlyArea() || ground != scenario.world.walls)) {
            group.start.positions = startsInArea(area, std::clamp(group.count, 1, mostListedStarts),
                                                 scenario.target.position, 3 * tile);
        }
        if (group.navigation == Navigation::Direct) {
            group.navigation = Navigation::FlowField;
        }
    }
    return scenario;
}

} // namespace chaselab::internal
