// The order of a tick. docs/architecture.md says what each phase may know.
#include "sim/engine.h"

#include "sim/player_watch.h"
#include "tick/decisions.h"
#include "tick/driving.h"
#include "tick/phases.h"
#include "tick/picking.h"
#include "tick/resolve.h"
#include "tick/routing.h"
#include "tick/scoring.h"
#include "tick/spawning.h"
#include "tick/touches.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {

void Engine::step() {
    if (tick_ > 0) { // Those of tick 0 are part of the start.
        replayLog();
    }
    emptyForReuse(events_);
    if (outcome_) {
        ++tick_;
        return;
    }
    Herds herds = newHerds();
    renewGroups(herds, events_);
    driveGroups(herds);
    const std::span<const GroupTick> ticks = prepareTicks(herds);
    const std::span<Tally> tallies = prepareTallies();
    runPhases(ticks, groups_, tallies, crowds_, executor_);
    std::size_t eventCount = events_.size();
    for (const Tally& tally : tallies) {
        eventCount += tally.events.size();
    }
    events_.reserve(std::bit_ceil(eventCount)); // A burst would otherwise be copied at each doubling.
    for (Tally& tally : tallies) {
        events_.insert(events_.end(), std::move_iterator(tally.events.begin()),
                       std::move_iterator(tally.events.end()));
    }
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (groups_[group].isDriven) {
            moveDrivenBodies(ticks[group], groups_[group], events_);
        } else {
            recordTallies(ticks[group], talliesOf(tallies, group), groups_[group]);
        }
    }

    emptyForReuse(memory_.touches.all);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        GroupState& state = groups_[group];
        findTouches(ticks[group], crowds_.plansOf(group).tried, state.chasers.status,
                    state.record.closestSquared, memory_.touches, executor_);
    }
    memory_.aftermaths.resize(groups_.size());
    resolve(ticks, memory_.touches.all, tallies, groups_, events_, memory_.aftermaths);
    recordEvents(events_, groups_);

    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (groups_[group].isDriven) {
            watchHunters(ticks[group].setting(), groups_, groups_[group].motions, executor_);
        }
    }
    memory_.ticks.clear();
    ++tick_;
    if (!doors_.empty()) {
        moveDoors(tallies, events_);
    }
    checkEnd();
}

/// Deaths, then births, then the roles of those that are now there.
void Engine::renewGroups(Herds& herds, std::vector<Event>& events) {
    for (GroupState& state : groups_) {
        if (state.spawns && state.mayRest()) {
            removeExpired(state);
        }
    }
    for (std::size_t group = 0; group < targetGroup(); ++group) {
        GroupState& state = groups_[group];
        if (const std::optional<Spawn>& spawn = scenario_->groups[group].spawn;
            spawn && mayHaveWave(state, *spawn, groupSetting(group))) {
            const Build& build = state.modes->builds[0];
            const GroupSetting setting = groupSetting(group);
            const bool ringsQuarry = !build.quarry.empty() && groups_[build.quarry[0]].isDriven;
            SpawnScene scene{.ringCentre = toPoint(ringsQuarry ? setting.target
                                                               : toVec2(targets()[arenaOf(group)].position))};
            if (const std::optional<BodyIndex> lone = herds.loneTargetOf(group, build)) {
                scene.targetStep = groups_[lone->group].motions[lone->index].step;
            } else if (!build.quarry.empty()) {
                scene.prey = herds.preyOf(group, build).get();
            }
            if (isSplit() && state.parent == targetGroup()) {
                scene.onlyParent = group;
            }
            const std::size_t before = state.spawned;
            spawnWaves(groups_, *spawn, setting, scene, events);
            if (state.spawned != before) {
                herds.forget(group);
            }
        }
        if (std::exchange(state.needsRoles, false) && !state.chasers.ringPlace.empty()) {
            handOutRingPlaces(state, placeToFace(group), *terrain_);
        }
    }
}

