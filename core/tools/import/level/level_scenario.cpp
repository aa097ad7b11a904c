#include "import/level/level_scenario.h"

#include "math/random.h"
#include "math/vec2.h"
#include "scenario/groups.h"
#include "text/encoding.h"
#include "text/words.h"
#include "world/open_area.h"

#include <algorithm>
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
    // Four tiles a second is a walk. A large level is still crossed in half a minute.
    const double speed = std::round(std::max(4 * tile, side / 30));
    Scenario scenario{
        .title = printable(decodeText(title)),
        .notes =
            "Click to move the target, and the chasers find their way to it. View > Navigation shows how."};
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
                      "Limits, keeps them coming.";
    return scenario;
}

Scenario movedIntoLevel(Scenario scenario, const LevelWalls& walls, std::optional<Point> target) {
    const WallGrid& grid = walls.grid;
    const double tile = tileForSizing(walls);
    scenario.world = {{grid.width() * grid.cell(), grid.height() * grid.cell()}, Edges::Solid, grid};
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
    const OpenArea area(grid, widest, target);
    scenario.target.position = target.value_or(area.heart());
    for (Group& group : scenario.groups) {
        group.start = {.heading = group.start.heading, .layout = group.start.layout};
        if (area.size() > 0 && !area.isOnlyArea()) {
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
