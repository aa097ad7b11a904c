#include "group/group_state.h"

#include "group/carry_over.h"
#include "group/chaser_life.h"
#include "group/start_places.h"
#include "group/walkers.h"

#include <algorithm>
#include <numeric>

namespace chaselab::internal {
namespace {

constexpr float notCaught = -1;

/// Launches the chasers from index `first` on, each at `placeOf(index)`.
template <class PlaceOf>
void launchFrom(std::size_t first, GroupState& state, const GroupSetting& setting, const Executor& executor,
                const PlaceOf& placeOf) {
    constexpr std::size_t chasersInJob = 4096;
    const std::size_t size = state.chasers.size();
    executor.forEachRun(size - std::min(first, size), chasersInJob, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = first + begin; i < first + end; ++i) {
            startChaser(state, i, placeOf(i), setting);
        }
    });
}

bool mayExpire(const Build& build) {
    const Group& group = build.settings;
    return group.lifetime || group.onCatch == OnCatch::Expire || group.onCaught == OnCaught::Expire ||
           group.onWall == OnWall::Expire || std::isfinite(build.healthAt(0));
}

template <OnCatch Action>
bool catchesWith(const Build& build) {
    return build.settings.onCatch == Action;
}

void convertSettings(GroupState& state, const GroupSetting& setting) {
    const Group& group = setting.group();
    const int rate = setting.scenario.tickRate;
    state.modes =
        std::make_shared<const Modes>(setting.scenario, group, setting.terrain, setting.targetIsPlain);
    state.walkers.reset();
    state.pursuits.resize(state.modes->builds.size());
    state.parent.reset();
    if (group.spawn && !group.spawn->from.empty()) {
        state.parent = groupNumber(setting.scenario, group.spawn->from);
    }
    state.isDriven = group.motion.has_value();
    state.inCrowd = group.crowd != Crowd::None;
    state.spawns = group.spawn || state.isFired;
    state.mayEnd = state.modes->anyBuild(mayExpire) || state.modes->anyBuild(catchesWith<OnCatch::Stop>);
    state.randomKey = Random(setting.scenario.seed, RandomStream::Rule,
                             group.start.layout.value_or(static_cast<int>(setting.index)))
                          .bits() >>
                      41U;
    state.lifetime.reset();
    if (group.lifetime) {
        state.lifetime = static_cast<std::uint32_t>(ticksIn(*group.lifetime, rate));
    }
}

template <class Keep>
void keepWoundColumns(Chasers& chasers, const Keep& keep) {
    for (Column<float>* column :
         {&chasers.hurt, &chasers.hurtFrom.x, &chasers.hurtFrom.y, &chasers.push.x, &chasers.push.y}) {
        keep(*column, 0.0F);
    }
    keep(chasers.hurtTick, 0U);
    keep(chasers.safeUntil, 0.0);
    keep(chasers.attacker, BodyId{});
}

/// From now on, serial numbers are stored.
void storeIds(Chasers& chasers) {
    if (chasers.id.empty()) {
        chasers.id.resize(chasers.size());
        std::iota(chasers.id.begin(), chasers.id.end(), 0U);
    }
}

/// Gives new chasers their serial numbers.
void numberChasers(GroupState& state, std::size_t size) {
    Chasers& chasers = state.chasers;
    if (size > chasers.size() && (state.spawned != chasers.size() || !chasers.id.empty())) {
        storeIds(chasers);
        chasers.id.resize(size);
        std::iota(chasers.id.begin() + static_cast<std::ptrdiff_t>(chasers.size()), chasers.id.end(),
                  static_cast<std::uint32_t>(state.spawned));
    }
    state.spawned += size - std::min(size, chasers.size());
}

