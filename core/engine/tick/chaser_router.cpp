#include "tick/chaser_router.h"

#include "nav/crowd_ways.h"
#include "nav/refuge.h"

namespace chaselab::internal {

ChaserRouter::ChaserRouter(const Situation& tick, WayColumns& columns, std::size_t index,
                           lang::Purpose purpose, Vec2 goal, float pace)
    : tick_(tick), ways_(tick.ways), chasers_(tick.state.chasers), own_(columns), index_(index),
      purpose_(purpose), position_(toPoint(chasers_.position[index])), goal_(toPoint(goal)),
      pace_(greater(pace, tinyLength) * tick.setting.terrain.profile().fastest),
      isForTarget_(tick.lone && goal == tick.target.position) {
    const bool isNear = purpose == lang::Purpose::Place &&
                        2 * length(goal - tick.target.position) < length(goal_ - position_);
    hasField_ = ways_.field && purpose != lang::Purpose::Flee && (isForTarget_ || isNear);
}

double ChaserRouter::wayToGoal() const {
    // It need only come near enough to touch a target.
    return greater(length(goal_ - position_) - (purpose_ == lang::Purpose::Target ? 0.99 * tick_.reach : 0),
                   0);
}

/// One that is let go too early, still turning, would run behind a wall and be led back again and again.
/// Steps along a diagonal need no turning, and slide along a wall toward the goal.
bool ChaserRouter::isSafeAlone(Vec2 facing) const {
    constexpr double nearlyStraight = 0.999; // A cosine.
    return std::abs(facing.x) == std::abs(facing.y) ||
           dot(toPoint(facing), directionOr(goal_ - position_, toPoint(facing))) >= nearlyStraight ||
           ways_.grid->hasWayWithin(position_, position_ + toPoint(facing) * wayToGoal(),
                                    ways_.grid->walls().tollAt(position_));
}

void ChaserRouter::decide(Vec2 facing, Tally& tally) {
    if (purpose_ == lang::Purpose::Flee) {
        decideEscape(tally);
        return;
    }
    const NavGrid& grid = *ways_.grid;
    const Point end = position_ + capped(goal_ - position_, wayToGoal());
    const auto goStraight = [&] {
        const bool staysLed = own_.routeMode[index_] >= RouteMode::Routing && !isSafeAlone(facing);
        own_.waypoint.set(index_, toVec2(goal_));
        settle(staysLed ? RouteMode::Homing : RouteMode::Clear);
    };
    // On the best ground there is, nothing beats a straight line.
    if (grid.hasWayWithin(position_, end, 1)) {
        dropRoute();
        goStraight();
        return;
    }
    const bool plans = ways_.navigation == Navigation::AStar || !hasField_ || !isForTarget_;
    std::optional<Waypoint> next = plans && !own_.routes.empty() ? alongOwnRoute(tally) : std::nullopt;
    if (!next && hasField_) {
        next = ways_.fieldAt(position_).waypointFrom(*ways_.grid, position_, toPoint(tick_.target.position));
    }
    if (!grid.isEven() && (!next || next->isLast) && grid.hasClearWay(position_, end)) {
        goStraight();
    } else if (next) {
        const bool isHeldUp = tick_.state.inCrowd && chasers_.fatigue[index_] != 0;
        own_.waypoint.set(index_,
                          toVec2(isHeldUp ? wideOfCorner(*ways_.grid, position_, *next) : next->place));
        settle(next->isLast && (isForTarget_ || own_.routes[index_].route) ? RouteMode::LastLeg
                                                                           : RouteMode::Routing);
    } else if (hasField_) {
        settle(RouteMode::Clear); // It is off the grid.
    }
}

void ChaserRouter::makeDo(Vec2 facing) {
    RouteMode& mode = own_.routeMode[index_];
    if (mode == RouteMode::Homing) {
        own_.waypoint.set(index_, toVec2(goal_));
        mode = isSafeAlone(facing) ? RouteMode::Clear : mode;
        return;
    }
    const bool arrives =
        mode == RouteMode::Routing && length(toPoint(own_.waypoint[index_]) - position_) <= pace_;
    if (!hasField_ || !(arrives || mode == RouteMode::Undecided)) {
        return;
    }
    if (const std::optional<NavNode> node = ways_.grid->entryFrom(position_)) {
        own_.waypoint.set(index_, toVec2(ways_.grid->place(ways_.fieldAt(position_).next(*node))));
        mode = RouteMode::Routing;
    }
}

void ChaserRouter::decideEscape(Tally& tally) {
    const NavGrid& grid = *ways_.grid;
    RouteProgress& progress = own_.routes[index_];
    const double gap = length(position_ - goal_);
    constexpr double openCells = 24; // Further than its search would see.
    const Point away = directionOr(position_ - goal_, toPoint(chasers_.heading[index_]));
    if (!progress.route && grid.hasWayWithin(position_, position_ + away * (openCells * grid.spacing()),
                                             grid.walls().tollAt(position_))) {
        settle(RouteMode::Clear);
        return;
    }
    const bool isDone = progress.route && length(progress.route->points.back() - position_) <= pace_;
    const bool serves = progress.route && !isDone && length(goal_ - progress.route->goal) <= 0.2 * gap &&
                        followCorners(progress);
    if (!serves && mayPlan(tally)) {
        const Escape escape{position_, goal_, tick_.reach,
                            progress.route && !isDone ? std::optional(progress.route->points.back())
                                                      : std::nullopt};
        progress = {makeRecycled<Route>(planEscape(grid, escape))};
        tally.searchWork += progress.route->work;
    }
    if (progress.route) {
        own_.waypoint.set(index_, toVec2(progress.route->points[progress.leg]));
        settle(RouteMode::Fleeing);
    }
}

void ChaserRouter::dropRoute() {
    if (!own_.routes.empty()) {
        own_.routes[index_] = {};
    }
}

/// The batches take turns, so that no more than one search in a tick overdraws the budget.
bool ChaserRouter::mayPlan(const Tally& tally) const {
    const std::size_t batches = (chasers_.size() + batchSize - 1) / batchSize;
    return static_cast<std::size_t>(tick_.setting.tick) % batches == index_ / batchSize &&
           tally.searchWork < ways_.searchCredit;
}

bool ChaserRouter::followCorners(RouteProgress& progress) const {
    const std::span<const Point> points = progress.route->points;
    const NavGrid& grid = *ways_.grid;
    const auto mayCutTo = [&](Point point) {
        return (purpose_ != lang::Purpose::Flee ||
                keepsClear(position_, point, goal_, 2 * tick_.reach + 2 * grid.spacing())) &&
               grid.isShortcut(position_, points[progress.leg], point);
    };
    bool onCourse = false;
    while (progress.leg + 1 < points.size() &&
           (length(points[progress.leg] - position_) <= 4 * grid.walls().slack() ||
            mayCutTo(points[progress.leg + 1]))) {
        ++progress.leg;
        onCourse = true;
    }
    return onCourse || grid.hasClearWay(position_, points[progress.leg]);
}

std::optional<Waypoint> ChaserRouter::alongOwnRoute(Tally& tally) {
    RouteProgress& progress = own_.routes[index_];
    // A goal that is far off can drift a long way before the start of the route would change.
    if (!progress.route || !followCorners(progress) ||
        length(goal_ - progress.route->goal) > 0.1 * progress.route->lengthLeft(position_, progress.leg)) {
        if (!mayPlan(tally)) {
            tally.wantsField = true;
            dropRoute();
            return std::nullopt;
        }
        progress = {makeRecycled<Route>(planRoute(*ways_.grid, position_, goal_))};
        constexpr std::int64_t workToSetOut = 30;
        tally.searchWork += progress.route->work + workToSetOut;
    }
    if (tick_.state.inCrowd) {
        return pastCorner(*ways_.grid, *progress.route, progress.leg, position_);
    }
    const std::span<const Point> points = progress.route->points;
    return Waypoint{points[progress.leg], progress.leg + 1 == points.size()};
}

/// Sets the mode, and the time to the next decision: sooner when the goal or the waypoint is near.
void ChaserRouter::settle(RouteMode mode) {
    const double rate = tick_.setting.scenario.tickRate;
    const double toWaypoint = length(toPoint(own_.waypoint[index_]) - position_) / pace_;
    double ticks = clamped(0.1 * length(goal_ - position_) / pace_, 0.05 * rate, 0.4 * rate);
    if (mode == RouteMode::Routing || (mode == RouteMode::Fleeing && toWaypoint > 0.01)) {
        // A body that cannot turn at once looks past the waypoint well before it gets there.
        ticks = lesser(ticks, (tick_.state.modeOf(index_).limits.any() ? 0.5 : 1) * toWaypoint);
    }
    own_.routeMode[index_] = mode;
    own_.routeWait[index_] = static_cast<std::uint16_t>(ticks);
}

} // namespace chaselab::internal
