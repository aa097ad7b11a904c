// The doors of a run, and each body's view of the terrain as they stand.
#include "sim/engine.h"

#include "group/walkers.h"
#include "scenario/overrides.h"
#include "world/kinds.h"

#include <utility>

namespace chaselab::internal {
namespace {

/// Who last asked a door to move in this tick, and which way.
struct DoorOrder {
    BodyIndex body;
    bool open = false;
};

using DoorOrders = std::map<std::size_t, DoorOrder>;

/// Under gravity nothing stops a body at a door of its own, and it faces sideways even as it jumps or falls.
bool hasEnteredDoorway(const GroupState& state, std::size_t chaser, Point wayToDoor) {
    const Walker* walker = walkerOf(state, chaser);
    return walker != nullptr && greater(std::abs(wayToDoor.x), std::abs(wayToDoor.y)) <
                                    walker->space->radius() - walker->space->slack();
}

/// A body opens a door of its own by walking into it.
void knockAtDoors(const GroupState& state, std::uint32_t group, const GroupSetting& setting,
                  DoorOrders& orders) {
    const Chasers& chasers = state.chasers;
    for (const Build& build : state.modes->builds) {
        const Terrain& terrain = setting.forBuild(build).terrain;
        for (const std::size_t door : terrain.ownDoors()) {
            const Area doorway = terrain.doorway(door);
            const double reach = build.settings.radius + terrain.walls()->cell() / 100;
            for (std::uint32_t i = 0;
                 i < chasers.size() && !terrain.doorsOpen()[door] && !orders.contains(door); ++i) {
                const Point way =
                    doorway.nearestTo(toPoint(chasers.position[i])) - toPoint(chasers.position[i]);
                const bool knocks =
                    lengthSquared(way) <= reach * reach &&
                    (state.isDriven || dot(way, toPoint(chasers.heading[i])) >= 0.05 * length(way));
                if ((knocks || hasEnteredDoorway(state, i, way)) && &state.buildOf(i) == &build &&
                    chasers.lives(i)) {
                    orders[door] = {{group, i}, true};
                }
            }
        }
    }
}

void moveBody(GroupState& state, std::size_t chaser, Point place) {
    if (toVec2(place) == state.chasers.position[chaser]) {
        return;
    }
    state.chasers.position.set(chaser, toVec2(place));
    if (state.isDriven) {
        state.motions[chaser].position = place;
    }
    if (!state.chasers.footing.empty()) {
        state.chasers.footing[chaser] = {};
    }
}

void clearDoorway(GroupState& state, std::size_t door, const GroupSetting& setting) {
    const Area doorway = setting.terrain.doorway(door);
    double widest = 0;
    for (const Build& build : state.modes->builds) {
        widest = greater(widest, build.settings.radius);
    }
    for (std::size_t i = 0; i < state.chasers.size(); ++i) {
        if (const Point place = toPoint(state.chasers.position[i]);
            lengthSquared(doorway.nearestTo(place) - place) <= widest * widest) {
            const GroupSetting own = setting.forBuild(state.buildOf(i));
            moveBody(state, i, own.terrain.outOfDoorway(door, place, own.group().radius));
        }
    }
}

} // namespace

void Engine::findViews() {
    const auto viewOf = [this](const Body& body) {
        return hasOwnGround(body) ? std::make_shared<const Terrain>(terrain_->seenBy(body)) : terrain_;
    };
    std::vector<TerrainViews> views(targetGroup() + 1);
    for (std::size_t group = 0; group < views.size(); ++group) {
        const Group& settings = settingsOf(group);
        for (std::size_t state = 0; state < std::max<std::size_t>(settings.states.size(), 1); ++state) {
            const bool overrides =
                state < settings.states.size() && !settings.states[state].overrides.keys.empty();
            views[group].push_back(
                viewOf(overrides ? overridableSettingsIn(settings, state).body : settings.body));
        }
    }
    views_ = std::make_shared<const std::vector<TerrainViews>>(std::move(views));
}

void Engine::carryDoorsOver(const World& old, const std::vector<bool>& wereOpen) {
    const std::vector<DoorMemory> known = std::exchange(doors_, {});
    std::vector<bool> open;
    for (const auto& [name, door] : scenario_->world.doors) {
        const std::optional<std::size_t> was = doorNumber(old, name);
        const Door* before = was ? &old.doors.at(name) : nullptr;
        const bool isSame =
            before != nullptr && before->open == door.open && before->openWhen == door.openWhen;
        open.push_back(was && isSame ? wereOpen[*was] : door.open);
        doors_.push_back({was && before->openWhen == door.openWhen && known[*was].conditionHeld,
                          was ? known[*was].wasOpen : door.open});
    }
    if (open != terrain_->doorsOpen()) {
        terrain_ = std::make_shared<const Terrain>(terrain_->withDoors(std::move(open)));
    }
}

void Engine::setDoors(const std::vector<bool>& open) {
    const std::shared_ptr<const Terrain> before = terrain_;
    if (open == before->doorsOpen()) {
        return;
    }
    terrain_ = std::make_shared<const Terrain>(before->withDoors(open));
    findViews();
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        const GroupSetting setting = groupSetting(group);
        adaptWayfinding(groups_[group], setting);
        for (TargetState& motion : groups_[group].motions) {
            motion.detour = {};
        }
        for (std::size_t door = 0; door < open.size(); ++door) {
            if (before->doorsOpen()[door] && !open[door]) {
                clearDoorway(groups_[group], door, setting);
            }
        }
    }
}

void Engine::moveDoors(std::span<const Tally> tallies, std::vector<Event>& events) {
    const World& world = scenario_->world;
    DoorOrders orders;
    for (std::uint32_t group = 0; group < groups_.size(); ++group) {
        knockAtDoors(groups_[group], group, groupSetting(group), orders);
    }
    for (std::size_t door = 0; door < doors_.size(); ++door) {
        if (const std::optional<ScenarioFormula>& condition = conditions_->doors[door]) {
            if (const bool isTrue = holds(*condition);
                std::exchange(doors_[door].conditionHeld, isTrue) != isTrue) {
                orders[door] = {{}, isTrue};
            }
        }
    }
    for (const Tally& tally : tallies) {
        for (const Command& command : tally.commands) {
            const bool movesDoor = command.kind == CommandKind::Open || command.kind == CommandKind::Shut;
            if (const std::optional<std::size_t> door =
                    movesDoor ? doorNumber(world, command.name) : std::nullopt) {
                orders[*door] = {{tally.first.group, command.body}, command.kind == CommandKind::Open};
            }
        }
    }
    if (!orders.empty()) {
        std::vector<bool> wanted = terrain_->doorsOpen();
        for (const auto& [door, order] : orders) {
            wanted[door] = order.open;
        }
        setDoors(wanted);
    }
    const std::vector<bool>& open = terrain_->doorsOpen();
    for (std::size_t door = 0; const auto& entry : world.doors) {
        if (std::exchange(doors_[door].wasOpen, open[door]) != open[door]) {
            const Area doorway = terrain_->doorway(door);
            Event& event = events.emplace_back(Event{.kind = EventKind::Door,
                                                     .time = time(),
                                                     .position = toVec2((doorway.low + doorway.high) / 2),
                                                     .value = open[door] ? 1.0F : 0.0F,
                                                     .name = entry.first});
            if (const auto order = orders.find(door);
                order != orders.end() && order->second.body.group != noGroup) {
                const auto [group, index] = order->second.body;
                event.body = {group, groups_[group].chasers.idOf(index)};
                event.index = index;
            }
        }
        ++door;
    }
}

} // namespace chaselab::internal