void Engine::driveGroups(Herds& herds) {
    std::size_t longestDelay = 0;
    for (const GroupState& state : groups_) {
        longestDelay =
            std::max(longestDelay, std::ranges::max_element(state.modes->builds, {}, &Build::delay)->delay);
    }
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        GroupState& state = groups_[group];
        if (state.isDriven) {
            driveBodies(groupSetting(group), longestDelay, state);
            herds.forget(group);
        }
        std::erase_if(state.attacks, [](const AttackOrder& order) { return !order.isHeld; });
        for (AttackOrder& order : state.attacks) {
            order.isNew = false;
        }
    }
}

std::span<Tally> Engine::prepareTallies() {
    std::vector<Tally>& tallies = memory_.tallies;
    std::size_t count = 0;
    for (std::uint32_t group = 0; group < groups_.size(); ++group) {
        for (std::uint32_t first = 0; !groups_[group].isDriven && first < groups_[group].chasers.size();
             first += batchSize) {
            (count < tallies.size() ? tallies[count] : tallies.emplace_back()).restart({group, first});
            ++count;
        }
    }
    return std::span(tallies).first(count);
}

std::span<const GroupTick> Engine::prepareTicks(Herds& herds) {
    std::vector<GroupTick>& ticks = memory_.ticks;
    ticks.clear(); // A step that threw has left some.
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        GroupState& state = groups_[group];
        for (std::size_t number = 0; number < state.pursuits.size(); ++number) {
            std::vector<PastHerd>& past = state.pursuits[number].pastPrey;
            if (const Build& build = state.modes->builds[number];
                build.delay > 0 && !build.quarry.empty() && !herds.loneTargetOf(group, build)) {
                rememberPrey(past, herds.preyOf(group, build), static_cast<std::int64_t>(build.delay), tick_);
            } else {
                past.clear();
            }
        }
        GroupTick& tick = ticks.emplace_back(tickOf(group, herds));
        pickPrey(tick, state.chasers, executor_);
        for (std::size_t number = 0; number < tick.builds.size() && !state.isDriven; ++number) {
            workOutOnce(tick.builds[number]);
            if (Wayfinding& ways = state.pursuits[number].wayfinding; ways.grid) {
                prepareRouting(tick.builds[number], ways);
            }
        }
        if (!state.isDriven) {
            surveyCounts(tick, executor_);
        }
        if (!state.chasers.flockPull.empty()) {
            surveyFlocks(tick, state.chasers.flockPull, crowds_.grid(), executor_);
        }
    }
    return ticks;
}

GroupTick Engine::tickOf(std::size_t group) const {
    Herds herds = newHerds();
    return tickOf(group, herds);
}

GroupTick Engine::tickOf(std::size_t group, Herds& herds) const {
    const GroupState& state = groups_[group];
    GroupTick tick{state, executor_.instructions(), {}, findFullStates(state)};
    const GroupSetting setting = groupSetting(group);
    tick.builds.reserve(state.pursuits.size());
    for (std::size_t number = 0; number < state.pursuits.size(); ++number) {
        const Build& build = state.modes->builds[number];
        tick.builds.emplace_back(setting.forBuild(build), groups_, number, tick.instructions);
        herds.fill(tick.builds.back(), state.pursuits[number]);
        if (state.modes->names(lang::Input::HasLeader)) {
            tick.builds.back().leader = leaderFor(group);
        }
    }
    return tick;
}

std::optional<Vec2> Engine::leaderFor(std::size_t group) const {
    for (std::size_t other = 0; other < targetGroup(); ++other) {
        const GroupState& leaders = groups_[other];
        if (arenaOf(other) != arenaOf(group) || leaders.chasers.size() == 0) {
            continue;
        }
        if (const BoundRule& rule = leaders.modeOf(0).rule; rule.program().leads != lang::noNode) {
            Situation own(groupSetting(other), groups_, leaders.modeOf(0).build);
            workOutOnce(own);
            if (lang::bitsOf(valueOnce(own, rule, rule.program().leads)) != 0) {
                return leaders.chasers.position[0];
            }
        }
    }
    return std::nullopt;
}

} // namespace chaselab::internal
