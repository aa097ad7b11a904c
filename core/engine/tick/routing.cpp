#include "tick/routing.h"

#include "group/chaser_life.h"
#include "tick/careful_steering.h"
#include "tick/chaser_router.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

// Work budgets for one group.
constexpr std::int64_t searchWorkPerTick = 10'000; ///< Nodes of A*.

/// How many ticks a new field has for spreading, and so the least time between two. 1: it is there at once.
std::int64_t ticksForField(const NavGrid& grid) {
    const double nodesOfSideInTick = grid.isEven() ? 128 : 48;
    return static_cast<std::int64_t>(
        greater(std::sqrt(static_cast<double>(grid.size())) / nodesOfSideInTick, 1));
}

Steering toWaypoint(const Situation& tick, std::size_t index, float pace) {
    const GroupState& state = tick.state;
    const Chasers& chasers = state.chasers;
    const Chaser self = chasers.at(index);
    const MovementLimits& limits = state.modeOf(index).limits;
    if (!limits.any()) {
        return moveTo(self, chasers.waypoint[index], pace);
    }
    // A body that swings much wider than this misses the doors that it is sent through.
    const WallMap& walls = tick.ways.grid->walls();
    const double radius = tick.ways.grid->radius();
    const double play = greater(walls.cell(), radius) / 4;
    const Leeway leeway{.past = chasers.routeMode[index] != RouteMode::LastLeg ? static_cast<float>(play) : 0,
                        .aside =
                            static_cast<float>(greater(play, walls.roomAt(toPoint(self.position)) - radius))};
    return headFor(self, chasers.waypoint[index], pace, limits, leeway);
}

/// True if what the chaser decided was for another errand.
bool hasNewErrand(const Situation& tick, std::size_t index, lang::Purpose purpose, Vec2 goal) {
    const Chasers& chasers = tick.state.chasers;
    const RouteMode mode = chasers.routeMode[index];
    if (purpose == lang::Purpose::None) {
        return mode != RouteMode::Undecided;
    }
    if (mode >= RouteMode::Routing && (mode == RouteMode::Fleeing) != (purpose == lang::Purpose::Flee)) {
        return true;
    }
    const float drift = 4 * tick.state.modes->topSpeed + static_cast<float>(tick.ways.grid->spacing());
    return purpose != lang::Purpose::Flee && lengthSquared(goal - chasers.goal[index]) > drift * drift;
}

} // namespace

void spreadField(const Situation& tick) {
    if (const Wayfinding& ways = tick.ways; ways.olderField) {
        const double share = static_cast<double>(tick.setting.tick - ways.fieldTick + 1) /
                             static_cast<double>(ticksForField(*ways.grid));
        if (ways.field->grid().graph() == ways.olderField->grid().graph()) {
            ways.field->catchUpWith(*ways.olderField, share);
        } else {
            ways.field->spreadToward(ways.askers, share);
        }
    }
}

void prepareRouting(const Situation& tick, Wayfinding& ways) {
    const std::int64_t now = tick.setting.tick;
    if (!tick.lone || (ways.navigation != Navigation::FlowField && now >= ways.fieldWantedUntil)) {
        ways.field.reset();
        ways.olderField.reset();
        return;
    }
    const Sighting& target = tick.target;
    const Point goal = toPoint(target.position);
    const std::int64_t ticks = ticksForField(*ways.grid);
    if (ways.field && !target.jumped && now - ways.fieldTick < ticks) {
        return;
    }
    ways.olderField.reset();
    ways.askers.clear();
    const bool hasNewDoors = ways.field && ways.field->grid().graph() != ways.grid->graph();
    if (!ways.field || hasNewDoors || ways.grid->nodeAt(goal) != ways.grid->nodeAt(ways.field->goal())) {
        ways.olderField = ticks > 1 && !target.jumped ? ways.field : nullptr;
        ways.field = tick.setting.navGrids.fieldToward(goal, *ways.grid);
        ways.fieldTick = now;
        const Chasers& chasers = tick.state.chasers;
        for (std::size_t i = 0; hasNewDoors && ways.olderField && i < chasers.size();
             i += chasers.size() / 256 + 1) {
            if (chasers.routeMode[i] >= RouteMode::Routing) {
                ways.askers.push_back(toPoint(chasers.position[i]));
            }
        }
    }
}

void routeBlock(const Situation& tick, const Block& block, const Errands& errands, WayColumns& ways,
                const Wishes& wishes, Tally& tally) {
    const Chasers& chasers = tick.state.chasers;
    const std::size_t allowed = std::max<std::size_t>(decisionsPerTick * blockSize / chasers.size(), 4);
    std::size_t decided = 0;
    // In a group too large for all to decide at once, the first in line changes from tick to tick.
    std::size_t i =
        allowed < block.count ? static_cast<std::size_t>(tick.setting.tick) * allowed % block.count : 0;
    for (std::size_t left = block.count; left > 0; --left, i = i + 1 == block.count ? 0 : i + 1) {
        const std::size_t index = block.first + i;
        if (!isActive(block.status[i])) {
            continue;
        }
        const lang::Purpose purpose = errands.purpose(i);
        if ((purpose == lang::Purpose::None || !chasers.goal.empty()) &&
            hasNewErrand(tick, index, purpose, errands.goal[i])) {
            forgetRoute(ways, index);
        }
        if (purpose == lang::Purpose::None) {
            continue;
        }
        // safe_speed() stops a body that faces away from its goal, to turn. On a route it has to face away.
        const MovementLimits& limits = tick.state.modeOf(index).limits;
        const bool stopsToTurn = errands.pace[i] == 0 && limits.limitsTurn && limits.limitsAcceleration;
        const float pace = stopsToTurn ? tick.state.modeOf(index).speed : errands.pace[i];
        std::uint16_t& wait = ways.routeWait[index];
        const RouteMode& mode = chasers.routeMode[index];
        wait = wait > 1 && !tick.target.jumped ? wait - 1 : 0;
        if (wait == 0 || mode == RouteMode::Homing) {
            ChaserRouter router(tick, ways, index, purpose, errands.goal[i], pace);
            if (wait == 0 && decided++ < allowed) {
                router.decide(wishes.facing[i], tally);
            } else {
                router.makeDo(wishes.facing[i]);
            }
        }
        if (mode >= RouteMode::Routing) {
            wishes.set(i, toWaypoint(tick, index, pace));
        }
    }
}

void recordRouting(const Situation& tick, std::span<const Tally> tallies, Wayfinding& ways) {
    for (const Tally& tally : tallies) {
        ways.searchCredit -= tally.searchWork;
        if (tally.wantsField) {
            ways.fieldWantedUntil = tick.setting.tick + 2 + tick.setting.scenario.tickRate;
        }
    }
    ways.searchCredit = std::min(ways.searchCredit + searchWorkPerTick, mostSearchCredit);
}

} // namespace chaselab::internal