/// Sizes the columns that the group uses with `resize(column, size, value)`, and empties the others.
template <class Resize>
void sizeColumns(GroupState& state, std::size_t size, const GroupSetting& setting, const Resize& resize) {
    using lang::Input;
    Chasers& chasers = state.chasers;
    const Modes& modes = *state.modes;
    const auto now = static_cast<std::uint32_t>(setting.tick);
    const auto keep = [&](bool isUsed, auto& column, auto value) {
        resize(column, isUsed ? size : 0, value);
    };
    const auto keepPair = [&](bool isUsed, Vec2Column& pair) {
        keep(isUsed, pair.x, 0.0F);
        keep(isUsed, pair.y, 0.0F);
    };
    numberChasers(state, size);
    for (Vec2Column* pair : {&chasers.position, &chasers.velocity, &chasers.heading}) {
        keepPair(true, *pair);
    }
    keep(true, chasers.status, ChaserStatus::Chasing);
    keep(true, chasers.firstCatch, notCaught);
    keep(state.inCrowd, chasers.fatigue, 0.0F);
    // Without a lifetime or spawning, those that are there already are as old as the run.
    keep(state.lifetime || state.spawns || modes.names(Input::Age), chasers.bornTick,
         state.lifetime ? now : 0);

    keep(state.parent || state.isFired, chasers.parent, BodyId{});
    state.motions.resize(state.isDriven ? size : 0);

    const bool isMortal = modes.anyBuild([](const Build& build) { return std::isfinite(build.healthAt(0)); });
    keep(isMortal, chasers.health, 1.0F);
    keep(isMortal, chasers.maxHealth, 1.0F);
    keep(modes.anyBuild([](const Build& build) { return build.settings.body.pierce > 0; }), chasers.pierced,
         0U);
    const bool hasWounds = !chasers.hurt.empty();
    keepWoundColumns(chasers, [&](auto& column, auto value) { keep(hasWounds, column, value); });

    const bool hasSight = modes.anyBuild([](const Build& build) { return build.settings.sight.has_value(); });
    keep(hasSight, chasers.sight, SightState::NeverSeen);
    keepPair(hasSight, chasers.lastSeen);
    keep(hasSight, chasers.seenTick, 0U);
    keep(hasSight, chasers.sightTicks, 0U);
    keep(!setting.targetIsPlain ||
             modes.anyBuild([](const Build& build) { return build.settings.target.has_value(); }),
         chasers.preyGap, 0.0F);
    keep(modes.anyBuild([](const Build& build) { return build.pick == Pick::Spread; }), chasers.share,
         BodyId{});

    keep(modes.hasStates, chasers.state, std::uint8_t{0});
    keep(modes.hasStates, chasers.cameFrom, noState);
    keep(modes.hasStates, chasers.cameBy, noState);
    keep(modes.hasStates || modes.names(Input::StateTime) || modes.names(Input::EnteredTick),
         chasers.enteredTick, now);
    keep(modes.hasActions, chasers.isEntering, std::uint8_t{0});
    chasers.vars.resize(modes.firstVars.size());
    for (std::size_t slot = 0; slot < chasers.vars.size(); ++slot) {
        keep(true, chasers.vars[slot], modes.firstVars[slot]);
    }

    chasers.memory.resize(modes.memorySize);
    for (Column<float>& slot : chasers.memory) {
        keep(true, slot, 0.0F);
    }
    keepPair(state.spawns || modes.names(Input::HomeX), chasers.home);
    keepPair(modes.names(Input::PlaceX), chasers.ringPlace);
    keepPair(modes.names(Input::PullX), chasers.flockPull);
    keepPair(modes.looksAside || state.isDriven, chasers.gaze);
    keep(modes.walksRoute, chasers.walksBack, std::uint8_t{0});

    const bool falls = !state.isDriven && modes.anyBuild([](const Build& build) { return build.falls; });
    keepPair(modes.names(Input::Arrived) ||
                 ((modes.findsRoutes || (falls && state.inCrowd)) && modes.aimsElsewhere),
             chasers.goal);
    keep(modes.names(Input::Arrived), chasers.arrival, 0.0F);
    keepPair(modes.findsRoutes || hasSight, chasers.waypoint);
    keep(modes.findsRoutes, chasers.routeMode, RouteMode::Undecided);
    keep(modes.findsRoutes, chasers.routeWait, std::uint16_t{0});
    keep(falls, chasers.footing, Footing{});
    const bool keepsPosts = std::ranges::any_of(modes.all, &Mode::keepsPost);
    keepPair(keepsPosts, chasers.post);
    keep(keepsPosts, chasers.postTicks, -1);
    adaptWayfinding(state, setting);
}

