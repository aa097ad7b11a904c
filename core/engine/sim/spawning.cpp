#include "sim/spawning.h"

#include "group/chaser_life.h"
#include "group/start_places.h"
#include "math/angles.h"

namespace chaselab::internal {
namespace {

/// Where a batch comes from.
struct Muzzle {
    std::optional<Point> place;
    std::optional<Point> heading;
};

/// A wave starts in the tick that is nearest to its time.
double wavesBy(const Spawn& spawn, std::int64_t tick, int tickRate) {
    constexpr double rounding = 1e-9; // Seconds.
    const double now = (static_cast<double>(tick) + 0.5) / tickRate - rounding;
    const double since = lesser(now, spawn.until.value_or(now) + rounding) - spawn.delay;
    return since < 0 ? 0 : spawn.every ? std::floor(since / greater(*spawn.every, rounding)) + 1 : 1;
}

std::vector<Muzzle> muzzlesOf(const Spawn& spawn, const GroupSetting& setting, const GroupState* parents) {
    if (parents == nullptr) {
        return {{std::nullopt, startDirection(setting.group())}};
    }
    std::vector<Muzzle> muzzles;
    const Chasers& chasers = parents->chasers;
    const std::uint8_t state = parents->modes->stateNamed(spawn.inState);
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        if (isActive(chasers.status[i]) && (spawn.inState.empty() || chasers.stateOf(i) == state)) {
            muzzles.push_back({toPoint(chasers.position[i]), toPoint(chasers.gazeOf(i))});
        }
    }
    return muzzles;
}

/// A random place on the ring, clear of what is solid if a few tries find one.
Point placeOnRing(double radius, std::uint32_t id, std::uint32_t key, const GroupSetting& setting) {
    constexpr std::uint32_t firstTry = 100; // Lower numbers belong to rules and conditions.
    Point place;
    for (std::uint32_t attempt = firstTry; attempt < firstTry + 32; ++attempt) {
        const double turn =
            lang::mixed(static_cast<float>(id & exactInFloat), static_cast<float>(key + attempt)) * 0x1p-24;
        place = toPoint(setting.target) + unitVector(360 * turn) * radius;
        if (setting.terrain.isClear(place, setting.group().radius)) {
            break;
        }
    }
    return place;
}

/// The ticks until a shot of this speed meets a target at `offset`, or 0 if it never can.
double ticksToMeet(Point offset, Point step, double speed) {
    const double along = dot(offset, step);
    const double discriminant = along * along - (lengthSquared(step) - speed * speed) * lengthSquared(offset);
    const double divisor = std::sqrt(greater(discriminant, 0)) - along;
    return discriminant >= 0 && divisor > 1e-9 * lengthSquared(offset) ? lengthSquared(offset) / divisor : 0;
}

Point aimFrom(Point place, const Muzzle& muzzle, SpawnAim aim, double speed, const GroupSetting& setting,
              const SpawnScene& scene) {
    const Point otherwise = muzzle.heading.value_or(Point{1, 0});
    if (aim == SpawnAim::Heading && muzzle.heading) {
        return otherwise;
    }
    Point offset = setting.terrain.nearestCopy(toPoint(setting.target), place) - place;
    Point step = scene.targetStep;
    if (scene.prey != nullptr) {
        const Sighted prey = scene.prey->nearest(toVec2(place), std::nullopt);
        offset = prey.member != nullptr ? toPoint(prey.position) - place : Point{};
        step = prey.member != nullptr ? toPoint(prey.member->step) : Point{};
    }
    return directionOr(aim == SpawnAim::Lead ? offset + step * ticksToMeet(offset, step, speed) : offset,
                       otherwise);
}

/// Degrees off the aim. A fan reaches both its edges, unless they are the same.
double fanAngle(const Spawn& spawn, std::size_t rank) {
    if (spawn.spread >= 360) {
        return 360.0 * static_cast<double>(rank) / spawn.batch;
    }
    return spawn.batch > 1 ? spawn.spread * (static_cast<double>(rank) / (spawn.batch - 1) - 0.5) : 0;
}

} // namespace

std::size_t wavesIn(const Spawn& spawn, std::int64_t tick, int tickRate) {
    return static_cast<std::size_t>(wavesBy(spawn, tick, tickRate) - wavesBy(spawn, tick - 1, tickRate));
}

void spawnWaves(GroupState& state, const Spawn& spawn, const GroupSetting& setting, const SpawnScene& scene) {
    const std::size_t first = state.chasers.size();
    const std::size_t room =
        std::min<std::size_t>(scene.room, std::numeric_limits<std::uint32_t>::max() - state.spawned);
    const std::vector<Muzzle> muzzles = muzzlesOf(spawn, setting, scene.parents);
    double wanted = static_cast<double>(wavesIn(spawn, setting.tick, setting.scenario.tickRate)) *
                    static_cast<double>(muzzles.size()) * spawn.batch;
    if (spawn.max) {
        wanted = clamped(*spawn.max - static_cast<double>(first), 0, wanted);
    }
    state.spawningPaused = wanted > static_cast<double>(room);
    const auto count = static_cast<std::size_t>(lesser(wanted, static_cast<double>(room)));
    if (count == 0) {
        return;
    }
    addChasers(state, count, setting);
    for (std::size_t i = 0; i < count; ++i) {
        const Muzzle& muzzle = muzzles[i / spawn.batch % muzzles.size()];
        const std::uint32_t id = state.chasers.idOf(first + i);
        const Point spot = muzzle.place ? *muzzle.place
                           : spawn.ring ? placeOnRing(*spawn.ring, id, state.randomKey, setting)
                                        : startPlace(setting, RandomStream::Start, id, 0);
        const Point place =
            setting.terrain.wrapped(setting.terrain.nearestClear(spot, setting.group().radius));
        const Point aim = aimFrom(place, muzzle, spawn.aim, state.modes->all[0].speed, setting, scene);
        launchChaser(state, first + i, place, rotated(aim, unitVector(fanAngle(spawn, i % spawn.batch))),
                     setting);
    }
}

} // namespace chaselab::internal
