#include "import/level/level_ground.h"

#include "params/limits.h"
#include "text/encoding.h"
#include "text/words.h"
#include "world/kinds.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {

std::string nameForScenario(std::string_view written, const char* fallback) {
    const std::string whole = printable(trimmed(validUtf8(written)));
    const std::string_view name = trimmed(cutToBytes(whole, limits::nameBytes - 20));
    return name.empty() ? fallback : std::string(name);
}

std::vector<std::uint8_t> addKindsOfParts(LevelWalls& walls, std::span<const LevelPart> parts) {
    std::vector<std::uint8_t> cells(parts.size(), WallGrid::floorCell);
    for (std::size_t index = parts.size(); index-- > 0;) { // What stops a body has the first claim to a name.
        const Role& role = parts[index].role;
        if (role.isDoor() || (walls.terrain.size() == mostKinds && !role.chosen && !role.collides())) {
            continue;
        }
        TerrainKind kind = role.kind;
        const std::string plain = kind.name = nameForScenario(kind.name, "ground");
        const auto differs = [&kind](const auto& known) {
            return known.second.name == kind.name && known.second != kind;
        };
        for (int number = 2; std::ranges::any_of(walls.terrain, differs); ++number) {
            kind.name = plain + " " + std::to_string(number);
        }
        cells[index] = addKind(walls.terrain, kind);
        if (const bool stops = kind.speed == 0; role.stopsPlayer.value_or(stops) != stops) {
            walls.playerSpeeds[kind.name] = stops ? 1 : 0;
        }
    }
    return cells;
}

void dropUnusedKinds(LevelWalls& walls) {
    std::erase_if(walls.terrain, [&walls](const auto& entry) {
        const std::span<const std::uint8_t> cells = walls.grid.cells();
        const bool unused = std::ranges::find(cells, static_cast<std::uint8_t>(entry.first)) == cells.end();
        if (unused) {
            walls.playerSpeeds.erase(entry.second.name);
        }
        return unused;
    });
}

void DoorCollector::add(const std::string& name, bool open, const LevelBounds& box) {
    constexpr double slack = 0.01;
    if (box.empty()) {
        return;
    }
    Piece piece{name, open, box};
    std::erase_if(pieces_, [&](const Piece& other) {
        const double across = std::min(box.to.x, other.box.to.x) - std::max(box.from.x, other.box.from.x);
        const double down = std::min(box.to.y, other.box.to.y) - std::max(box.from.y, other.box.from.y);
        const bool joins = std::min(across, down) > -slack && std::max(across, down) > slack &&
                           other.name == name && other.open == open;
        if (joins) {
            piece.box.add(other.box);
        }
        return joins;
    });
    if (pieces_.size() == mostDoors) {
        throw InputError("",
                         "the doors are past the limit of 1,024; give their source another role with --kind");
    }
    pieces_.push_back(std::move(piece));
}

void DoorCollector::finish(LevelWalls& walls) const {
    WallGrid& grid = walls.grid;
    for (const Piece& piece : pieces_) {
        const GridBox cells = cellsOfDoor(grid, {limits::nearestAllowed(walls.toWorld(piece.box.from)),
                                                 limits::nearestAllowed(walls.toWorld(piece.box.to))});
        if (cells.from.x > cells.to.x || cells.from.y > cells.to.y) {
            continue;
        }
        Door door{Point{cells.from.x + 0.0, cells.from.y + 0.0} * grid.cell(),
                  Point{cells.to.x + 1.0, cells.to.y + 1.0} * grid.cell(), piece.open};
        for (int row = cells.from.y; row <= cells.to.y; ++row) {
            for (int column = cells.from.x; column <= cells.to.x; ++column) {
                if (grid.isWall(column, row)) {
                    door.open = false;
                    grid.setWall(column, row, false);
                }
            }
        }
        // A door may be named twice, as by its class and by its layer.
        const auto twin = std::ranges::find_if(walls.doors, [&door](const auto& known) {
            return known.second.from == door.from && known.second.to == door.to;
        });
        if (twin != walls.doors.end()) {
            continue;
        }
        const std::string plain = nameForScenario(piece.name, "door");
        std::string name = plain;
        for (int number = 2; walls.doors.contains(name); ++number) {
            name = plain + "-" + std::to_string(number);
        }
        walls.doors[name] = door;
    }
}

} // namespace chaselab::internal