/// Sets the number of chasers, and starts the new ones.
void populate(GroupState& state, std::size_t size, const GroupSetting& setting, const Executor& executor) {
    Chasers& chasers = state.chasers;
    const std::size_t before = chasers.size();
    const bool hadHomes = !chasers.home.empty();
    const bool hadRing = !chasers.ringPlace.empty();
    if (size < before) {
        // A count that is turned down and up again gives the same chasers.
        state.spawned = chasers.id.empty() ? size : state.spawned;
        chasers.id.resize(std::min(chasers.id.size(), size));
    }
    sizeColumns(state, size, setting,
                [](auto& column, std::size_t count, auto value) { resizeExactly(column, count, value); });
    const StartPlaces starts(setting);
    const auto placeOf = [&starts](std::size_t i) { return starts.of(i); };
    for (std::size_t i = 0; !hadHomes && i < std::min(before, chasers.home.x.size()); ++i) {
        chasers.home.set(i, toVec2(setting.terrain.nearestClear(placeOf(i), setting.group().radius)));
    }
    launchFrom(before, state, setting, executor, placeOf);
    state.needsRoles = state.needsRoles || size != before || !hadRing;
}

void recountFirstCatches(GroupState& state) {
    std::vector<float> times;
    std::ranges::copy_if(state.chasers.firstCatch, std::back_inserter(times),
                         [](float time) { return time >= 0; });
    std::ranges::sort(times);
    state.record.caught = times.size();
    state.record.firstCatch = times.empty() ? std::nullopt : std::optional<double>(times.front());
    state.record.firstCatches = std::move(times);
}

/// Chasers held by a setting that is now off chase again, and those in contact meet a new `on_catch`.
void releaseChasers(GroupState& state, const Modes& old) {
    const auto hasLost = [&](auto test) { return old.anyBuild(test) && !state.modes->anyBuild(test); };
    Chasers& chasers = state.chasers;
    if (hasLost(catchesWith<OnCatch::Stop>)) {
        std::ranges::replace(chasers.status, ChaserStatus::Stopped, ChaserStatus::Chasing);
    } else if (hasLost(catchesWith<OnCatch::Continue>)) {
        std::ranges::replace(chasers.status, ChaserStatus::Touching, ChaserStatus::Chasing);
        state.contacts.clear();
    }
    if (hasLost(mayExpire)) {
        std::ranges::replace(chasers.status, ChaserStatus::Expired, ChaserStatus::Chasing);
    }
}

/// After an edit of `health`, each body has the share of it that it had.
void rescaleHealth(GroupState& state, const Group& old, const GroupSetting& setting) {
    const Body& body = setting.group().body;
    Chasers& chasers = state.chasers;
    if (chasers.health.empty() ||
        (body.health == old.body.health && body.healthFormula == old.body.healthFormula)) {
        return;
    }
    const float most = state.modes->builds[0].healthAt(setting.time());
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        const bool isWhole = !(chasers.health[i] < chasers.maxHealth[i]) || std::isinf(most);
        chasers.health[i] = isWhole ? most : most * (chasers.health[i] / chasers.maxHealth[i]);
        chasers.maxHealth[i] = most;
    }
}

template <class Visit>
void forEachColumnOf(GroupState& state, const Visit& visit) {
    const auto visitIfKept = [&visit](auto& column) {
        if (!column.empty()) {
            visit(column);
        }
    };
    storeIds(state.chasers);
    Chasers::forEachColumn(state.chasers, visitIfKept);
    visitIfKept(state.chasers.routes);
    visitIfKept(state.motions);
    state.needsRoles = true;
}

} // namespace

TargetSetting GroupSetting::forMotion(const Motion& motion, std::uint32_t id) const {
    // The first group draws as the target does, so that it can stand in for it; and so do all panes of a
    // race.
    const bool isTarget = index == scenario.groups.size();
    const auto earlier = std::count_if(
        scenario.groups.begin(), scenario.groups.begin() + static_cast<std::ptrdiff_t>(isTarget ? 0 : index),
        [](const Group& other) { return other.motion.has_value(); });
    const std::uint64_t key = static_cast<std::uint64_t>(earlier) << 32U |
                              (isTarget && scenario.race == RaceLayout::Split ? 0 : id);
    return {scenario, terrain, navGrids, tick, motion, group().radius, key};
}

