#include "scenario/terrain_edits.h"

#include "scenario/references.h"
#include "text/words.h"
#include "world/kinds.h"

#include <chaselab/error.h>

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

template <class Visit>
void forEachBodyOf(Scenario& scenario, const Visit& visit) {
    visit(scenario.target.body);
    for (Group& group : scenario.groups) {
        visit(group.body);
        for (EnemyState& state : group.states) {
            visit(state.overrides.body);
        }
    }
}

} // namespace

WallGrid gridOf(const World& world) {
    return world.walls.empty() ? gridCovering(world.size) : world.walls;
}

void ensureGrid(World& world) {
    if (world.walls.empty()) {
        world.walls = gridOf(world);
        world.size = {world.walls.width() * world.walls.cell(), world.walls.height() * world.walls.cell()};
    }
}

void renameKind(Scenario& scenario, char symbol, const std::string& name) {
    const std::string old = std::exchange(scenario.world.terrain.at(symbol).name, name);
    forEachBodyOf(scenario, [&](Body& body) {
        if (auto speed = body.terrain.extract(old)) {
            speed.key() = name;
            body.terrain.insert(std::move(speed));
        }
    });
}

void removeKind(Scenario& scenario, char symbol) {
    World& world = scenario.world;
    forEachBodyOf(scenario, [&](Body& body) { body.terrain.erase(world.terrain.at(symbol).name); });
    world.terrain.erase(symbol);
    for (int row = 0; row < world.walls.height(); ++row) {
        for (int column = 0; column < world.walls.width(); ++column) {
            if (world.walls.kindAt(column, row) == static_cast<std::uint8_t>(symbol)) {
                world.walls.setKind(column, row, WallGrid::floorCell);
            }
        }
    }
}

std::string addDoor(World& world, const Door& door) {
    std::string name = "door";
    for (int number = 2; !world.doors.try_emplace(name, door).second; ++number) {
        name = "door " + std::to_string(number);
    }
    return name;
}

void renameDoor(Scenario& scenario, const std::string& from, const std::string& to) {
    if (!scenario.world.doors.try_emplace(to, scenario.world.doors.at(from)).second) {
        throw InputError("world.doors", "the name " + inQuotes(to) + " is already taken");
    }
    scenario.world.doors.erase(from);
    redirectDoor(scenario, from, to);
}

void removeDoor(Scenario& scenario, const std::string& name) {
    // `name` may be the key that goes, so the door lasts until the end.
    const auto removed = scenario.world.doors.extract(name);
    redirectDoor(scenario, name, "");
}

} // namespace chaselab::internal
