#include "sim/group_state.h"

#include "math/angles.h"
#include "sim/start_places.h"
#include "tick/routing.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

constexpr float notCaught = -1;

void launch(GroupState& state, std::size_t i, Point place, std::optional<double> heading,
            const GroupSetting& setting) {
    Chasers& chasers = state.chasers;
    const Vec2 position = toVec2(setting.terrain.nearestClear(place, setting.group().radius));
    const Vec2 facing =
        heading ? toVec2(unitVector(*heading)) : directionOr(setting.target - position, {1, 0});
    chasers.position.set(i, position);
    chasers.heading.set(i, facing);
    chasers.velocity.set(i, heading ? facing * state.speed : Vec2{});
    chasers.status[i] = ChaserStatus::Chasing;
    if (!chasers.fatigue.empty()) {
        chasers.fatigue[i] = 0;
    }
    if (state.lifetime) {
        chasers.bornTick[i] = static_cast<std::uint32_t>(setting.tick);
    }
    for (std::size_t slot = 0; slot < state.steerer->memoryUsed(); ++slot) {
        chasers.memory[slot][i] = 0;
    }
    if (!chasers.sight.empty()) {
        chasers.sight[i] = SightState::NeverSeen;
    }
    forgetRoute(state, i);
}

/// Launches the chasers from index `first` on, each at `placeOf(index)`.
template <class PlaceOf>
void launchFrom(std::size_t first, GroupState& state, const GroupSetting& setting, const Executor& executor,
                const PlaceOf& placeOf) {
    constexpr std::size_t chasersInJob = 4096;
    const std::size_t size = state.chasers.size();
    executor.forEachRun(size - std::min(first, size), chasersInJob, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = first + begin; i < first + end; ++i) {
            launch(state, i, placeOf(i), setting.group().start.heading, setting);
        }
    });
}

void convertSettings(GroupState& state, const GroupSetting& setting) {
    const Group& group = setting.group();
    const int rate = setting.scenario.tickRate;
    state.steerer = makeSteerer(*findBehaviour(setting.scenario, group.behaviour), group.params, rate);
    state.limits = MovementLimits(group, rate);
    state.speed = static_cast<float>(group.speed / rate);
    state.delay = ticksIn(group.reaction.value_or(0), rate);
    state.inCrowd = group.crowd != Crowd::None;
    state.lifetime.reset();
    if (group.lifetime) {
        state.lifetime = static_cast<std::uint32_t>(ticksIn(*group.lifetime, rate));
    }
}

/// Sizes the columns that the group uses with `resize(column, size, value)`, and empties the others.
template <class Resize>
void sizeColumns(GroupState& state, std::size_t size, const GroupSetting& setting, const Resize& resize) {
    Chasers& chasers = state.chasers;
    for (Vec2Column* pair : {&chasers.position, &chasers.velocity, &chasers.heading}) {
        resize(pair->x, size, 0.0F);
        resize(pair->y, size, 0.0F);
    }
    resize(chasers.status, size, ChaserStatus::Chasing);
    resize(chasers.firstCatch, size, notCaught);
    resize(chasers.fatigue, state.inCrowd ? size : 0, 0.0F);
    resize(chasers.bornTick, state.lifetime ? size : 0, static_cast<std::uint32_t>(setting.tick));
    for (std::size_t slot = 0; slot < memorySlots; ++slot) {
        resize(chasers.memory[slot], slot < state.steerer->memoryUsed() ? size : 0, 0.0F);
    }
    const std::size_t routed = findsRoutes(setting) ? size : 0;
    const std::size_t sighted = setting.group().sight ? size : 0;
    for (const auto axis : {&Vec2Column::x, &Vec2Column::y}) {
        resize(chasers.waypoint.*axis, std::max(routed, sighted), 0.0F);
        resize(chasers.lastSeen.*axis, sighted, 0.0F);
    }
    resize(chasers.routeMode, routed, RouteMode::Undecided);
    resize(chasers.routeWait, routed, std::uint16_t{0});
    resize(chasers.sight, sighted, SightState::NeverSeen);
    resize(chasers.sightTicks, sighted, std::uint32_t{0});
    adaptWayfinding(state, setting);
}

/// Sets the number of chasers, and starts those from index `firstNew` on.
void populate(GroupState& state, std::size_t size, std::size_t firstNew, const GroupSetting& setting,
              const Executor& executor) {
    sizeColumns(state, size, setting,
                [](auto& column, std::size_t count, auto value) { resizeExactly(column, count, value); });
    launchFrom(firstNew, state, setting, executor,
               [&](std::size_t i) { return startPlace(setting, RandomStream::Start, i, 0); });
}

void recountFirstCatches(GroupState& state) {
    std::vector<float> times;
    std::ranges::copy_if(state.chasers.firstCatch, std::back_inserter(times),
                         [](float time) { return time >= 0; });
    std::ranges::sort(times);
    state.record.firstCatches = std::move(times);
}

