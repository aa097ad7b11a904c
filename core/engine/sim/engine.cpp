#include "sim/engine.h"

#include "group/carry_over.h"
#include "group/chaser_life.h"
#include "group/rearranging.h"
#include "math/angles.h"
#include "params/limits.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

std::size_t arenaCount(const Scenario& scenario) {
    return scenario.race == RaceLayout::Split ? std::max<std::size_t>(scenario.groups.size(), 1) : 1;
}

} // namespace

bool restartsRun(const Scenario& old, const Scenario& now) {
    return old.seed != now.seed || old.tickRate != now.tickRate;
}

Engine::Engine(std::shared_ptr<const Scenario> scenario, Executor executor)
    : scenario_(std::move(scenario)), executor_(std::move(executor)) {
    buildTerrain();
    start();
}

Engine::Engine(const Scenario& scenario, Executor executor)
    : Engine(std::make_shared<const Scenario>(scenario), std::move(executor)) {}

Engine::Engine(const Scenario& scenario, const Engine& other)
    : scenario_(std::make_shared<const Scenario>(scenario)), terrain_(other.terrain_),
      navGrids_(other.navGrids_), executor_(other.executor_) {
    if (scenario.world != other.scenario_->world) {
        buildTerrain();
    }
    start();
}

void Engine::buildTerrain() {
    terrain_ = std::make_shared<const Terrain>(scenario_->world);
    navGrids_ = std::make_shared<const NavGrids>();
}

void Engine::start() {
    tick_ = 0;
    scatters_ = 0;
    targets_.assign(arenaCount(*scenario_), startTarget(targetSetting()));
    groups_.clear();
    for (std::size_t group = 0; group < scenario_->groups.size(); ++group) {
        groups_.push_back(startGroup(groupSetting(group), executor_));
    }
}

void Engine::change(const ChangeScenario& edit) {
    const std::shared_ptr<const Scenario> old = std::exchange(scenario_, edit.scenario);
    batches_.clear();
    tallies_.clear();
    const bool newWorld = old->world != scenario_->world;
    if (newWorld) {
        buildTerrain();
    }
    if (restartsRun(*old, *scenario_)) {
        start();
        return;
    }
    const std::vector<TargetState> oldTargets = std::exchange(targets_, {});
    for (std::size_t arena = 0; arena < arenaCount(*scenario_); ++arena) {
        const bool keepsOwn = old->race == RaceLayout::Split && arena < scenario_->groups.size();
        targets_.push_back(
            oldTargets[keepsOwn ? predecessor(old->groups, scenario_->groups, arena).value_or(0) : 0]);
        adaptTarget(targets_.back(), old->target, targetSetting());
    }
    std::vector<GroupState> oldGroups = std::exchange(groups_, {});
    for (std::size_t group = 0; group < scenario_->groups.size(); ++group) {
        const GroupSetting setting = groupSetting(group);
        const std::optional<std::size_t> from = predecessor(old->groups, scenario_->groups, group);
        if (!from) {
            groups_.push_back(startGroup(setting, executor_));
            continue;
        }
        GroupState& state = groups_.emplace_back(std::move(oldGroups[*from]));
        if (!edit.sparesUnmoved || newWorld || !rearrangeGroup(state, *old, *from, setting, executor_)) {
            adaptGroup(state, old->groups[*from], setting, executor_);
        }
        if (newWorld || old->groups[*from].radius != setting.group().radius) {
            clearOfTerrain(state, setting);
        }
    }
}

void Engine::apply(const Edit& edit) {
    if (const auto* changed = std::get_if<ChangeScenario>(&edit)) {
        change(*changed);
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

std::size_t Engine::firstBatchOf(std::size_t group) const {
    return std::ranges::lower_bound(batches_, group, {}, &Batch::group) - batches_.begin();
}

void Engine::stepFor(double seconds) {
    for (std::size_t left = ticksIn(seconds, scenario_->tickRate); left > 0; --left) {
        step();
    }
}

void Engine::addChaser(std::size_t group, Point position, std::optional<double> heading) {
    addChasers(groups_[group], 1, groupSetting(group));
    launchChaser(groups_[group], groups_[group].chasers.size() - 1, position,
                 heading ? std::optional(unitVector(*heading)) : std::nullopt, groupSetting(group));
}

void Engine::removeChaser(std::size_t group, std::size_t chaser) {
    internal::removeChaser(groups_[group], chaser);
}

std::size_t Engine::roomForChasers() const {
    std::size_t room = limits::chasers;
    for (const GroupState& group : groups_) {
        room -= std::min(room, group.chasers.size());
    }
    return room;
}

GroupSetting Engine::groupSetting(std::size_t group) const {
    return {*scenario_, group, *terrain_, *navGrids_, toVec2(targets_[arenaOf(group)].position), tick_};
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
        result.unreachable = !scenario_->groups[group].target && gap > radius + scenario_->target.radius;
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
            catches.push_back(
                {batches_[i].group, contact.chaser, time, toPoint(contact.position), contact.prey});
        }
    }
    return catches;
}

std::vector<StateChange> Engine::lastStateChanges() const {
    std::vector<StateChange> changes;
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        for (const Entry& entry : tallies_[i].entries) {
            changes.push_back({batches_[i].group, entry.chaser, entry.from, entry.to});
        }
    }
    return changes;
}

} // namespace chaselab::internal
