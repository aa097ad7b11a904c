#include "sim/engine.h"

#include "group/carry_over.h"
#include "group/chaser_life.h"
#include "group/rearranging.h"
#include "group/start_places.h"
#include "math/angles.h"
#include "params/limits.h"
#include "scenario/shifting.h"
#include "tick/fights.h"
#include "tick/spawning.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

template <class Report>
void sortByChaser(std::vector<Report>& reports) {
    const auto order = [](const Report& report) { return std::pair(report.group, report.chaser); };
    if (!std::ranges::is_sorted(reports, {}, order)) {
        std::ranges::stable_sort(reports, {}, order);
    }
}

void orderAttack(std::vector<AttackOrder>& orders, std::uint32_t id, const Attack& attack) {
    auto order = std::ranges::find(orders, id, &AttackOrder::id);
    if (attack.button == Attack::Release) {
        if (order != orders.end()) {
            order->isHeld = false;
        }
        return;
    }
    if (order == orders.end()) {
        order = orders.insert(order, {id});
    }
    *order = {id, attack.button == Attack::Hold, order->isNew || !order->isHeld,
              attack.at ? std::optional(limits::nearestAllowed(*attack.at)) : std::nullopt, attack.direction};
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

void Engine::takeUpScenario() {
    const auto condition = [](const std::string& text) {
        return text.empty() ? std::nullopt : std::optional(ScenarioFormula(text, ScenarioFormula::Condition));
    };
    target_ = std::make_shared<const Group>(targetAsGroup(*scenario_));
    Conditions conditions{condition(scenario_->end.win), condition(scenario_->end.lose)};
    for (const auto& door : scenario_->world.doors) {
        conditions.doors.push_back(condition(door.second.openWhen));
    }
    conditions_ = std::make_shared<const Conditions>(std::move(conditions));
    findViews();
    events_.clear();
    groups_.assign(scenario_->groups.size() + 1, {});
}

void Engine::start() {
    tick_ = 0;
    scatters_ = 0;
    outcome_.reset();
    carryDoorsOver({}, {});
    takeUpScenario();
    groups_.back() = startGroup(groupSetting(targetGroup()), executor_);
    for (std::size_t group = 0; group < targetGroup(); ++group) {
        groups_[group] = startGroup(groupSetting(group), executor_);
    }
    if (!doors_.empty()) {
        std::vector<Event> untold;
        moveDoors({}, untold);
    }
    logged_ = scenario_;
    replayLog();
    // A copy leaves the graphs and the first fields behind, so that the first tick is no slower than the
    // rest.
    if (std::ranges::any_of(groups_, [](const GroupState& state) {
            return state.modes->findsRoutes && state.chasers.size() > decisionsPerTick;
        })) {
        Engine(*this).step();
    }
}

void Engine::change(const ChangeScenario& edit) {
    const std::shared_ptr<const Scenario> old = std::exchange(scenario_, edit.scenario);
    const bool newWorld = old->world != scenario_->world;
    if (newWorld) {
        const std::vector<bool> wereOpen = terrain_->doorsOpen();
        buildTerrain();
        carryDoorsOver(old->world, wereOpen);
    }
    if (restartsRun(*old, *scenario_)) {
        start();
        return;
    }
    if (old->end != scenario_->end) {
        outcome_.reset();
    }
    const std::shared_ptr<const Group> oldTarget = target_;
    std::vector<GroupState> oldGroups = std::exchange(groups_, {});
    takeUpScenario();
    std::vector<std::uint32_t> successors(oldGroups.size(), noGroup);

    GroupState& target = groups_.back() = std::move(oldGroups.back());
    successors.back() = targetGroup();
    const std::vector<TargetState> oldPanes = target.motions;
    adaptGroup(target, *oldTarget, groupSetting(targetGroup()), executor_);
    for (std::size_t arena = 0; isSplit() && arena < target.motions.size(); ++arena) {
        const bool keepsOwn = old->race == RaceLayout::Split && arena < scenario_->groups.size();
        target.motions[arena] =
            oldPanes[keepsOwn ? predecessor(old->groups, scenario_->groups, arena).value_or(0) : 0];
    }
    adaptMotions(target, *oldTarget, groupSetting(targetGroup()));

    for (std::uint32_t group = 0; group < targetGroup(); ++group) {
        const GroupSetting setting = groupSetting(group);
        const std::optional<std::size_t> from = predecessor(old->groups, scenario_->groups, group);
        if (!from) {
            groups_[group] = startGroup(setting, executor_);
            continue;
        }
        successors[*from] = group;
        GroupState& state = groups_[group] = std::move(oldGroups[*from]);
        if (!edit.sparesUnmoved || newWorld || !rearrangeGroup(state, *old, *from, setting, executor_)) {
            adaptGroup(state, old->groups[*from], setting, executor_);
        }
        if (newWorld || old->groups[*from].radius != setting.group().radius ||
            old->groups[*from].body != setting.group().body) {
            clearOfTerrain(state, setting);
        }
        adaptMotions(state, old->groups[*from], setting);
    }
    for (GroupState& state : groups_) {
        renumberGroups(state, successors);
    }
}

template <class Visit>
void Engine::forEachBodyOf(const std::optional<BodyId>& body, const Visit& visit) {
    for (std::size_t i = 0; !body && i < targets().size(); ++i) {
        visit(targetGroup(), i);
    }
    if (body && body->group < groups_.size()) {
        if (const std::optional<std::size_t> index = groups_[body->group].chasers.find(body->id)) {
            visit(body->group, *index);
        }
    }
}

void Engine::apply(const Edit& edit) {
    const auto forEachMotion = [this](const std::optional<BodyId>& body, const auto& visit) {
        forEachBodyOf(body, [&](std::size_t group, std::size_t i) {
            if (groups_[group].isDriven) {
                visit(groups_[group].motions[i]);
            }
        });
    };
    if (const auto* changed = std::get_if<ChangeScenario>(&edit)) {
        const std::shared_ptr<const Scenario> given = std::exchange(logged_, changed->scenario);
        // An edit of a recording leaves it the walls that its log has brought since the start.
        if (!log().empty() && given->world == logged_->world && !restartsRun(*scenario_, *logged_) &&
            (given->world != scenario_->world || given->level.origin != scenario_->level.origin)) {
            Scenario edited = *logged_;
            moveOrigin(edited, scenario_->level.origin);
            edited.world = scenario_->world;
            change({std::make_shared<const Scenario>(std::move(edited)), changed->sparesUnmoved});
        } else {
            change(*changed);
        }
    } else if (const auto* door = std::get_if<SetDoor>(&edit);
               door != nullptr && door->door < doors_.size()) {
        std::vector<bool> open = terrain_->doorsOpen();
        open[door->door] = door->open;
        setDoors(open);
    } else if (std::holds_alternative<Scatter>(edit)) {
        ++scatters_;
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            if (!groups_[group].isDriven) {
                scatterGroup(groups_[group], groupSetting(group), scatters_, executor_);
            }
        }
    } else if (const auto* place = std::get_if<PlaceTarget>(&edit)) {
        forEachBodyOf(place->body, [&](std::size_t group, std::size_t i) {
            placeChaser(groups_[group], i, limits::nearestAllowed(place->position),
                        groupSetting(group).forBuild(groups_[group].buildOf(i)));
        });
    } else if (const auto* drag = std::get_if<DragTarget>(&edit)) {
        forEachMotion(drag->body, [drag](TargetState& own) {
            own.pointer =
                drag->position ? std::optional(limits::nearestAllowed(*drag->position)) : std::nullopt;
        });
    } else if (const auto* steer = std::get_if<SteerTarget>(&edit)) {
        forEachMotion(steer->body,
                      [steer](TargetState& own) { own.keys = directionOr(steer->direction, {}); });
    } else if (const auto* move = std::get_if<MoveTarget>(&edit)) {
        forEachMotion(move->body, [move](TargetState& own) { own.order = move->position; });
    } else if (const auto* attack = std::get_if<Attack>(&edit)) {
        forEachBodyOf(attack->body, [&](std::size_t group, std::size_t i) {
            orderAttack(groups_[group].attacks, groups_[group].chasers.idOf(i), *attack);
        });
    } else if (const auto* hit = std::get_if<HitBody>(&edit); hit != nullptr && hit->damage >= 0) {
        forEachBodyOf(hit->body, [&](std::size_t group, std::size_t i) {
            groups_[group].outsideHits.push_back(
                {groups_[group].chasers.idOf(i), static_cast<float>(lesser(hit->damage, 1e30))});
        });
    } else if (const auto* push = std::get_if<PushBody>(&edit);
               push != nullptr && std::isfinite(length(push->velocity))) {
        forEachBodyOf(push->body, [&](std::size_t group, std::size_t i) {
            pushBody(groups_[group], i, toVec2(capped(push->velocity, 1e9)));
        });
    }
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
    if (group == targetGroup()) {
        change({scenario_}); // Its hunters now have several to pick from.
    }
}

