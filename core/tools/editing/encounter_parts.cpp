#include "editing/encounter_parts.h"

#include "scenario/fields.h"
#include "scenario/groups.h"
#include "scenario/references.h"
#include "world/terrain.h"

namespace chaselab::internal {
namespace {

/// A new group at the end, with a free name and colour.
Group& appendPart(Scenario& scenario, const std::string& stem, const std::string& behaviour) {
    addGroup(scenario);
    std::string name = stem;
    for (int number = 2; std::ranges::count(scenario.groups, name, &Group::name) > 0; ++number) {
        name = stem + "-" + std::to_string(number);
    }
    Group& part = scenario.groups.back();
    part.name = name;
    part.behaviour = behaviour;
    return part;
}

/// The seconds that it takes to cross the world, in whole numbers.
double secondsToCross(const Scenario& scenario, double speed) {
    return clamped(std::ceil(length(Terrain(scenario.world).size()) / greater(speed, 1)), 1, 60);
}

} // namespace

void addWaves(Scenario& scenario) {
    changeIfValid(scenario, [](Scenario& changed) {
        const Point size = Terrain(changed.world).size();
        Group& waves = appendPart(changed, "waves", "line-of-sight");
        waves.count = 0;
        waves.spawn =
            Spawn{.batch = 5, .every = 2, .max = 200, .ring = std::round(0.45 * lesser(size.x, size.y))};
        waves.navigation = changed.world.walls.empty() ? Navigation::Direct : Navigation::FlowField;
        waves.onCatch = OnCatch::Expire;
    });
}

void addShots(Scenario& scenario, std::size_t shooters) {
    const Group parent = scenario.groups.at(shooters);
    changeIfValid(scenario, [&parent](Scenario& changed) {
        changed.race = RaceLayout::Overlaid;
        Group& shots = appendPart(changed, "shots", "straight");
        shots.count = 0;
        shots.radius = parent.radius * 0.4;
        shots.speed = clamped(3 * parent.speed, 200, speedRange.max);
        shots.lifetime = secondsToCross(changed, shots.speed);
        shots.spawn = Spawn{.delay = 0.5, .every = 1, .from = parent.name};
        if (parent.target) {
            shots.target = GroupTarget{parent.target->group};
        }
        shots.onCatch = OnCatch::Expire;
        shots.onWall = OnWall::Expire;
    });
}

void addPrey(Scenario& scenario, std::size_t hunters) {
    const Group hunter = scenario.groups.at(hunters);
    changeIfValid(scenario, [&](Scenario& changed) {
        changed.race = RaceLayout::Overlaid;
        Group& prey = appendPart(changed, "prey", "flee");
        prey.radius = hunter.radius * 0.7;
        prey.speed = hunter.speed * 0.7;
        prey.target = GroupTarget{hunter.name};
        prey.onCaught = OnCaught::Respawn;
        changed.groups[hunters].target = GroupTarget{prey.name};
    });
}

} // namespace chaselab::internal
