#include "editing/encounter_parts.h"

#include "scenario/fields.h"
#include "scenario/groups.h"
#include "scenario/references.h"
#include "text/words.h"
#include "world/terrain.h"

#include <chaselab/error.h>

#include <algorithm>
#include <span>

namespace chaselab::internal {
namespace {

/// A new group at the end, with a free name and colour.
Group& appendPart(Scenario& scenario, const std::string& stem, const std::string& behaviour) {
    const std::string name = freeGroupName(scenario, stem);
    addGroup(scenario);
    Group& part = scenario.groups.back();
    part.name = name;
    part.behaviour = behaviour;
    return part;
}

/// The seconds that it takes to cross the world, in whole numbers.
double secondsToCross(const Scenario& scenario, double speed) {
    return clamped(std::ceil(length(Terrain(scenario.world).size()) / greater(speed, 1)), 1, 60);
}

Group& appendShots(Scenario& scenario, const std::string& stem, double radius, double speed) {
    scenario.race = RaceLayout::Overlaid;
    Group& shots = appendPart(scenario, stem, "straight");
    shots.count = 0;
    shots.radius = radius;
    shots.speed = clamped(speed, 200, speedRange.max);
    shots.lifetime = secondsToCross(scenario, shots.speed);
    shots.onCatch = OnCatch::Expire;
    shots.onWall = OnWall::Expire;
    shots.body.flies = true;
    return shots;
}

Group& appendShotsOf(Scenario& scenario, const Group& parent) {
    Group& shots = appendShots(scenario, "shots", parent.radius * 0.4, 3 * parent.speed);
    shots.target = parent.target;
    return shots;
}

bool isTargetsWeapon(const Group& group) {
    return group.spawn && group.spawn->from == "target";
}

bool isEnemyBody(const Group& group) {
    return !group.motion && !isTargetsWeapon(group) && !areShots(group);
}

std::vector<std::string> mortalEnemies(const Scenario& scenario, std::size_t first = 0) {
    std::vector<std::string> names;
    for (const Group& group : std::span(scenario.groups).subspan(first)) {
        if (!group.motion && !isTargetsWeapon(group) &&
            (group.body.health || !group.body.healthFormula.empty())) {
            names.push_back(group.name);
        }
    }
    return names;
}

} // namespace

std::string freeGroupName(const Scenario& scenario, const std::string& stem) {
    std::string name = stem;
    for (int number = 2; std::ranges::count(scenario.groups, name, &Group::name) > 0; ++number) {
        name = stem + "-" + std::to_string(number);
    }
    return name;
}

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
        Group& shots = appendShotsOf(changed, parent);
        shots.body.damage = isFight(changed) ? 10 : 0;
        shots.spawn = Spawn{.delay = 0.5, .every = 1, .from = parent.name};
    });
}

void addShotsToFire(Scenario& scenario, std::size_t shooters) {
    const Group parent = scenario.groups.at(shooters);
    appendShotsOf(scenario, parent).body.damage = 10;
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

void addWeapon(Scenario& scenario) {
    changeIfValid(scenario, [](Scenario& changed) {
        if (mortalEnemies(changed).empty()) {
            for (Group& group : changed.groups) {
                group.body.health = isEnemyBody(group) ? std::optional(30.0) : group.body.health;
            }
        }
        const std::vector<std::string> enemies = mortalEnemies(changed);
        if (enemies.empty()) {
            throw InputError("", "there is no enemy to fire at; add a group first");
        }
        Group& bolts = appendShots(changed, "weapon", lesser(changed.target.radius * 0.4, 4), 400);
        bolts.body.damage = 12;
        bolts.body.knockback = 160;
        bolts.spawn = Spawn{.every = 0.25, .from = "target"};
        bolts.target = GroupTarget{.group = enemies.front(), .others = {enemies.begin() + 1, enemies.end()}};
    });
}

void aimWeaponsAtNewGroups(Scenario& scenario, std::size_t first) {
    const std::vector<std::string> enemies = mortalEnemies(scenario, first);
    for (Group& group : scenario.groups) {
        if (isTargetsWeapon(group) && group.target) {
            group.target->others.insert(group.target->others.end(), enemies.begin(), enemies.end());
        }
    }
}

std::string allEnemiesDead(const Scenario& scenario) {
    const std::vector<std::string> enemies = mortalEnemies(scenario);
    if (enemies.empty()) {
        throw InputError("", "no enemy can die yet; give a group health, under Fighting");
    }
    return "alive(\"" + joined(enemies, "\") + alive(\"") + "\") == 0";
}

} // namespace chaselab::internal
