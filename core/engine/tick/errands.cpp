#include "tick/errands.h"

#include "crowd/party.h"
#include "parallel/lanes.h"
#include "tick/careful_steering.h"

namespace chaselab::internal {
namespace {

/// Sets `trapped` for the lanes whose tightest circle holds their `aim`.
void findOrbits(const Situation& tick, const Block& block, const Wishes& wishes, const MovementLimits& limits,
                Vec2Span aim, std::uint8_t* trapped) {
    const float perTurn = 1 / greater(limits.turnRadians, 1e-9F);
    const float perAcceleration = limits.limitsAcceleration ? 1 / greater(limits.acceleration, 1e-9F) : 0;
    forEachLane(tick.instructions, block.count, [=, reach = tick.reach](std::size_t i) {
        const Vec2 heading = block.heading[i];
        const Vec2 offset = aim[i] - block.position[i];
        const float cruise = wishes.cruise[i];
        const float radius = cruise * greater(perTurn, cruise * perAcceleration);
        const float ahead = dot(heading, offset);
        const float fromCentre = std::abs(cross(heading, offset)) - radius;
        // With the aim behind, it leaves a step to spare. With it ahead, it gives up only on a sure
        // miss. The gap between the two keeps it from wavering on the circle's edge.
        const float trap = choose(ahead > 0, greater(radius - reach, 0), radius + cruise);
        trapped[i] = ahead * ahead + fromCentre * fromCentre < trap * trap ? 1 : 0;
    });
}

} // namespace

void takeShortWays(const Situation& tick, const Block& block, const Errands& errands, const Wishes& wishes) {
    for (std::size_t i = 0; i < block.count; ++i) {
        const Chaser self = block.at(i);
        const Vec2 goal = tick.setting.terrain.nearestCopy(errands.goal[i], self.position);
        // A point that leads the target may lie past the half-way line, and is meant as it is.
        if (errands.is(i, lang::Purpose::Place) && goal != errands.goal[i]) {
            errands.goal.set(i, goal);
            wishes.set(i, moveTo(self, goal, errands.pace[i]));
        }
    }
}

void breakOrbits(const Situation& tick, const Block& block, const Percepts& percepts, const Errands& errands,
                 const Wishes& wishes) {
    const Terrain& terrain = tick.setting.terrain;
    const LaneSet all = LaneSet::below(block.count);
    forEachModeIn(block, all, tick.instructions, [&](std::uint8_t number, const LaneSet& members) {
        const bool isAlone = !all.without(members).any();
        const Mode& mode = tick.state.modes->all[number];
        if (!mode.limits.limitsTurn) {
            return;
        }
        // What a hunter must not circle is a target that it sees, however it steers.
        const bool hunts = mode.behaviour->seeksContact && !mode.behaviour->dashesPast;
        const bool allHunt = hunts && !tick.state.modes->ownTarget;
        std::array<BlockValues, 2> aims;
        const Vec2Span aim{aims[0].data(), aims[1].data()};
        std::fill_n(aim.x, block.count, tick.target.position.x);
        std::fill_n(aim.y, block.count, tick.target.position.y);
        for (std::size_t i = 0; !allHunt && i < block.count; ++i) {
            constexpr Vec2 nowhere{1e18F, 0};
            aim.set(i, hunts && percepts.unseenFor[i] == 0
                           ? percepts.position[i]
                           : choose(errands.goes(i), errands.goal[i], nowhere));
        }
        std::array<std::uint8_t, blockSize> trapped;
        findOrbits(tick, block, wishes, mode.limits, aim, trapped.data());
        const bool inCrowd = tick.state.inCrowd;
        for (std::size_t i = 0; !(isAlone && terrain.isOpen() && !inCrowd) && i < block.count; ++i) {
            const Point onward = toPoint(block.position[i] + block.heading[i] * wishes.cruise[i]);
            // One that a neighbour has stopped would face that neighbour for ever.
            const bool isHeld = inCrowd && block.velocity[i] == Vec2{} &&
                                std::abs(tick.state.chasers.fatigue[block.first + i]) > fatigueTrace;
            if (trapped[i] != 0 && (isHeld || (!isAlone && block.state[i] != number) ||
                                    !terrain.isClear(onward, tick.setting.group().radius))) {
                trapped[i] = 0;
            }
        }
        forEachLane(tick.instructions, block.count, [=, flies = trapped.data()](std::size_t i) {
            const Steering wish = wishes[i];
            const Vec2 heading = block.heading[i];
            wishes.facing.set(i, choose(flies[i] != 0, heading, wish.facing));
            wishes.step.set(i, choose(flies[i] != 0, heading * wish.cruise, wish.step));
        });
    });
}

void leaveDiagonals(const Situation& tick, const Block& block, const Errands& errands, const Wishes& wishes) {
    forEachLane(tick.instructions, block.count,
                [wishes, errands, position = block.position,
                 fatigue = &tick.state.chasers.fatigue[block.first]](std::size_t i) {
                    const Vec2 step = wishes.step[i];
                    const Vec2 way = errands.goal[i] - position[i];
                    const bool leaves = errands.is(i, lang::Purpose::Target) &
                                        (std::abs(fatigue[i]) > fatigueTrace) &
                                        (std::abs(step.x) == std::abs(step.y)) & (step.x * way.x >= 0) &
                                        (step.y * way.y >= 0);
                    wishes.step.set(i, choose(leaves, capped(way, std::abs(step.x)), step));
                });
}

void keepPosts(const Situation& tick, const Block& block, WayColumns& ways, const Wishes& wishes) {
    const int second = tick.setting.scenario.tickRate;
    const int calm = second / 2;
    for (std::size_t i = 0, index = block.first; i < block.count; ++i, ++index) {
        const Mode& mode = tick.state.modeOf(index);
        std::int32_t& ticks = ways.postTicks[index];
        const Chaser self = block.at(i);
        if (!mode.keepsPost || wishes.step[i] != Vec2{}) {
            ticks = -1;
            continue;
        }
        if (ticks < 0) {
            // Its post is where it first rests for two ticks, so bodies that start in a heap may part.
            ticks = self.velocity != Vec2{} ? -1 : ticks == -1 ? -2 : 0;
            ways.post.set(index, self.position);
            continue;
        }
        const Vec2 way = tick.setting.terrain.nearestCopy(ways.post[index], self.position) - self.position;
        const float headway = dot(self.velocity, directionOr(way, {}));
        if (length(way) < 0.01F || headway < -0.05F * mode.speed) {
            ticks = 0;
        } else if (ticks < calm) {
            ticks = self.velocity == Vec2{} ? ticks + 1 : 0;
        } else if (ticks < calm + second) {
            ticks = headway > 0.1F * mode.speed ? calm : ticks + 1;
            wishes.step.set(i, headFor(self, self.position + way, mode.speed,
                                       mode.limits.limitsAcceleration ? mode.limits : MovementLimits())
                                   .step);
        } else {
            ticks = -1; // Its post is taken.
        }
    }
}

void noteGoals(const Situation& tick, const Block& block, const Errands& errands, WayColumns& ways) {
    const Vec2Span goals = ways.goal.from(block.first);
    if (!ways.arrival.empty()) {
        float* arrival = &ways.arrival[block.first];
        const auto radius = static_cast<float>(tick.setting.group().radius);
        const auto rate = static_cast<float>(tick.setting.scenario.tickRate);
        const bool isLimited = !tick.state.modes->sameLimits || tick.state.modes->all[0].limits.any();
        // A body that is jostled, or cannot stop dead, would never be exactly on the point.
        const float slack = tick.state.inCrowd ? radius : isLimited ? radius / 4 : 0;
        forEachLane(tick.instructions, block.count, [=](std::size_t i) {
            const Vec2 goal = errands.goal[i];
            const Vec2 offset = goal - block.position[i];
            const Vec2 velocity = block.velocity[i];
            const float distance = length(offset);
            const float crawl = 0.05F * errands.pace[i];
            const float old = arrival[i];
            const float kept = choose((goal.x == goals.x[i]) & (goal.y == goals.y[i]), old, 0);
            // Near the place, going round it is being held up too, and it gives up sooner.
            const bool isNear = distance <= 6 * radius;
            const bool isHeld = (isNear & (dot(velocity, offset) < crawl * distance)) |
                                (lengthSquared(velocity) < crawl * crawl);
            const float held = choose(isHeld, kept - 1, 0);
            const bool arrives = (kept > 0) | (distance <= greater(errands.pace[i], slack)) |
                                 (held < -rate * choose(isNear, 1, 3));
            arrival[i] = choose(errands.goes(i), choose(arrives, 1, held), old);
        });
        for (std::size_t i = 0; !ways.routeMode.empty() && i < block.count; ++i) {
            const RouteMode mode = ways.routeMode[block.first + i];
            if (mode == RouteMode::LastLeg && length(ways.waypoint[block.first + i] - block.position[i]) <=
                                                  greater(errands.pace[i], slack)) {
                arrival[i] = 1;
            } else if (mode == RouteMode::Routing) {
                arrival[i] = 0; // It is only queueing.
            }
        }
    }
    forEachLane(tick.instructions, block.count,
                [=](std::size_t i) { goals.set(i, choose(errands.goes(i), errands.goal[i], goals[i])); });
}

} // namespace chaselab::internal
