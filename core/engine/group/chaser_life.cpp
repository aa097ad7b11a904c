#include "group/chaser_life.h"

#include "group/start_places.h"
#include "group/walkers.h"
#include "math/angles.h"

#include <utility>

namespace chaselab::internal {
namespace {

template <class Values, class Value>
void setIfKept(Values& column, std::size_t chaser, Value value) {
    if constexpr (std::is_same_v<Value, Vec2>) {
        setIfKept(column.x, chaser, value.x);
        setIfKept(column.y, chaser, value.y);
    } else if (!column.empty()) {
        column[chaser] = value;
    }
}

} // namespace

std::optional<Point> startDirection(const Group& group) {
    return group.start.heading ? std::optional(unitVector(*group.start.heading)) : std::nullopt;
}

void launchChaser(GroupState& state, std::size_t chaser, Point place, std::optional<Point> direction,
                  const GroupSetting& setting) {
    Chasers& chasers = state.chasers;
    const Terrain& terrain = setting.terrain;
    const Build& build = state.modes->builds[0];
    const Vec2 position = toVec2(terrain.wrapped(terrain.nearestClear(place, build.settings.radius)));
    const Vec2 facing = direction
                            ? toVec2(*direction)
                            : directionOr(terrain.nearestCopy(setting.target, position) - position, {1, 0});
    chasers.position.set(chaser, position);
    chasers.heading.set(chaser, facing);
    chasers.velocity.set(chaser, direction ? facing * state.modes->all[0].speed : Vec2{});
    chasers.status[chaser] = ChaserStatus::Chasing;
    setIfKept(chasers.fatigue, chaser, 0.0F);
    setIfKept(chasers.bornTick, chaser, static_cast<std::uint32_t>(setting.tick));
    setIfKept(chasers.sight, chaser, SightState::NeverSeen);
    setIfKept(chasers.home, chaser, homeFor(state, position));
    setIfKept(chasers.footing, chaser, Footing{});
    setIfKept(chasers.gaze, chaser, Vec2{});
    setIfKept(chasers.walksBack, chaser, std::uint8_t{0});
    setIfKept(chasers.pierced, chaser, 0U);
    for (std::size_t slot = 0; slot < chasers.vars.size(); ++slot) {
        chasers.vars[slot][chaser] = state.modes->firstVars[slot];
    }
    setIfKept(chasers.push, chaser, Vec2{});
    if (!chasers.health.empty()) {
        chasers.health[chaser] = chasers.maxHealth[chaser] = build.healthAt(setting.time());
    }
    enterState(chasers, chasers, chasers, chaser, 0, setting.tick);
    if (const std::optional<Motion>& motion = setting.group().motion) {
        TargetState& own = state.motions[chaser];
        const TargetState old =
            std::exchange(own, startTarget(place, setting.forMotion(*motion, chasers.idOf(chaser))));
        // One that starts again is still in the user's hands, and others still remember it.
        own.keys = old.keys;
        own.sightings = old.sightings;
        own.jumped = !old.sightings.values().empty();
        own.facing = direction.value_or(own.facing);
        chasers.position.set(chaser, toVec2(own.position));
        chasers.velocity.set(chaser, toVec2(own.step));
        chasers.heading.set(chaser, toVec2(own.facing));
    }
}

void placeChaser(GroupState& state, std::size_t chaser, Point place, const GroupSetting& setting) {
    Chasers& chasers = state.chasers;
    if (const std::optional<Motion>& motion = setting.group().motion) {
        placeTarget(state.motions[chaser], place, setting.forMotion(*motion, chasers.idOf(chaser)));
        chasers.position.set(chaser, toVec2(state.motions[chaser].position));
    } else {
        const Terrain& terrain = setting.terrain;
        chasers.position.set(
            chaser, toVec2(terrain.wrapped(terrain.nearestClear(place, state.settingsOf(chaser).radius))));
    }
    setIfKept(chasers.postTicks, chaser, -1);
    setIfKept(chasers.footing, chaser, Footing{});
    forgetRoute(chasers, chaser);
}

void startChaser(GroupState& state, std::size_t chaser, Point place, const GroupSetting& setting) {
    const Start& start = setting.group().start;
    const std::optional<double> facing =
        startFacing(start, state.spawns ? state.chasers.idOf(chaser) : chaser);
    launchChaser(state, chaser, place, facing ? unitVector(*facing) : startDirection(setting.group()),
                 setting);
    if (!start.heading && !state.isDriven) {
        state.chasers.velocity.set(chaser, {});
    }
}

void respawnChaser(GroupState& state, std::size_t chaser, const GroupSetting& setting) {
    const std::size_t number = state.spawns ? state.chasers.idOf(chaser) : chaser;
    startChaser(state, chaser, startPlace(setting, RandomStream::Respawn, number, setting.tick), setting);
}

void restChaser(BodyColumns& chasers, std::size_t chaser, ChaserStatus status, Vec2 place) {
    chasers.status[chaser] = status;
    chasers.position.set(chaser, place);
    chasers.velocity.set(chaser, {});
}

void enterState(MindColumns& minds, SenseColumns& senses, WayColumns& ways, std::size_t chaser,
                std::uint8_t to, std::int64_t tick) {
    setIfKept(minds.state, chaser, to);
    setIfKept(minds.cameFrom, chaser, noState);
    setIfKept(minds.cameBy, chaser, noState);
    setIfKept(minds.isEntering, chaser, std::uint8_t{1});
    setIfKept(minds.enteredTick, chaser, static_cast<std::uint32_t>(tick));
    for (Column<float>& slot : minds.memory) {
        slot[chaser] = 0;
    }
    setIfKept(ways.arrival, chaser, 0.0F);
    setIfKept(ways.postTicks, chaser, -1);
    // A search belongs to the state that made it.
    if (!senses.sight.empty() && senses.sight[chaser] >= SightState::Searching) {
        enterSightState(senses, ways, chaser, SightState::GoingToLastSeen);
    }
    forgetRoute(ways, chaser);
}

void enterSightState(SenseColumns& senses, WayColumns& ways, std::size_t chaser, SightState to) {
    if (std::exchange(senses.sight[chaser], to) != to) {
        ways.sightTicks[chaser] = 0;
        forgetRoute(ways, chaser);
    }
}

void forgetRoute(WayColumns& ways, std::size_t chaser) {
    setIfKept(ways.routeMode, chaser, RouteMode::Undecided);
    setIfKept(ways.routeWait, chaser, std::uint16_t{0});
    setIfKept(ways.routes, chaser, RouteProgress{});
}

} // namespace chaselab::internal
