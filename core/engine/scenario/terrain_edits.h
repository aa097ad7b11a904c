#pragma once

#include <chaselab/scenario.h>

// Adding, renaming and removing kinds of ground and doors. Each edit mends what names them.
namespace chaselab::internal {

/// The world's grid, or else the one that ensureGrid() would give it.
WallGrid gridOf(const World& world);
void ensureGrid(World& world);

void renameKind(Scenario& scenario, char symbol, const std::string& name);
/// Its cells become floor.
void removeKind(Scenario& scenario, char symbol);

/// Returns the name that it gets.
std::string addDoor(World& world, const Door& door);
/// Throws InputError if the name is taken.
void renameDoor(Scenario& scenario, const std::string& from, const std::string& to);
void removeDoor(Scenario& scenario, const std::string& name);

} // namespace chaselab::internal
