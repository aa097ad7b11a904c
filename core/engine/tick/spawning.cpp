#include "tick/spawning.h"

#include "group/chaser_life.h"
#include "group/start_places.h"
#include "math/angles.h"
#include "params/limits.h"
#include "side/gait.h"
#include "tick/ring_places.h"

namespace chaselab::internal {
namespace {

/// Where a batch comes from.
struct Muzzle {
    std::optional<Point> place;
    std::optional<Point> heading;
    BodyIndex parent;
    bool isAimed = false; ///< By an attack: it goes along `heading`, whatever the spawn's aim.
    double error = 0;     ///< Degrees by which the simulated player misses its aim.
};

constexpr double waveRounding = 1e-9; // Seconds.

/// Seconds from the first wave to the last that may start by this tick. A wave starts in the nearest tick.
double spawningTime(const Spawn& spawn, std::int64_t tick, int tickRate) {
    const double now = (static_cast<double>(tick) + 0.5) / tickRate - waveRounding;
    return lesser(now, spawn.until.value_or(now) + waveRounding) - spawn.delay;
}

double evenWavesIn(const Spawn& spawn, const GroupSetting& setting) {
    const auto wavesBy = [&](std::int64_t tick) {
        const double since = spawningTime(spawn, tick, setting.scenario.tickRate);
        return since < 0 ? 0 : spawn.every ? std::floor(since / greater(*spawn.every, waveRounding)) + 1 : 1;
    };
    return wavesBy(setting.tick) - wavesBy(setting.tick - 1);
}

/// Seconds to the next wave: at least a tick, whatever a formula gives.
std::optional<double> intervalOf(const GroupState& state, const Spawn& spawn, const GroupSetting& setting) {
    const std::optional<ScenarioFormula>& every = state.modes->spawnEvery;
    return every ? greater(double{every->numberAt(setting.time())}, 1.0 / setting.scenario.tickRate)
                 : spawn.every;
}

/// Whether the body is a simulated player, and the user has left the controls to it.
bool playsItself(const GroupState& group, std::size_t body, double time) {
    const std::optional<Motion>& motion = group.modes->builds[0].settings.motion;
    if (!motion || motion->kind != MotionKind::Player) {
        return false;
    }
    const TargetState& own = group.motions[body];
    return own.keys == Point{} && !own.pointer && !own.order && time >= own.player.holdsFireUntil;
}

/// The simulated player attacks whatever the shot could reach.
bool isWorthAShot(Point from, const GroupState& shots, const GroupSetting& setting, const SpawnScene& scene) {
    const Group& shot = shots.modes->builds[0].settings;
    const Sighted prey =
        scene.prey != nullptr ? scene.prey->nearest(toVec2(from)) : Sighted{nullptr, setting.target};
    if (prey.member == nullptr && !scene.targetStep) {
        return false;
    }
    const std::uint32_t group =
        prey.member != nullptr ? prey.member->who.group : shots.modes->builds[0].quarry[0];
    const double size = group < setting.scenario.groups.size() ? setting.scenario.groups[group].radius
                                                               : setting.scenario.target.radius;
    const double range = shots.modes->all[0].pixelsPerSecond * shot.lifetime.value_or(1e9) + shot.radius +
                         size + shot.body.reach.value_or(Reach{}).range;
    const WallMap* walls = setting.terrain.walls().get();
    return length(toPoint(prey.position) - from) <= range &&
           (walls == nullptr || walls->hasClearWay(from, toPoint(prey.position), 0));
}

/// Keeps the muzzles of the parents that attack and have cooled down, and aims them.
void pullTriggers(Recycled<Muzzle>& muzzles, GroupState& state, const GroupState& parents,
                  std::optional<double> interval, const GroupSetting& setting, const SpawnScene& scene) {
    constexpr double playersPause = 0.25; // Seconds between the simulated player's presses.
    const auto now = static_cast<double>(setting.tick);
    const std::optional<Motion>& motion = parents.modes->builds[0].settings.motion;
    std::erase_if(state.coolDowns, [now](const CoolDown& own) { return own.until < now - 1; });
    Recycled<Muzzle> pulled;
    for (Muzzle muzzle : muzzles) {
        const std::uint32_t id = parents.chasers.idOf(muzzle.parent.index);
        const Point place = muzzle.place.value_or(Point{});
        const auto attack = std::ranges::find(parents.attacks, id, &AttackOrder::id);
        const bool isOrdered =
            attack != parents.attacks.end() && (attack->isNew || (attack->isHeld && interval));
        auto coolDown = std::ranges::find(state.coolDowns, id, &CoolDown::id);
        if ((coolDown != state.coolDowns.end() && coolDown->until > now + 0.5) ||
            !(isOrdered || (playsItself(parents, muzzle.parent.index, setting.time()) &&
                            isWorthAShot(place, state, setting, scene)))) {
            continue;
        }
        if (coolDown == state.coolDowns.end()) {
            coolDown = state.coolDowns.insert(coolDown, {id, now});
        }
        coolDown->until += interval.value_or(isOrdered ? 0 : playersPause) * setting.scenario.tickRate;
        if (const Point aim = isOrdered ? attack->aimFrom(place) : Point{}; aim != Point{}) {
            muzzle.heading = aim;
            muzzle.isAimed = true;
        }
        muzzle.error = motion && !isOrdered ? attackError(setting.forMotion(*motion, id)) : 0;
        pulled.push_back(muzzle);
    }
    muzzles = std::move(pulled);
}

Recycled<Muzzle> muzzlesOf(const Spawn& spawn, const GroupSetting& setting,
                           std::span<const GroupState> groups, const SpawnScene& scene) {
    const std::optional<std::size_t> group = groups[setting.index].parent;
    if (!group) {
        return {{std::nullopt, startDirection(setting.group())}};
    }
    Recycled<Muzzle> muzzles;
    const Chasers& chasers = groups[*group].chasers;
    const std::uint8_t state = groups[*group].modes->stateNamed(spawn.inState);
    for (std::uint32_t i = 0; i < chasers.size(); ++i) {
        // The dead spawn only from a state that is named for it.
        if (isActive(chasers.status[i]) && scene.onlyParent.value_or(i) == i &&
            (spawn.inState.empty() ? chasers.lives(i) : chasers.stateOf(i) == state)) {
            muzzles.push_back({toPoint(chasers.position[i]),
                               toPoint(chasers.gazeOf(i)),
                               {static_cast<std::uint32_t>(*group), i}});
        }
    }
    return muzzles;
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
    if ((aim == SpawnAim::Heading || muzzle.isAimed) && muzzle.heading) {
        return otherwise;
    }
    Point offset = setting.terrain.nearestCopy(toPoint(setting.target), place) - place;
    Point step = scene.targetStep.value_or(Point{});
    if (scene.prey != nullptr) {
        const Sighted prey = scene.prey->nearest(toVec2(place));
        offset = prey.member != nullptr ? toPoint(prey.position) - place : Point{};
        step = prey.member != nullptr ? toPoint(prey.member->step) : Point{};
    }
    if (const double gravity = setting.scenario.world.gravity;
        aim == SpawnAim::Lob && gravity > 0 && !setting.group().body.flies && offset != Point{}) {
        return lobDirection(offset, speed * setting.scenario.tickRate, gravity);
    }
    return directionOr(aim == SpawnAim::Lead ? offset + step * ticksToMeet(offset, step, speed) : offset,
                       otherwise);
}

/// Degrees off the aim. A fan reaches both its edges, unless they are the same.
double fanAngle(double spread, std::size_t rank, std::size_t batch) {
    if (spread >= 360) {
        return 360.0 * static_cast<double>(rank) / static_cast<double>(batch);
    }
    return batch > 1 ? spread * (static_cast<double>(rank) / static_cast<double>(batch - 1) - 0.5) : 0;
}

/// Adds as many of `wanted` as the limits allow, which must then be launched, and returns their number.
std::size_t makeRoom(std::span<GroupState> groups, double wanted, const GroupSetting& setting) {
    GroupState& state = groups[setting.index];
    const auto room = static_cast<double>(std::min<std::size_t>(
        roomForChasers(groups), std::numeric_limits<std::uint32_t>::max() - state.spawned));
    if (const std::optional<Spawn>& spawn = setting.group().spawn; spawn && spawn->max) {
        wanted = clamped(*spawn->max - static_cast<double>(state.chasers.size()), 0, wanted);
    }
    state.spawningPaused = wanted > room;
    const auto count = static_cast<std::size_t>(lesser(wanted, room));
    if (count > 0) {
        addChasers(state, count, setting);
    }
    return count;
}

void launchChild(std::span<GroupState> groups, std::size_t chaser, BodyIndex parent, Point place,
                 Point direction, const GroupSetting& setting, std::vector<Event>& events) {
    GroupState& state = groups[setting.index];
    launchChaser(state, chaser, place, direction, setting);
    Event& event = events.emplace_back(eventOf(EventKind::Spawn, setting, state.chasers, chaser));
    if (parent.group != noGroup) {
        event.other =
            state.chasers.parent[chaser] = {parent.group, groups[parent.group].chasers.idOf(parent.index)};
        event.otherIndex = parent.index;
    }
}

} // namespace

std::size_t roomForChasers(std::span<const GroupState> groups) {
    std::size_t room = limits::chasers;
    for (const GroupState& group : groups.first(groups.size() - 1)) {
        room -= std::min(room, group.chasers.size());
    }
    return room;
}

bool mayHaveWave(const GroupState& state, const Spawn& spawn, const GroupSetting& setting) {
    const double since = spawningTime(spawn, setting.tick, setting.scenario.tickRate);
    if (spawn.trigger) {
        return state.parent && since >= 0 && setting.time() <= spawn.until.value_or(setting.time());
    }
    return state.modes->spawnEvery ? since >= state.nextWave : evenWavesIn(spawn, setting) > 0;
}

void spawnWaves(std::span<GroupState> groups, const Spawn& spawn, const GroupSetting& setting,
                const SpawnScene& scene, std::vector<Event>& events) {
    GroupState& state = groups[setting.index];
    Recycled<Muzzle> muzzles = muzzlesOf(spawn, setting, groups, scene);
    const std::optional<double> interval = intervalOf(state, spawn, setting);
    double waves = 1;
    if (spawn.trigger && state.parent) {
        pullTriggers(muzzles, state, groups[*state.parent], interval, setting, scene);
    } else if (state.modes->spawnEvery) {
        // A formula that is given during a run does not make up for the waves before it.
        state.nextWave =
            greater(state.nextWave, spawningTime(spawn, setting.tick - 1, setting.scenario.tickRate)) +
            interval.value_or(0);
    } else {
        waves = evenWavesIn(spawn, setting);
    }
    const std::optional<ScenarioFormula>& formula = state.modes->spawnBatch;
    const auto batch = static_cast<std::size_t>(
        formula ? clamped(formula->numberAt(setting.time()) + 1e-4, 0, static_cast<double>(limits::chasers))
                : spawn.batch);
    const std::size_t first = state.chasers.size();
    const std::size_t count =
        makeRoom(groups, waves * static_cast<double>(muzzles.size()) * static_cast<double>(batch), setting);
    std::optional<RingPlaces> ring;
    if (spawn.ring) {
        ring.emplace(scene.ringCentre, *spawn.ring, setting);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Muzzle& muzzle = muzzles[i / batch % muzzles.size()];
        const std::uint32_t id = state.chasers.idOf(first + i);
        const Point spot = muzzle.place ? *muzzle.place
                           : ring       ? ring->placeOf(id, state.randomKey)
                                        : startPlace(setting, RandomStream::Start, id, 0);
        const Point place =
            setting.terrain.wrapped(setting.terrain.nearestClear(spot, setting.group().radius));
        const Point aim = aimFrom(place, muzzle, spawn.aim, state.modes->all[0].speed, setting, scene);
        launchChild(groups, first + i, muzzle.parent, place,
                    rotated(aim, unitVector(muzzle.error + fanAngle(spawn.spread, i % batch, batch))),
                    setting, events);
    }
}

void fireOne(std::span<GroupState> groups, BodyIndex parent, Vec2 direction, const GroupSetting& setting,
             std::vector<Event>& events) {
    GroupState& state = groups[setting.index];
    state.isFired = state.spawns = true;
    if (makeRoom(groups, 1, setting) == 1) {
        launchChild(groups, state.chasers.size() - 1, parent,
                    toPoint(groups[parent.group].chasers.position[parent.index]), toPoint(direction), setting,
                    events);
    }
}

} // namespace chaselab::internal
