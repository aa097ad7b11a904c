#include "io/level/level_scenario.h"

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

/// Places all over the area, but not right beside the target if there is room elsewhere.
std::vector<Point> startsInArea(const OpenArea& area, double keepAway) {
    constexpr int attempts = 8;
    Random random(1, RandomStream::Level);
    std::vector<Point> places(levelChasers);
    for (Point& place : places) {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            place = area.place(random.below(static_cast<int>(area.size())));
            if (length(place - area.heart()) >= keepAway) {
                break;
            }
        }
    }
    return places;
}

} // namespace

Scenario levelScenario(const LevelWalls& walls, const std::string& title) {
    const WallGrid& grid = walls.grid;
    Scenario scenario;
    scenario.title = printable(decodeText(title));
    scenario.world = {{grid.width() * grid.cell(), grid.height() * grid.cell()}, Edges::Solid, grid};
    const double tile = std::clamp(walls.tile, 0.5, 1000.0);
    // Four tiles a second is a walk. A large level is still crossed in half a minute.
    const double speed =
        std::round(std::max(4 * tile, std::max(scenario.world.size.x, scenario.world.size.y) / 30));
    scenario.target.radius = tile * 3 / 8;
    scenario.target.motion.speed = speed * 1.5;

    Group& group = scenario.groups.front();
    group.name = "chasers";
    group.behaviour = "line-of-sight";
    group.colour = groupPalette().front();
    group.count = levelChasers;
    group.radius = tile * 3 / 16;
    group.speed = speed;
    group.navigation = Navigation::FlowField;

    const OpenArea area(grid, scenario.target.radius);
    scenario.target.position = area.heart();
    if (area.size() > 0 && !area.isOnlyArea()) {
        group.start.positions = startsInArea(area, 3 * tile);
    }
    return scenario;
}

} // namespace chaselab::internal