std::size_t GroupState::aliveCount() const {
    if (chasers.health.empty()) {
        return chasers.size() - (mayRest() ? std::ranges::count(chasers.status, ChaserStatus::Expired) : 0);
    }
    std::size_t count = 0;
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        count += chasers.lives(i) ? 1 : 0;
    }
    return count;
}

std::size_t GroupState::underwayCount() const {
    std::size_t count = 0;
    for (std::size_t i = 0; spawns && i < chasers.size(); ++i) {
        count += isActive(chasers.status[i]) && chasers.firstCatch[i] < 0 ? 1 : 0;
    }
    return count;
}

Score GroupState::score() const {
    Score result = record.score();
    result.count = scoredCount();
    result.spawned = spawned;
    result.alive = aliveCount();
    result.underway = underwayCount();
    double health = 0;
    for (std::size_t i = 0; i < chasers.health.size(); ++i) {
        health += chasers.lives(i) ? chasers.health[i] : 0;
    }
    if (health > 0 && std::isfinite(health)) {
        result.health = health / static_cast<double>(result.alive);
    }
    return result;
}

GroupState startGroup(const GroupSetting& setting, const Executor& executor) {
    GroupState state;
    convertSettings(state, setting);
    for (const Mode& mode : state.modes->all) {
        state.squads.push_back({std::vector<float>(mode.rule.program().newShared.size())});
    }
    populate(state, setting.group().count, setting, executor);
    return state;
}

void adaptGroup(GroupState& state, const Group& old, const GroupSetting& setting, const Executor& executor) {
    const Group& group = setting.group();
    const bool newCount = group.count != old.count;
    const bool newStart = group.start != old.start && !state.isDriven;
    if (newStart || group.motion.has_value() != state.isDriven ||
        group.spawn.has_value() != old.spawn.has_value() || (state.spawns && newCount)) {
        state = startGroup(setting, executor);
        return;
    }
    const std::shared_ptr<const Modes> oldModes = state.modes;
    convertSettings(state, setting);
    carryModesOver(state, *oldModes, setting.tick);
    for (std::size_t number = 0; number < state.pursuits.size(); ++number) {
        const Build& build = state.modes->builds[number];
        if (number >= oldModes->builds.size() || build.quarry != oldModes->builds[number].quarry ||
            build.delay == 0) {
            state.pursuits[number].pastPrey.clear();
        }
    }
    if (group.lifetime && !old.lifetime && !state.spawns) {
        state.chasers.bornTick.clear(); // A new lifetime counts from now.
    }
    const std::size_t before = state.chasers.size();
    populate(state, newCount ? group.count : before, setting, executor);
    if (state.chasers.size() < before) {
        recountFirstCatches(state);
    }
    rescaleHealth(state, old, setting);
    releaseChasers(state, *oldModes);
}

void settleGroup(GroupState& state, const GroupSetting& setting) {
    convertSettings(state, setting);
    state.squads.resize(state.modes->all.size());
    for (std::size_t mode = 0; mode < state.squads.size(); ++mode) {
        state.squads[mode].shared.resize(state.modes->all[mode].rule.program().newShared.size());
    }
    sizeColumns(state, state.chasers.size(), setting,
                [](auto& column, std::size_t size, auto value) { column.resize(size, value); });
}

void adaptMotions(GroupState& state, const Group& old, const GroupSetting& setting) {
    const Group& group = setting.group();
    for (std::size_t i = 0; i < state.motions.size() && old.motion && group.motion; ++i) {
        const std::uint32_t id = state.chasers.idOf(i);
        const std::optional<Point> newStart =
            group.start == old.start ? std::nullopt
                                     : std::optional(startPlace(setting, RandomStream::Start, id, 0));
        adaptTarget(state.motions[i], *old.motion, newStart, setting.forMotion(*group.motion, id));
        state.chasers.position.set(i, toVec2(state.motions[i].position));
    }
}

