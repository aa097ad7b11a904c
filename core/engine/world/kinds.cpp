#include "world/kinds.h"

#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

const StandardKind* standardNamed(std::string_view name) {
    const std::span<const StandardKind> all = standardKinds();
    const auto found = std::ranges::find(all, name, [](const StandardKind& each) { return each.kind.name; });
    return found != all.end() ? &*found : nullptr;
}

std::optional<std::uint8_t> cellNamedIn(const std::map<char, TerrainKind>& terrain, std::string_view name) {
    if (name == "floor" || name == "wall") {
        return name == "wall" ? WallGrid::wallCell : WallGrid::floorCell;
    }
    for (const auto& [symbol, kind] : terrain) {
        if (kind.name == name) {
            return static_cast<std::uint8_t>(symbol);
        }
    }
    return std::nullopt;
}

} // namespace

bool isKindSymbol(char symbol) {
    return symbol > ' ' && symbol <= '~' && symbol != '.' && symbol != '#';
}

char symbolOfCell(std::uint8_t cell) {
    return cell == WallGrid::floorCell ? '.' : cell == WallGrid::wallCell ? '#' : static_cast<char>(cell);
}

const TerrainKind& kindOfCell(const World& world, std::uint8_t cell) {
    static const TerrainKind floor{.name = "floor"};
    static const TerrainKind wall{.name = "wall", .speed = 0, .hides = true};
    const auto found = world.terrain.find(static_cast<char>(cell));
    return cell == WallGrid::wallCell ? wall : found != world.terrain.end() ? found->second : floor;
}

std::optional<std::uint8_t> cellNamed(const World& world, std::string_view name) {
    return cellNamedIn(world.terrain, name);
}

std::vector<std::string> kindNames(const World& world) {
    std::vector<std::string> names{"floor", "wall"};
    for (const auto& entry : world.terrain) {
        names.push_back(entry.second.name);
    }
    return names;
}

TerrainKind kindForBody(TerrainKind kind, const Body& body) {
    if (body.flies && !kind.hides) {
        kind = {.name = kind.name};
    }
    if (const auto own = body.terrain.find(kind.name); own != body.terrain.end()) {
        kind.speed = own->second;
    }
    return kind;
}

std::uint32_t colourOfKind(const TerrainKind& kind) {
    const StandardKind* standard = standardNamed(kind.name);
    const char* alike = kind.oneWay       ? "platform"
                        : kind.climb      ? "ladder"
                        : kind.damage > 0 ? "lava"
                        : kind.speed == 0 ? "low wall"
                        : kind.hides      ? "bushes"
                                          : "mud";
    return kind.colour.value_or((standard != nullptr ? standard : standardNamed(alike))->colour);
}

std::span<const StandardKind> standardKinds() {
    static const std::vector<StandardKind> kinds{
        {'~', {.name = "water", .speed = 0}, 0x7db8e8},
        {'o', {.name = "pit", .speed = 0}, 0x8a7fa8},
        {',', {.name = "mud", .speed = 0.5}, 0xc4a376},
        {'^', {.name = "lava", .damage = 20, .cost = 10}, 0xf28a4b},
        {'=', {.name = "low wall", .speed = 0}, 0xb4b8c0},
        {'*', {.name = "bushes", .hides = true}, 0x8cc284},
        {'-', {.name = "platform", .oneWay = true}, 0xa9825a},
        {'H', {.name = "ladder", .climb = true}, 0xd2ae5c},
    };
    return kinds;
}

TerrainKind standardKind(std::string_view name) {
    const StandardKind* standard = standardNamed(name);
    return standard != nullptr ? standard->kind : TerrainKind{.name = std::string(name)};
}

std::uint8_t addKind(std::map<char, TerrainKind>& terrain, const TerrainKind& kind) {
    if (const std::optional<std::uint8_t> known = cellNamedIn(terrain, kind.name)) {
        return *known;
    }
    if (terrain.size() >= mostKinds) {
        throw InputError("world.terrain", inQuotes(kind.name) + " is past the limit of 64 kinds");
    }
    const StandardKind* standard = standardNamed(kind.name);
    const std::string symbols =
        (standard != nullptr ? standard->symbol : kind.name[0]) +
        std::string("abcdefghijklmnpqrstuvwxyzABCDEFGIJKLMNOPQRSTUVWXYZ0123456789+%&@$");
    const char symbol = *std::ranges::find_if(
        symbols, [&](char each) { return isKindSymbol(each) && !terrain.contains(each); });
    terrain[symbol] = kind;
    return static_cast<std::uint8_t>(symbol);
}

GridBox cellsOfDoor(const WallGrid& grid, const Door& door) {
    const auto span = [&](double one, double other) {
        const auto first = static_cast<int>(std::lround(std::min(one, other) / grid.cell()));
        const auto end = static_cast<int>(std::lround(std::max(one, other) / grid.cell()));
        const auto middle = static_cast<int>(std::floor((one + other) / 2 / grid.cell()));
        return end > first ? std::pair(first, end - 1) : std::pair(middle, middle);
    };
    const auto [left, right] = span(door.from.x, door.to.x);
    const auto [top, bottom] = span(door.from.y, door.to.y);
    return {{std::max(left, 0), std::max(top, 0)},
            {std::min(right, grid.width() - 1), std::min(bottom, grid.height() - 1)}};
}

WallGrid groundOf(const World& world) {
    WallGrid ground = world.walls;
    for (const auto& entry : world.doors) {
        const GridBox box = cellsOfDoor(ground, entry.second);
        for (int row = box.from.y; row <= box.to.y; ++row) {
            for (int column = box.from.x; column <= box.to.x; ++column) {
                if (ground.isWall(column, row)) {
                    ground.setWall(column, row, false);
                }
            }
        }
    }
    return ground;
}

std::string doorAt(const World& world, Point point) {
    const GridCell cell = gridCellAt(world.walls, point);
    for (const auto& [name, door] : world.doors) {
        const auto [from, to] = cellsOfDoor(world.walls, door);
        if (cell.x >= from.x && cell.x <= to.x && cell.y >= from.y && cell.y <= to.y) {
            return name;
        }
    }
    return {};
}

std::optional<std::size_t> doorNumber(const World& world, std::string_view name) {
    const auto found = world.doors.find(name);
    if (found == world.doors.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(std::distance(world.doors.begin(), found));
}

} // namespace chaselab::internal