/// Chasers held by a setting that is now off chase again, and those in contact meet a new `on_catch`.
void releaseChasers(GroupState& state, const Group& old, const GroupSetting& setting) {
    const Group& group = setting.group();
    Chasers& chasers = state.chasers;
    if (old.onCatch == OnCatch::Stop && group.onCatch != OnCatch::Stop) {
        std::ranges::replace(chasers.status, ChaserStatus::Stopped, ChaserStatus::Chasing);
    } else if (old.onCatch == OnCatch::Continue && group.onCatch != OnCatch::Continue) {
        std::ranges::replace(chasers.status, ChaserStatus::Touching, ChaserStatus::Chasing);
    }
    if (old.lifetime && !group.lifetime) {
        std::ranges::replace(chasers.status, ChaserStatus::Expired, ChaserStatus::Chasing);
    }
}

} // namespace

Score GroupState::score() const {
    const std::vector<float>& times = record.firstCatches;
    Score result{.count = chasers.size(),
                 .caught = times.size(),
                 .catches = record.catches,
                 .distance = record.distance,
                 .turning = record.turning * degreesPerRadian};
    if (!times.empty()) {
        result.firstCatch = times.front();
        result.medianCatch = (double{times[(times.size() - 1) / 2]} + times[times.size() / 2]) / 2;
    }
    if (std::isfinite(record.closestSquared)) {
        result.closest = std::sqrt(record.closestSquared);
    }
    return result;
}

GroupState startGroup(const GroupSetting& setting, const Executor& executor) {
    GroupState state;
    convertSettings(state, setting);
    populate(state, setting.group().count, 0, setting, executor);
    state.steerer->enlist(state.chasers, setting.target);
    return state;
}

void adaptGroup(GroupState& state, const Group& old, const GroupSetting& setting, const Executor& executor) {
    const Group& group = setting.group();
    if (group.start != old.start) {
        state = startGroup(setting, executor);
        return;
    }
    convertSettings(state, setting);
    const bool newBehaviour = group.behaviour != old.behaviour;
    if (newBehaviour) {
        state.chasers.memory = {};
        state.squad = {};
    }
    const std::size_t before = state.chasers.size();
    const std::size_t size = group.count == old.count ? before : group.count;
    populate(state, size, before, setting, executor);
    if (size < before) {
        recountFirstCatches(state);
    }
    releaseChasers(state, old, setting);
    if (newBehaviour || size != before) {
        state.steerer->enlist(state.chasers, setting.target);
    }
}

void clearOfTerrain(GroupState& state, const GroupSetting& setting) {
    Vec2Column& position = state.chasers.position;
    for (std::size_t i = 0; i < state.chasers.size() && !setting.terrain.isOpen(); ++i) {
        position.set(i, toVec2(setting.terrain.nearestClear(toPoint(position[i]), setting.group().radius)));
    }
}

void scatterGroup(GroupState& state, const GroupSetting& setting, std::uint64_t round,
                  const Executor& executor) {
    launchFrom(0, state, setting, executor, [&](std::size_t i) { return scatterPlace(setting, i, round); });
    state.squad = {};
    state.steerer->enlist(state.chasers, setting.target);
}

void respawnChaser(GroupState& state, std::size_t chaser, const GroupSetting& setting) {
    launch(state, chaser, startPlace(setting, RandomStream::Respawn, chaser, setting.tick),
           setting.group().start.heading, setting);
}

void forgetRoute(GroupState& state, std::size_t chaser) {
    if (state.wayfinding.grid) {
        state.chasers.routeMode[chaser] = RouteMode::Undecided;
        state.chasers.routeWait[chaser] = 0;
    }
    if (!state.wayfinding.routes.empty()) {
        state.wayfinding.routes[chaser] = {};
    }
}

void addChaser(GroupState& state, Point position, std::optional<double> heading,
               const GroupSetting& setting) {
    const std::size_t index = state.chasers.size();
    sizeColumns(state, index + 1, setting,
                [](auto& column, std::size_t count, auto value) { column.resize(count, value); });
    launch(state, index, position, heading, setting);
}

void removeChaser(GroupState& state, std::size_t chaser) {
    std::vector<float>& times = state.record.firstCatches;
    if (const float time = state.chasers.firstCatch[chaser]; time >= 0) {
        times.erase(std::ranges::upper_bound(times, time) - 1);
    }
    const auto removeFrom = [chaser](auto& column) {
        if (!column.empty()) {
            column[chaser] = column.back();
            column.pop_back();
        }
    };
    Chasers::forEachColumn(state.chasers, removeFrom);
    removeFrom(state.wayfinding.routes);
}

} // namespace chaselab::internal
