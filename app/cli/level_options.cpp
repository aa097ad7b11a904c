#include "app/cli/level_options.h"

#include <chaselab/error.h>

namespace chaselab::internal::cli {

std::vector<Option> LevelOptions::with(const std::vector<Option>& own) {
    std::vector<Option> options{
        {"LEVEL", "", "A Tiled, LDtk, Godot or Moving AI file, or a grid as CSV, text or PNG", &file, true}};
    options.insert(options.end(), own.begin(), own.end());
    options.push_back(
        {"--walls", "NAME",
         "A layer, a tile property, tile-shapes, tile:ID,ID, or LAYER:VALUE,VALUE for an IntGrid "
         "(default: a guess)",
         &walls});
    options.push_back({"--level", "NAME", "A level of an LDtk project (default: the first)", &level});
    options.push_back({"--cell", "PX", "The side of a cell in a plain grid (default: 10)", &cell});
    options.push_back(jsonOption(json));
    return options;
}

void LevelOptions::recall(const Scenario& scenario) {
    if (!walls && !scenario.level.walls.empty()) {
        walls = scenario.level.walls;
    }
    if (!level && !scenario.level.name.empty()) {
        level = scenario.level.name;
    }
    if (!scenario.world.walls.empty()) {
        usualCell_ = scenario.world.walls.cell();
    }
}

ImportedLevel LevelOptions::load() const {
    if (cell && !(*cell >= 0.01 && *cell <= 100'000)) {
        throw InputError("--cell", "must be from 0.01 to 100,000 px");
    }
    ImportedLevel imported = importLevel(file.value_or(""), level, walls, cell ? cell : usualCell_);
    if (cell && !imported.source.cell) {
        throw InputError("--cell", "this level has a size of its own; the option is for plain grids");
    }
    return imported;
}

} // namespace chaselab::internal::cli
