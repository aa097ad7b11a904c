#include "scenario/terrain_json.h"

#include "scenario/terrain_fields.h"
#include "world/kinds.h"

namespace chaselab::internal {
namespace {

void readWallRow(const Json& text, int row, const std::string& symbols, WallGrid& walls) {
    if (!text.is_string()) {
        throw InputError("", "must be text such as \"..##.\"");
    }
    const auto& cells = text.get_ref<const std::string&>();
    if (const std::size_t odd = cells.find_first_not_of(symbols); odd != std::string::npos) {
        throw InputError("column " + std::to_string(odd + 1), std::string(unknownCellCause));
    }
    if (std::ssize(cells) != walls.width()) {
        throw InputError("", "has " + std::to_string(cells.size()) + " cells, but the first row has " +
                                 std::to_string(walls.width()));
    }
    for (int column = 0; column < walls.width(); ++column) {
        if (const char symbol = cells[column]; symbol != '.' && symbol != ' ') {
            walls.setKind(column, row,
                          symbol == '#' ? WallGrid::wallCell : static_cast<std::uint8_t>(symbol));
        }
    }
}

WallGrid readWalls(FileSection& top, const std::string& symbols) {
    const Json* cell = top.find("world.walls.cell");
    const Json* rows = top.findList("world.walls.rows");
    if (cell != nullptr && !cell->is_number()) {
        throw InputError("world.walls.cell", "must be a number of pixels");
    }
    if (rows == nullptr || rows->empty()) {
        return {};
    }
    const auto* first = rows->front().get_ptr<const std::string*>();
    WallGrid walls = atPlace("world.walls", [&] {
        return WallGrid(first != nullptr ? std::ssize(*first) : 1, std::ssize(*rows),
                        cell != nullptr ? cell->get<double>() : WallGrid().cell());
    });
    for (int row = 0; row < walls.height(); ++row) {
        atPlace("world.walls.rows." + std::to_string(row),
                [&] { readWallRow((*rows)[row], row, symbols, walls); });
    }
    return walls;
}

/// A kind or a door.
template <class Part>
Part readTerrainPart(std::span<const Field<Part>> fields, const Json& object, const std::string& place,
                     std::initializer_list<const char*> needed) {
    FileSection section(object, place + ".");
    Part part;
    section.readFields(fields, part);
    section.refuseUnknownKeys();
    for (const char* key : needed) {
        if (section.find(key) == nullptr) {
            throw InputError(section.placeOf(key), "is missing");
        }
    }
    return part;
}

/// Its first `needed` keys, and those that differ from their defaults.
template <class Part>
JsonOut terrainPartToJson(std::span<const Field<Part>> fields, const Part& part, std::size_t needed) {
    JsonOut object;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (i < needed || fields[i].get(part) != fields[i].get(Part{})) {
            object[fields[i].spec.key] = fields[i].get(part);
        }
    }
    return object;
}

} // namespace

void readTerrain(FileSection& top, World& world) {
    std::string symbols = ".# ";
    readMembers(top, "world.terrain",
                [&](const std::string& key, const Json& kind, const std::string& place) {
                    checkKindSymbol(key);
                    symbols += key;
                    world.terrain[key[0]] = readTerrainPart(kindFields(), kind, place, {"name"});
                });
    world.walls = readWalls(top, symbols);
    if (!world.walls.empty()) {
        world.size = {world.walls.width() * world.walls.cell(), world.walls.height() * world.walls.cell()};
    }
    readMembers(top, "world.doors", [&](const std::string& name, const Json& door, const std::string& place) {
        world.doors[name] = readTerrainPart(doorFields(), door, place, {"from", "to"});
    });
}

void writeTerrain(const World& world, JsonOut& document) {
    if (const WallGrid& walls = world.walls; !walls.empty()) {
        JsonOut& object = document["world"]["walls"] = JsonOut::object({{"cell", walls.cell()}});
        std::string text(walls.width(), '.');
        for (int row = 0; row < walls.height(); ++row) {
            std::ranges::transform(walls.cells().subspan(row * text.size(), text.size()), text.begin(),
                                   symbolOfCell);
            object["rows"].append(text);
        }
    }
    for (const auto& [symbol, kind] : world.terrain) {
        document["world"]["terrain"][std::string(1, symbol)] = terrainPartToJson(kindFields(), kind, 1);
    }
    for (const auto& [name, door] : world.doors) {
        document["world"]["doors"][name] = terrainPartToJson(doorFields(), door, 2);
    }
}

} // namespace chaselab::internal
