#include "group/chaser_life.h"

#include "group/start_places.h"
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
    const Vec2 position = toVec2(terrain.wrapped(terrain.nearestClear(place, setting.group().radius)));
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
    setIfKept(chasers.home, chaser, position);
    setIfKept(chasers.gaze, chaser, Vec2{});
    enterState(state, chaser, 0, setting.tick);
}

void startChaser(GroupState& state, std::size_t chaser, Point place, const GroupSetting& setting) {
    const Start& start = setting.group().start;
    const std::optional<double> facing =
        startFacing(start, state.spawns ? state.chasers.idOf(chaser) : chaser);
    launchChaser(state, chaser, place, facing ? unitVector(*facing) : startDirection(setting.group()),
                 setting);
    if (!start.heading) {
        state.chasers.velocity.set(chaser, {});
    }
}

void respawnChaser(GroupState& state, std::size_t chaser, const GroupSetting& setting) {
    const std::size_t number = state.spawns ? state.chasers.idOf(chaser) : chaser;
    startChaser(state, chaser, startPlace(setting, RandomStream::Respawn, number, setting.tick), setting);
}

void restChaser(Chasers& chasers, std::size_t chaser, ChaserStatus status, Vec2 place) {
    chasers.status[chaser] = status;
    chasers.position.set(chaser, place);
    chasers.velocity.set(chaser, {});
}

void enterState(GroupState& state, std::size_t chaser, std::uint8_t to, std::int64_t tick) {
    Chasers& chasers = state.chasers;
    setIfKept(chasers.state, chaser, to);
    setIfKept(chasers.cameFrom, chaser, noState);
    setIfKept(chasers.cameBy, chaser, noState);
    setIfKept(chasers.enteredTick, chaser, static_cast<std::uint32_t>(tick));
    setIfKept(chasers.arrival, chaser, 0.0F);
    for (Column<float>& slot : chasers.memory) {
        slot[chaser] = 0;
    }
    // A search belongs to the state that made it.
    if (!chasers.sight.empty() && chasers.sight[chaser] >= SightState::Searching) {
        enterSightState(state, chaser, SightState::GoingToLastSeen);
    }
    forgetRoute(state, chaser);
}

void enterSightState(GroupState& state, std::size_t chaser, SightState to) {
    if (std::exchange(state.chasers.sight[chaser], to) != to) {
        state.chasers.sightTicks[chaser] = 0;
        forgetRoute(state, chaser);
    }
}

void forgetRoute(GroupState& state, std::size_t chaser) {
    setIfKept(state.chasers.routeMode, chaser, RouteMode::Undecided);
    setIfKept(state.chasers.routeWait, chaser, std::uint16_t{0});
    setIfKept(state.wayfinding.routes, chaser, RouteProgress{});
}

} // namespace chaselab::internal
