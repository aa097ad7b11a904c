#pragma once

#include "params/field.h"

#include <span>

// The single values of a kind of ground and of a door, and the checks on a world's terrain.
namespace chaselab::internal {

inline constexpr std::string_view unknownCellCause =
    "a cell must be # (wall) or . (floor), or a symbol of world.terrain";

std::span<const Field<TerrainKind>> kindFields();
std::span<const Field<Door>> doorFields();

inline std::string kindPrefix(char symbol) {
    return "world.terrain." + std::string(1, symbol) + ".";
}

inline std::string doorPrefix(const std::string& name) {
    return "world.doors." + name + ".";
}

/// These throw InputError, naming the place.
void checkKindSymbol(const std::string& symbol);
void checkTerrain(const World& world);

} // namespace chaselab::internal
