#include "tick/routing.h"

#include "nav/crowd_ways.h"
#include "tick/careful_steering.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

// Work budgets for one group.
constexpr std::int64_t searchWorkPerTick = 10'000; ///< Nodes of A*.
constexpr std::int64_t mostSearchCredit = 100'000;
constexpr std::int64_t fieldNodesPerTick = 300'000;
constexpr std::size_t decisionsPerTick = 4096;

/// One chaser's dealings with the walls during a tick.
class ChaserRouter {
public:
    ChaserRouter(const GroupTick& tick, std::size_t index, Vec2 goal)
        : tick_(tick), ways_(tick.state.wayfinding), chasers_(tick.state.chasers), index_(index),
          position_(toPoint(chasers_.position[index])), goal_(toPoint(goal)),
          field_(goal == tick.situation.target.position ? ways_.field.get() : nullptr) {}

    void decide(Tally& tally) {
        const Point offset = goal_ - position_;
        // It need only come near enough to touch.
        const double way = greater(length(offset) - 0.99 * tick_.reach, 0);
        if (ways_.grid->hasClearWay(position_, position_ + capped(offset, way))) {
            dropRoute();
            settle(RouteMode::Clear);
            return;
        }
        const bool plans = ways_.navigation == Navigation::AStar || field_ == nullptr;
        std::optional<Waypoint> next = plans ? alongOwnRoute(tally) : std::nullopt;
        if (!next && field_ != nullptr) {
            next = field_->waypointFrom(position_, goal_);
        }
        if (next) {
            const bool isHeldUp = tick_.state.inCrowd && chasers_.fatigue[index_] != 0;
            chasers_.waypoint.set(
                index_, toVec2(isHeldUp ? wideOfCorner(*ways_.grid, position_, *next) : next->place));
            settle(next->isLast ? RouteMode::LastLeg : RouteMode::Routing);
        } else if (field_ != nullptr) {
            settle(RouteMode::Clear); // It is off the grid.
        }
    }

    /// For a chaser whose decision must wait: keeps it moving at the cost of one look-up.
    void makeDo() {
        RouteMode& mode = chasers_.routeMode[index_];
        const bool arrives = mode == RouteMode::Routing &&
                             length(toPoint(chasers_.waypoint[index_]) - position_) <= tick_.state.speed;
        if (field_ == nullptr || !(arrives || mode == RouteMode::Undecided)) {
            return;
        }
        if (const std::optional<NavNode> node = ways_.grid->entryFrom(position_)) {
            chasers_.waypoint.set(index_, toVec2(ways_.grid->place(field_->next(*node))));
            mode = RouteMode::Routing;
        }
    }

private:
    void dropRoute() {
        if (!ways_.routes.empty()) {
            ways_.routes[index_] = {};
        }
    }

    /// Moves on to the furthest corner in view. False if the route no longer serves.
    bool keepsTo(RouteProgress& progress) const {
        const Route& route = *progress.route;
        const NavGrid& grid = *ways_.grid;
        const std::size_t last = route.points.size() - 1;
        const auto isAt = [&](std::size_t leg) {
            return length(route.points[leg] - position_) <= 4 * grid.walls().slack();
        };
        bool onCourse = false;
        while (progress.leg < last &&
               (isAt(progress.leg) || grid.hasClearWay(position_, route.points[progress.leg + 1]))) {
            ++progress.leg;
            onCourse = true;
        }
        // A goal that is far off can drift a long way before the start of the route would change.
        return length(goal_ - route.goal) <= 0.1 * route.lengthLeft(position_, progress.leg) &&
               (onCourse || grid.hasClearWay(position_, route.points[progress.leg]));
    }

    std::optional<Waypoint> alongOwnRoute(Tally& tally) {
        RouteProgress& progress = ways_.routes[index_];
        if (!progress.route || !keepsTo(progress)) {
            // The batches take turns, so that no more than one search in a tick overdraws the budget.
            const std::size_t batches = (chasers_.size() + batchSize - 1) / batchSize;
            const bool hasTurn = static_cast<std::size_t>(tick_.setting.tick) % batches == index_ / batchSize;
            if (!hasTurn || tally.searchWork >= ways_.searchCredit) {
                tally.wantsField = true;
                dropRoute();
                return std::nullopt;
            }
            progress = {std::make_shared<const Route>(planRoute(*ways_.grid, position_, goal_))};
            constexpr std::int64_t workToSetOut = 30;
            tally.searchWork += progress.route->work + workToSetOut;
        }
        if (tick_.state.inCrowd) {
            return pastCorner(*ways_.grid, *progress.route, progress.leg, position_);
        }
        const std::vector<Point>& points = progress.route->points;
        return Waypoint{points[progress.leg], progress.leg + 1 == points.size()};
    }

    /// Sets the mode, and the time to the next decision: sooner when the goal or the waypoint is near.
    void settle(RouteMode mode) {
        const GroupState& state = tick_.state;
        const double rate = tick_.setting.scenario.tickRate;
        const double speed = greater<double>(state.speed, tinyLength);
        double ticks = clamped(0.1 * length(goal_ - position_) / speed, 0.05 * rate, 0.4 * rate);
        if (mode == RouteMode::Routing) {
            // A body that cannot turn at once looks past the waypoint well before it gets there.
            const double share = state.limits.limitsTurn || state.limits.limitsAcceleration ? 0.5 : 1;
            ticks = lesser(ticks, share * length(toPoint(chasers_.waypoint[index_]) - position_) / speed);
        }
        chasers_.routeMode[index_] = mode;
        chasers_.routeWait[index_] = static_cast<std::uint16_t>(ticks);
    }

