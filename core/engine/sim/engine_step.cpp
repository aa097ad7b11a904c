// The order of a tick. docs/architecture.md says what each phase may know.
#include "sim/engine.h"

#include "sim/player_watch.h"
#include "sim/spawning.h"
#include "tick/catches.h"
#include "tick/decisions.h"
#include "tick/perception.h"
#include "tick/routing.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {

void Engine::step() {
    Herds herds(groups_, *terrain_, executor_.instructions());
    renewGroups(herds);
    moveTargets();
    const std::vector<GroupTick> ticks = prepareTicks(herds);
    handOutTokens(ticks);
    executor_.forEach(batches_.size(), [&](std::size_t i) {
        if (const GroupTick& tick = ticks[batches_[i].group]; !CrowdTick::takes(tick)) {
            tickBatch(tick, batches_[i].first, tallies_[i]);
        }
    });
    tickCrowds(ticks);
    if (std::ranges::any_of(ticks, &GroupTick::catchesLater)) {
        std::vector<std::span<Tally>> tallies(ticks.size());
        for (std::size_t group = 0; group < ticks.size(); ++group) {
            tallies[group] = talliesOf(group);
        }
        makeLateCatches(ticks, tallies, executor_);
    }
    for (std::size_t group = 0; group < ticks.size(); ++group) {
        recordTick(ticks[group], talliesOf(group));
    }
    showThreatsToTargets();
    ++tick_;
}

/// Deaths, then births, then the roles of those that are now there.
void Engine::renewGroups(Herds& herds) {
    for (GroupState& state : groups_) {
        if (state.spawns && state.mayRest) {
            removeExpired(state);
        }
    }
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        GroupState& state = groups_[group];
        if (const std::optional<Spawn>& spawn = scenario_->groups[group].spawn;
            spawn && wavesIn(*spawn, tick_, scenario_->tickRate) > 0) {
            spawnWaves(state, *spawn, groupSetting(group),
                       {targets_[arenaOf(group)].step, state.parent ? &groups_[*state.parent] : nullptr,
                        state.prey ? herds.of(*state.prey).get() : nullptr, roomForChasers()});
            herds.forget(group);
        }
        if (std::exchange(state.needsRoles, false) && !state.chasers.ringPlace.empty()) {
            const Chasers* prey = state.prey ? &groups_[*state.prey].chasers : nullptr;
            handOutRingPlaces(
                state, prey != nullptr && prey->size() > 0 ? prey->position[0] : groupSetting(group).target,
                *terrain_);
        }
    }
}

std::vector<GroupTick> Engine::prepareTicks(Herds& herds) {
    std::vector<GroupTick> ticks;
    ticks.reserve(groups_.size());
    batches_.clear();
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        GroupState& state = groups_[group];
        if (state.prey && state.delay > 0) {
            rememberPrey(state, herds.of(*state.prey), tick_);
        }
        ticks.push_back({situationOf(group, herds), state, scenario_->target.motion.kind == MotionKind::Dodge,
                         executor_.instructions(), findFullStates(state)});
        workOutOnce(ticks.back(), state);
        pickPrey(ticks.back(), state.chasers, executor_);
        if (!state.chasers.flockPull.empty()) {
            surveyFlocks(state, ticks.back(), crowds_.grid(), executor_);
        }
        if (state.wayfinding.grid) {
            prepareRouting(ticks.back(), groups_);
        }
        for (std::size_t first = 0; first < state.chasers.size(); first += batchSize) {
            batches_.push_back({group, first});
        }
    }
    tallies_.clear();
    tallies_.resize(batches_.size());
    return ticks;
}

Situation Engine::situationOf(std::size_t group) const {
    Herds herds(groups_, *terrain_, executor_.instructions());
    return situationOf(group, herds);
}

Situation Engine::situationOf(std::size_t group, Herds& herds) const {
    const TargetState& target = targets_[arenaOf(group)];
    Situation situation{.setting = groupSetting(group),
                        .target = target.seenWithDelay(groups_[group].delay),
                        .actual = target.seenWithDelay(0),
                        .targetRadius = static_cast<float>(scenario_->target.radius),
                        .reach =
                            static_cast<float>(scenario_->groups[group].radius + scenario_->target.radius)};
    herds.fill(situation);
    if (groups_[group].modes->names(lang::Input::HasLeader)) {
        situation.leader = leaderFor(group);
    }
    return situation;
}

std::optional<Vec2> Engine::leaderFor(std::size_t group) const {
    for (std::size_t other = 0; other < groups_.size(); ++other) {
        const GroupState& leaders = groups_[other];
        if (arenaOf(other) != arenaOf(group) || leaders.chasers.size() == 0) {
            continue;
        }
        if (const BoundRule& rule = leaders.modeOf(0).rule; rule.program().leads != lang::noNode) {
            Situation own{groupSetting(other)};
            workOutOnce(own, leaders);
            if (lang::bitsOf(valueOnce(own, rule, rule.program().leads)) != 0) {
                return leaders.chasers.position[0];
            }
        }
    }
    return std::nullopt;
}

std::span<Tally> Engine::talliesOf(std::size_t group) {
    return std::span(tallies_).subspan(firstBatchOf(group),
                                       (groups_[group].chasers.size() + batchSize - 1) / batchSize);
}

void Engine::handOutTokens(std::span<const GroupTick> ticks) {
    for (std::size_t group = 0; group < ticks.size(); ++group) {
        if (groups_[group].modes->hasTokens) {
            const std::span<Tally> tallies = talliesOf(group);
            executor_.forEach(tallies.size(),
                              [&](std::size_t i) { decideBatch(ticks[group], i * batchSize, tallies[i]); });
            grantTokens(ticks[group], tallies);
        }
    }
}

void Engine::tickCrowds(std::span<const GroupTick> ticks) {
    const std::size_t groupsInArena = scenario_->race == RaceLayout::Split ? 1 : ticks.size();
    for (std::size_t first = 0; first < ticks.size(); first += groupsInArena) {
        crowds_.run(ticks.subspan(first, groupsInArena), std::span(tallies_).subspan(firstBatchOf(first)),
                    executor_);
    }
}

void Engine::moveTargets() {
    std::size_t longestDelay = 0;
    for (const GroupState& group : groups_) {
        longestDelay = std::max(longestDelay, group.delay);
    }
    for (TargetState& target : targets_) {
        advanceTarget(target, targetSetting(), longestDelay);
    }
}

void Engine::showThreatsToTargets() {
    const Motion& motion = scenario_->target.motion;
    for (std::size_t arena = 0; arena < targets_.size(); ++arena) {
        if (motion.kind == MotionKind::Player && isGlanceDue(targetSetting())) {
            takeGlance(targets_[arena], pressingThreats(*this, arena), targetSetting());
        }
        if (motion.kind != MotionKind::Dodge) {
            targets_[arena].threats = {};
            continue;
        }
        std::optional<Threat> nearest;
        float least = std::numeric_limits<float>::infinity();
        for (std::size_t i = 0; i < batches_.size(); ++i) {
            const std::size_t group = batches_[i].group;
            if (arenaOf(group) == arena && !scenario_->groups[group].target &&
                tallies_[i].closestSquared < least) {
                least = tallies_[i].closestSquared;
                nearest = tallies_[i].nearest;
            }
        }
        targets_[arena].threats.push(nearest, ticksIn(motion.reaction, scenario_->tickRate));
    }
}

} // namespace chaselab::internal
