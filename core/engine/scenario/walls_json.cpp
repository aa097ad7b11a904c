#include "scenario/walls_json.h"

namespace chaselab::internal {
namespace {

void readWallRow(const Json& text, int row, WallGrid& walls) {
    if (!text.is_string()) {
        throw InputError("", "must be text such as \"..##.\"");
    }
    const auto& cells = text.get_ref<const std::string&>();
    if (const std::size_t odd = cells.find_first_not_of(".# "); odd != std::string::npos) {
        throw InputError("column " + std::to_string(odd + 1), "a cell must be # (wall) or . (floor)");
    }
    if (std::ssize(cells) != walls.width()) {
        throw InputError("", "has " + std::to_string(cells.size()) + " cells, but the first row has " +
                                 std::to_string(walls.width()));
    }
    for (int column = 0; column < walls.width(); ++column) {
        if (cells[column] == '#') {
            walls.setWall(column, row, true);
        }
    }
}

} // namespace

WallGrid readWalls(FileSection& top) {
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
        atPlace("world.walls.rows." + std::to_string(row), [&] { readWallRow((*rows)[row], row, walls); });
    }
    return walls;
}

JsonOut wallsToJson(const WallGrid& walls) {
    JsonOut object = JsonOut::object({{"cell", walls.cell()}});
    std::string text(walls.width(), '.');
    for (int row = 0; row < walls.height(); ++row) {
        for (int column = 0; column < walls.width(); ++column) {
            text[column] = walls.isWall(column, row) ? '#' : '.';
        }
        object["rows"].append(text);
    }
    return object;
}

} // namespace chaselab::internal