void adaptWayfinding(GroupState& state, const GroupSetting& setting) {
    adaptWalkers(state, setting);
    bool plans = false;
    for (std::size_t number = 0; number < state.pursuits.size(); ++number) {
        const Build& build = state.modes->builds[number];
        const Group& group = build.settings;
        Wayfinding& ways = state.pursuits[number].wayfinding;
        if (!build.findsRoutes) {
            ways = {};
            continue;
        }
        const std::shared_ptr<const WallMap>& walls = setting.forBuild(build).terrain.plannedWalls();
        const bool isAlike =
            ways.grid && ways.grid->radius() == group.radius && ways.navigation == group.navigation;
        if (!isAlike || &ways.grid->walls() != walls.get()) {
            // After a door has moved, the fields serve until new ones have spread.
            const bool keepsFields =
                isAlike && &ways.grid->walls().withDoorsShut() == &walls->withDoorsShut();
            if (!keepsFields) {
                ways = {.navigation = group.navigation, .searchCredit = mostSearchCredit};
                std::ranges::fill(state.chasers.routeMode, RouteMode::Undecided);
            }
            if (!keepsFields || state.chasers.size() <= decisionsPerTick) {
                std::ranges::fill(state.chasers.routeWait, 0);
            }
            ways.grid = setting.navGrids.get(walls, group.radius);
            state.chasers.routes.clear();
        }
        // A field leads only to a lone target, so the way to anywhere else needs a route.
        plans = plans || group.navigation == Navigation::AStar || group.sight || group.target ||
                state.modes->aimsElsewhere || !setting.targetIsPlain;
    }
    state.chasers.routes.resize(plans ? state.chasers.size() : 0);
}

void makeWoundColumns(GroupState& state) {
    if (state.chasers.hurt.empty()) {
        keepWoundColumns(state.chasers,
                         [&](auto& column, auto value) { column.resize(state.chasers.size(), value); });
    }
}

void clearOfTerrain(GroupState& state, const GroupSetting& setting) {
    Vec2Column& position = state.chasers.position;
    const Terrain& terrain = setting.terrain;
    for (std::size_t i = 0; i < state.chasers.size() && (!terrain.isOpen() || terrain.wraps()); ++i) {
        const GroupSetting own = setting.forBuild(state.buildOf(i));
        position.set(
            i, toVec2(terrain.wrapped(own.terrain.nearestClear(toPoint(position[i]), own.group().radius))));
    }
}

void scatterGroup(GroupState& state, const GroupSetting& setting, std::uint64_t round,
                  const Executor& executor) {
    const StartPlaces places(setting, toPoint(setting.target));
    launchFrom(0, state, setting, executor, [&](std::size_t i) { return places.scattered(i, round); });
    for (Squad& squad : state.squads) {
        squad = {std::vector<float>(squad.shared.size())};
    }
    state.needsRoles = true;
}

void addChasers(GroupState& state, std::size_t count, const GroupSetting& setting) {
    const auto before = static_cast<double>(state.scoredCount());
    sizeColumns(state, state.chasers.size() + count, setting,
                [](auto& column, std::size_t size, auto value) { column.resize(size, value); });
    if (state.spawns && count > 0) {
        state.record.distance *= before / static_cast<double>(state.spawned);
        state.record.turning *= before / static_cast<double>(state.spawned);
    }
    state.needsRoles = true;
}

void removeChaser(GroupState& state, std::size_t chaser) {
    if (const float time = state.chasers.firstCatch[chaser]; time >= 0 && !state.spawns) {
        state.record.removeFirstCatch(time);
    }
    forEachColumnOf(state, [chaser](auto& column) {
        column[chaser] = column.back();
        column.pop_back();
    });
}

void removeExpired(GroupState& state) {
    const Column<ChaserStatus>& status = state.chasers.status;
    // The living lie in runs, each of which moves down as a whole.
    Recycled<std::pair<std::ptrdiff_t, std::ptrdiff_t>> runs;
    const auto firstDead = std::ranges::find(status, ChaserStatus::Expired);
    if (firstDead == status.end()) {
        return;
    }
    for (auto next = firstDead; next != status.end();) {
        const auto begin =
            std::find_if(next, status.end(), [](ChaserStatus own) { return own != ChaserStatus::Expired; });
        next = std::find(begin, status.end(), ChaserStatus::Expired);
        runs.emplace_back(begin - status.begin(), next - status.begin());
    }
    forEachColumnOf(state, [&runs, kept = firstDead - status.begin()](auto& column) {
        auto end = column.begin() + kept;
        for (const auto& [from, to] : runs) {
            end = std::move(column.begin() + from, column.begin() + to, end);
        }
        column.erase(end, column.end());
    });
}

} // namespace chaselab::internal
