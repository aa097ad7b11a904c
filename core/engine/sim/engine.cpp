#include "sim/engine.h"

#include "params/limits.h"
#include "sim/player_watch.h"
#include "tick/routing.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

std::size_t arenaCount(const Scenario& scenario) {
    return scenario.race == RaceLayout::Split ? std::max<std::size_t>(scenario.groups.size(), 1) : 1;
}

/// Which group of `old` carries on as `group` of `now`: the one of the same name, or else, in a list
/// of the same length, the one in the same place, which has been renamed.
std::optional<std::size_t> predecessor(const Scenario& old, const Scenario& now, std::size_t group) {
    const auto named = std::ranges::find(old.groups, now.groups[group].name, &Group::name);
    if (named != old.groups.end()) {
        return named - old.groups.begin();
    }
    const bool renamed = old.groups.size() == now.groups.size() &&
                         std::ranges::count(now.groups, old.groups[group].name, &Group::name) == 0;
    return renamed ? std::optional(group) : std::nullopt;
}

} // namespace

bool restartsRun(const Scenario& old, const Scenario& now) {
    return old.seed != now.seed || old.tickRate != now.tickRate;
}

Engine::Engine(std::shared_ptr<const Scenario> scenario, Executor executor)
    : scenario_(std::move(scenario)), executor_(std::move(executor)) {
    start();
}

Engine::Engine(const Scenario& scenario, Executor executor)
    : Engine(std::make_shared<const Scenario>(scenario), std::move(executor)) {}

void Engine::buildTerrain() {
    terrain_ = std::make_shared<const Terrain>(scenario_->world);
    navGrids_ = std::make_shared<const NavGrids>();
}

void Engine::start() {
    tick_ = 0;
    scatters_ = 0;
    buildTerrain();
    targets_.assign(arenaCount(*scenario_), startTarget(targetSetting()));
    groups_.clear();
    for (std::size_t group = 0; group < scenario_->groups.size(); ++group) {
        groups_.push_back(startGroup(groupSetting(group), executor_));
    }
}

void Engine::change(std::shared_ptr<const Scenario> scenario) {
    const std::shared_ptr<const Scenario> old = std::exchange(scenario_, std::move(scenario));
    batches_.clear();
    tallies_.clear();
    if (restartsRun(*old, *scenario_)) {
        start();
        return;
    }
    const bool newWorld = old->world != scenario_->world;
    if (newWorld) {
        buildTerrain();
    }
    const std::vector<TargetState> oldTargets = std::exchange(targets_, {});
    for (std::size_t arena = 0; arena < arenaCount(*scenario_); ++arena) {
        const bool keepsOwn = old->race == RaceLayout::Split && arena < scenario_->groups.size();
        targets_.push_back(oldTargets[keepsOwn ? predecessor(*old, *scenario_, arena).value_or(0) : 0]);
        adaptTarget(targets_.back(), old->target, targetSetting());
    }
    std::vector<GroupState> oldGroups = std::exchange(groups_, {});
    for (std::size_t group = 0; group < scenario_->groups.size(); ++group) {
        const GroupSetting setting = groupSetting(group);
        const std::optional<std::size_t> from = predecessor(*old, *scenario_, group);
        if (!from) {
            groups_.push_back(startGroup(setting, executor_));
            continue;
        }
        GroupState& state = groups_.emplace_back(std::move(oldGroups[*from]));
        adaptGroup(state, old->groups[*from], setting, executor_);
        if (newWorld || old->groups[*from].radius != setting.group().radius) {
            clearOfTerrain(state, setting);
        }
    }
}

void Engine::apply(const Edit& edit) {
    if (const auto* changed = std::get_if<ChangeScenario>(&edit)) {
        change(changed->scenario);
    } else if (std::holds_alternative<Scatter>(edit)) {
        ++scatters_;
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            scatterGroup(groups_[group], groupSetting(group), scatters_, executor_);
        }
    }
    for (TargetState& target : targets_) {
        if (const auto* place = std::get_if<PlaceTarget>(&edit)) {
            placeTarget(target, limits::nearestAllowed(place->position), targetSetting());
        } else if (const auto* drag = std::get_if<DragTarget>(&edit)) {
            target.pointer =
                drag->position ? std::optional(limits::nearestAllowed(*drag->position)) : std::nullopt;
        } else if (const auto* steer = std::get_if<SteerTarget>(&edit)) {
            target.keys = directionOr(steer->direction, {});
        } else if (const auto* move = std::get_if<MoveTarget>(&edit)) {
            target.order = move->position;
        }
    }
}

