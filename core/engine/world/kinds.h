#pragma once

#include "world/wall_strokes.h"

#include <chaselab/scenario.h>

// The kinds of ground and the doors of a world, as its cells know them.
namespace chaselab::internal {

inline constexpr std::size_t mostKinds = 64; ///< Besides floor and wall.
inline constexpr std::size_t mostDoors = 1024;

/// Whether a kind of the user's may have this symbol: printable ASCII, but not those of floor and wall.
bool isKindSymbol(char symbol);
/// How a row of a file spells a cell.
char symbolOfCell(std::uint8_t cell);

/// Floor and wall are kinds too. A cell that the world does not describe counts as floor.
const TerrainKind& kindOfCell(const World& world, std::uint8_t cell);
std::optional<std::uint8_t> cellNamed(const World& world, std::string_view name);
/// "floor", "wall", and then the world's own.
std::vector<std::string> kindNames(const World& world);
/// The kind with a body's own speed there, and without what cannot affect that body.
TerrainKind kindForBody(TerrainKind kind, const Body& body);
/// Its own, or else that of the standard kind with its name, or else one that tells what it does.
std::uint32_t colourOfKind(const TerrainKind& kind);

struct StandardKind {
    char symbol = 0;
    TerrainKind kind;
    std::uint32_t colour = 0;
};

/// water, pit, mud, lava, low wall and bushes; and for a side view, platform and ladder.
std::span<const StandardKind> standardKinds();
/// The standard kind of this name; for any other name, ground that does nothing.
TerrainKind standardKind(std::string_view name);

/// What cells of the kind with this name hold. If `terrain` has none, `kind` is added under a free symbol.
/// Throws InputError past the limit.
std::uint8_t addKind(std::map<char, TerrainKind>& terrain, const TerrainKind& kind);

/// The cells that a door fills. Each side goes to the nearest border of a cell, and it fills at least one.
GridBox cellsOfDoor(const WallGrid& grid, const Door& door);
/// The world's cells, with floor in place of any walls under its doors.
WallGrid groundOf(const World& world);
/// The name of a door that fills the cell under a point, or else empty.
std::string doorAt(const World& world, Point point);
/// Doors are numbered in the order of their names.
std::optional<std::size_t> doorNumber(const World& world, std::string_view name);

} // namespace chaselab::internal
