#include "export/enemy_program.h"
#include "world/terrain.h"

namespace chaselab::internal {

notation::Program levelProgram(const World& world) {
    using namespace notation;
    const Terrain terrain(world);
    const WallGrid& grid = world.walls;
    const Point size = terrain.size();
    Program program;
    addText(program,
            expandTemplate(exportTemplate("runtime/level.txt"),
                           {{"solid", templateFlag(!terrain.isOpen())},
                            {"walls", templateFlag(!grid.empty())},
                            {"width", numberOf(size.x).text},
                            {"height", numberOf(size.y).text},
                            {"slack", numberOf(terrain.walls() ? terrain.walls()->slack() : 0.001).text},
                            {"cell", numberOf(grid.cell()).text},
                            {"columns", std::to_string(grid.width())},
                            {"rows", std::to_string(grid.height())}}));
    std::vector<Expression> rows(grid.height(), textOf(""));
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            rows[row].text += grid.isWall(column, row) ? '#' : '.';
        }
    }
    if (!rows.empty()) {
        program.constants.push_back({.name = "WALLS", .value = callOf("list", std::move(rows))});
    }
    finish(program, false);
    return program;
}

bool isTooLargeToExport(const WallGrid& walls) {
    return std::int64_t{walls.width()} * walls.height() > mostExportedCells;
}

Scenario withExportableWalls(Scenario scenario) {
    if (isTooLargeToExport(scenario.world.walls)) {
        scenario.world = {Terrain(scenario.world).size(), Edges::Solid};
    }
    return scenario;
}

} // namespace chaselab::internal