    const GroupTick& tick_;
    Wayfinding& ways_;
    Chasers& chasers_;
    std::size_t index_;
    Point position_;
    Point goal_;
    const FlowField* field_; ///< Null if there is none that leads to this goal.
};

/// Where a chaser wants to be led, if anywhere.
std::optional<Vec2> goalToRouteTo(const GroupTick& tick, std::size_t index, bool findsOwnWay) {
    const Chasers& chasers = tick.state.chasers;
    const SightState sight = chasers.sight.empty() ? SightState::Sees : chasers.sight[index];
    if (sight == SightState::GoingToLastSeen) {
        return chasers.lastSeen[index];
    }
    return sight == SightState::Sees && !findsOwnWay ? std::optional(tick.situation.target.position)
                                                     : std::nullopt;
}

Steering toWaypoint(const GroupTick& tick, std::size_t index) {
    const GroupState& state = tick.state;
    const Chasers& chasers = state.chasers;
    const Chaser self{chasers.position[index], chasers.velocity[index], chasers.heading[index]};
    if (!state.limits.limitsTurn && !state.limits.limitsAcceleration) {
        return moveTo(self, chasers.waypoint[index], state.speed);
    }
    // A body that swings much wider than this misses the doors that it is sent through.
    const WallMap& walls = state.wayfinding.grid->walls();
    const double radius = state.wayfinding.grid->radius();
    const double play = greater(walls.cell(), radius) / 4;
    const Leeway leeway{.past = chasers.routeMode[index] == RouteMode::Routing ? static_cast<float>(play) : 0,
                        .aside =
                            static_cast<float>(greater(play, walls.roomAt(toPoint(self.position)) - radius))};
    return headFor(self, chasers.waypoint[index], state.speed, state.limits, leeway);
}

} // namespace

void adaptWayfinding(GroupState& state, const GroupSetting& setting) {
    Wayfinding& ways = state.wayfinding;
    const Group& group = setting.group();
    if (!findsRoutes(setting)) {
        ways = {};
        return;
    }
    if (!ways.grid || &ways.grid->walls() != setting.terrain.walls().get() ||
        ways.grid->radius() != group.radius || ways.navigation != group.navigation) {
        ways = {.navigation = group.navigation,
                .grid = setting.navGrids.get(setting.terrain.walls(), group.radius),
                .searchCredit = mostSearchCredit};
        std::ranges::fill(state.chasers.routeMode, RouteMode::Undecided);
        std::ranges::fill(state.chasers.routeWait, 0);
    }
    // A field leads only to the target, so the way to where it was last seen needs a route.
    ways.routes.resize(group.navigation == Navigation::AStar || group.sight ? state.chasers.size() : 0);
}

void prepareRouting(const GroupTick& tick) {
    Wayfinding& ways = tick.state.wayfinding;
    const std::int64_t now = tick.setting.tick;
    if (ways.navigation != Navigation::FlowField && now >= ways.fieldWantedUntil) {
        ways.field.reset();
        return;
    }
    const Sighting& target = tick.situation.target;
    const Point goal = toPoint(target.position);
    const bool isDue = target.jumped || now - ways.fieldTick > std::ssize(*ways.grid) / fieldNodesPerTick;
    if (!ways.field || (isDue && ways.grid->nodeAt(goal) != ways.grid->nodeAt(ways.field->goal()))) {
        ways.field = std::make_shared<const FlowField>(ways.grid, goal);
        ways.fieldTick = now;
    }
}

void routeBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, Tally& tally) {
    const GroupState& state = tick.state;
    Chasers& chasers = tick.state.chasers;
    const bool findsOwnWay = state.steerer->findsOwnWay();
    const std::size_t allowed = std::max<std::size_t>(decisionsPerTick * blockSize / chasers.size(), 4);
    std::size_t decided = 0;
    // In a group too large for all to decide at once, the first in line changes from tick to tick.
    std::size_t i =
        allowed < block.count ? static_cast<std::size_t>(tick.setting.tick) * allowed % block.count : 0;
    for (std::size_t left = block.count; left > 0; --left, i = i + 1 == block.count ? 0 : i + 1) {
        const std::size_t index = block.first + i;
        const std::optional<Vec2> goal = goalToRouteTo(tick, index, findsOwnWay);
        if (!goal || !isActive(block.status[i])) {
            continue;
        }
        std::uint16_t& wait = chasers.routeWait[index];
        wait = wait > 1 && !tick.situation.target.jumped ? wait - 1 : 0;
        if (wait == 0 && decided++ < allowed) {
            ChaserRouter(tick, index, *goal).decide(tally);
        } else if (wait == 0) {
            ChaserRouter(tick, index, *goal).makeDo();
        }
        if (chasers.routeMode[index] >= RouteMode::Routing) {
            wishes.set(i, toWaypoint(tick, index));
        }
    }
}

void recordRouting(const GroupTick& tick, std::span<const Tally> tallies) {
    Wayfinding& ways = tick.state.wayfinding;
    for (const Tally& tally : tallies) {
        ways.searchCredit -= tally.searchWork;
        if (tally.wantsField) {
            ways.fieldWantedUntil = tick.setting.tick + 2 + tick.setting.scenario.tickRate;
        }
    }
    ways.searchCredit = std::min(ways.searchCredit + searchWorkPerTick, mostSearchCredit);
}

} // namespace chaselab::internal