void Engine::removeChaser(std::size_t group, std::size_t chaser) {
    GroupState& state = groups_[group];
    if (group == targetGroup() && (isSplit() || state.chasers.size() == 1)) {
        state.hasRested = true;
        restChaser(state.chasers, chaser, ChaserStatus::Expired, state.chasers.position[chaser]);
    } else {
        internal::removeChaser(state, chaser);
    }
    if (group == targetGroup()) {
        change({scenario_});
    }
}

std::size_t Engine::roomForChasers() const {
    return internal::roomForChasers(groups_);
}

bool Engine::isTargetPlain() const {
    const Body& body = target_->body;
    const GroupState& state = groups_.back();
    return !body.health && body.healthFormula.empty() && !body.untouchable && !state.hasRested &&
           (isSplit() || state.chasers.size() <= 1);
}

/// The first body of what the group is after. It never depends on a group that it is not after.
Vec2 Engine::placeToFace(std::size_t group) const {
    const GroupState& state = groups_[group];
    const std::vector<std::uint32_t> unstarted =
        state.modes ? std::vector<std::uint32_t>() : quarryOf(*scenario_, settingsOf(group));
    for (const std::uint32_t quarry : state.modes ? state.modes->builds[0].quarry : unstarted) {
        const GroupState& other = groups_[quarry];
        if (quarry == targetGroup() && !other.motions.empty()) {
            return toVec2(other.motions[arenaOf(group)].position);
        }
        if (other.chasers.size() > 0) {
            return other.chasers.position[0];
        }
        if (quarry < targetGroup() && settingsOf(quarry).count > 0) {
            return toVec2(StartPlaces({*scenario_, quarry, terrainOf(quarry), *navGrids_}).of(0));
        }
    }
    return toVec2(terrain_->size() / 2);
}