void Engine::step() {
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (GroupState& state = groups_[group]; std::exchange(state.needsRoles, false)) {
            state.steerer->enlist(state.chasers, groupSetting(group).target);
        }
    }
    moveTargets();

    std::vector<GroupTick> ticks;
    ticks.reserve(groups_.size());
    batches_.clear();
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        groups_[group].steerer->survey(groups_[group].chasers, crowds_.grid(), executor_);
        ticks.push_back({groups_[group], groupSetting(group), situationOf(group),
                         targets_[arenaOf(group)].seenWithDelay(0),
                         static_cast<float>(scenario_->groups[group].radius + scenario_->target.radius),
                         scenario_->target.motion.kind == MotionKind::Dodge, executor_.instructions()});
        for (std::size_t first = 0; first < groups_[group].chasers.size(); first += batchSize) {
            batches_.push_back({group, first});
        }
    }
    for (const GroupTick& tick : ticks) {
        if (tick.state.wayfinding.grid) {
            prepareRouting(tick);
        }
    }
    tallies_.resize(batches_.size());
    executor_.forEach(batches_.size(), [&](std::size_t i) {
        const GroupTick& tick = ticks[batches_[i].group];
        tallies_[i] = CrowdTick::takes(tick) ? Tally() : tickBatch(tick, batches_[i].first);
    });
    tickCrowds(ticks);

    std::span<const Tally> rest = tallies_;
    for (const GroupTick& tick : ticks) {
        const std::size_t count = (tick.state.chasers.size() + batchSize - 1) / batchSize;
        recordTick(tick, rest.first(count));
        rest = rest.subspan(count);
    }
    showThreatsToTargets();
    ++tick_;
}

std::size_t Engine::firstBatchOf(std::size_t group) const {
    return std::ranges::lower_bound(batches_, group, {}, &Batch::group) - batches_.begin();
}

void Engine::tickCrowds(std::span<const GroupTick> ticks) {
    const std::size_t groupsInArena = scenario_->race == RaceLayout::Split ? 1 : ticks.size();
    for (std::size_t first = 0; first < ticks.size(); first += groupsInArena) {
        crowds_.run(ticks.subspan(first, groupsInArena), std::span(tallies_).subspan(firstBatchOf(first)),
                    executor_);
    }
}

void Engine::stepFor(double seconds) {
    for (std::size_t left = ticksIn(seconds, scenario_->tickRate); left > 0; --left) {
        step();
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
            if (arenaOf(batches_[i].group) == arena && tallies_[i].closestSquared < least) {
                least = tallies_[i].closestSquared;
                nearest = tallies_[i].nearest;
            }
        }
        targets_[arena].threats.push(nearest, ticksIn(motion.reaction, scenario_->tickRate));
    }
}

void Engine::addChaser(std::size_t group, Point position, std::optional<double> heading) {
    internal::addChaser(groups_[group], position, heading, groupSetting(group));
    groups_[group].needsRoles = true;
}

void Engine::removeChaser(std::size_t group, std::size_t chaser) {
    internal::removeChaser(groups_[group], chaser);
    groups_[group].needsRoles = true;
}

GroupSetting Engine::groupSetting(std::size_t group) const {
    return {*scenario_, group, *terrain_, *navGrids_, toVec2(targets_[arenaOf(group)].position), tick_};
}

Situation Engine::situationOf(std::size_t group) const {
    const GroupState& state = groups_[group];
    Situation situation{targets_[arenaOf(group)].seenWithDelay(state.delay), state.speed, state.squad,
                        static_cast<float>(scenario_->groups[group].radius), terrain_->walls().get()};
    situation.limitsTurn = state.limits.limitsTurn ? 1 : 0;
    for (std::size_t other = 0; state.steerer->followsLeader() && other < groups_.size(); ++other) {
        const GroupState& leaders = groups_[other];
        if (arenaOf(other) == arenaOf(group) && leaders.steerer->leads() && leaders.chasers.size() > 0) {
            situation.leader = leaders.chasers.position[0];
            situation.hasLeader = true;
            break;
        }
    }
    return situation;
}

Whereabouts Engine::whereaboutsOf(std::size_t group, std::size_t chaser) const {
    const Chasers& chasers = groups_[group].chasers;
    Whereabouts result;
    if (!chasers.sight.empty()) {
        result.sight = chasers.sight[chaser];
    }
    if (terrain_->walls()) {
        const double radius = scenario_->groups[group].radius;
        const std::shared_ptr<const NavGrid>& own = groups_[group].wayfinding.grid;
        const double gap =
            nearestApproach(*(own ? own : navGrids_->get(terrain_->walls(), radius)),
                            toPoint(chasers.position[chaser]), targets_[arenaOf(group)].position);
        result.routing = own && chasers.routeMode[chaser] >= RouteMode::Routing;
        result.unreachable = gap > radius + scenario_->target.radius;
    }
    return result;
}

bool Engine::hasJustCaught(std::size_t group, std::size_t chaser) const {
    const std::size_t batch = firstBatchOf(group) + chaser / batchSize;
    return batch < batches_.size() && batches_[batch].group == group &&
           std::ranges::count(tallies_[batch].contacts, chaser, &Contact::chaser) > 0;
}

std::vector<Catch> Engine::lastCatches() const {
    std::vector<Catch> catches;
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        for (const Contact& contact : tallies_[i].contacts) {
            const double time = (static_cast<double>(tick_ - 1) + contact.share) / scenario_->tickRate;
            catches.push_back({batches_[i].group, contact.chaser, time, toPoint(contact.position)});
        }
    }
    return catches;
}

} // namespace chaselab::internal
