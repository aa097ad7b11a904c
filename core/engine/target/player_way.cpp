#include "target/player_way.h"

namespace chaselab::internal {
namespace {

bool hasLineOfFire(Point from, Point to, const Terrain& terrain) {
    return !terrain.sightWalls() || terrain.sightWalls()->hasClearWay(from, to, 0) ||
           terrain.walls()->hasClearWay(from, to, 0);
}

/// A route runs through the middles of cells. This slides its first corners along their legs until it grazes
/// the walls.
void pullTight(std::span<Point> corners, Point from, const NavGrid& grid) {
    constexpr std::size_t mostCorners = 6;
    const auto slide = [&grid](Point anchor, Point& corner, Point toward) {
        constexpr int halvings = 7;
        Point step = toward - corner;
        for (int halving = 0; halving < halvings; ++halving) {
            step = step / 2;
            corner = grid.isShortcut(anchor, corner, corner + step) ? corner + step : corner;
        }
    };
    for (int round = 0; round < 2; ++round) {
        for (std::size_t i = 0; i < std::min(corners.size() - 1, mostCorners); ++i) {
            const Point before = i == 0 ? from : corners[i - 1];
            slide(before, corners[i], corners[i + 1]);
            slide(corners[i + 1], corners[i], before);
        }
    }
}

} // namespace

bool isInPosition(const Objective& objective, Point place, const TargetSetting& setting) {
    const Point goal = setting.terrain.nearestCopy(objective.place, place);
    return length(goal - place) <= objective.range && hasLineOfFire(place, goal, setting.terrain);
}

void keepWayUpToDate(TargetState& target, const TargetSetting& setting) {
    const Terrain& terrain = setting.terrain;
    const Point from = target.position;
    const Point goal =
        terrain.nearestCopy(terrain.nearestClear(target.player.objective->place, setting.radius()), from);
    RouteProgress& way = target.detour;
    // Doors open and shut, so no way is trusted for more than a second.
    if (way.route && length(way.route->goal - goal) <= length(goal - from) / 8 &&
        setting.tick % setting.scenario.tickRate != 0 &&
        (!terrain.walls() ||
         (target.player.followsWay &&
          terrain.plannedWalls()->hasClearWay(from, way.route->points[way.leg], setting.radius())))) {
        return;
    }
    Route route{goal, {goal}};
    if (terrain.walls()) {
        const std::shared_ptr<const NavGrid> grid =
            setting.navGrids.get(terrain.plannedWalls(), setting.radius());
        route = grid->hasWayWithin(from, goal, 1) ? route : planRoute(*grid, from, goal);
        route.goal = goal;
        pullTight(route.points, from, *grid);
    }
    way = {makeRecycled<Route>(std::move(route))};
}

Point furtherOnWay(const TargetState& target, Point place, std::size_t& leg, double distance,
                   const TargetSetting& setting) {
    if (isInPosition(*target.player.objective, place, setting)) {
        return place;
    }
    for (const std::span<const Point> corners = target.detour.route->points;; ++leg) {
        const Point wanted = corners[leg] - place;
        place = setting.terrain.slide(place, capped(wanted, distance), setting.radius());
        distance -= length(wanted);
        if (distance <= 0 || leg + 1 == corners.size() ||
            length(corners[leg] - place) > setting.radius() / 4 + 0.01) {
            return place;
        }
    }
}

double wayLeftFrom(const TargetState& target, Point place, const TargetSetting& setting) {
    const Objective& objective = *target.player.objective;
    const Route& route = *target.detour.route;
    const double gap = length(setting.terrain.nearestCopy(objective.place, place) - place);
    if (isInPosition(objective, place, setting)) {
        constexpr double nearestShare = 0.7; // Of its range: any distance from there on is as good.
        return greater(nearestShare * objective.range - gap, 0) / 2;
    }
    const WallMap* walls = setting.terrain.plannedWalls().get();
    std::size_t leg = target.detour.leg;
    double left = route.lengthLeft(place, leg);
    for (const std::size_t last = std::min(leg + 4, route.points.size()); ++leg < last;) {
        if (walls == nullptr || walls->hasClearWay(place, route.points[leg], 0)) {
            left = lesser(left, route.lengthLeft(place, leg));
        }
    }
    return left -
           (hasLineOfFire(place, objective.place, setting.terrain) ? lesser(objective.range, left) : 0);
}

} // namespace chaselab::internal