GroupSetting Engine::groupSetting(std::size_t group) const {
    return {*scenario_,         group,           terrainOf(group), *navGrids_, placeToFace(group), tick_,
            &settingsOf(group), isTargetPlain(), (*views_)[group]};
}

bool Engine::hasJustCaught(std::size_t group, std::size_t chaser) const {
    return std::ranges::any_of(events(), [=](const Event& event) {
        return event.kind == EventKind::Catch && event.body.group == group && event.index == chaser;
    });
}

std::vector<Catch> Engine::lastCatches() const {
    std::vector<Catch> catches;
    for (const Event& event : events()) {
        if (event.kind == EventKind::Catch) {
            catches.push_back({event.body.group, event.index, event.time, toPoint(event.position),
                               event.other.group != targetGroup()
                                   ? std::optional<std::size_t>(event.otherIndex)
                                   : std::nullopt});
        }
    }
    sortByChaser(catches);
    return catches;
}

std::vector<StateChange> Engine::lastStateChanges() const {
    std::vector<StateChange> changes;
    for (const Event& event : events()) {
        if (event.kind == EventKind::State) {
            changes.push_back(
                {event.body.group, event.index, event.from, static_cast<std::size_t>(event.value)});
        }
    }
    sortByChaser(changes);
    return changes;
}

} // namespace chaselab::internal
