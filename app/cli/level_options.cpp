#include "app/cli/level_options.h"

#include "import/level/level_setting.h"
#include "scenario/names.h"
#include "text/encoding.h"
#include "text/places.h"
#include "text/words.h"

#include <chaselab/error.h>

namespace chaselab::internal::cli {

std::vector<Option> LevelOptions::with(const std::vector<Option>& own) {
    std::vector<Option> options{
        {"LEVEL", "", "A Tiled, LDtk, Godot or Moving AI file, or a grid as CSV, text or PNG", &file, true}};
    options.insert(options.end(), own.begin(), own.end());
    options.push_back(
        {"--walls", "NAME",
         "A layer, a tile property, tile-shapes, tile:ID,ID, or LAYER:VALUE,VALUE for an IntGrid. Repeat it "
         "to combine sources (default: a guess)",
         &walls});
    options.push_back(
        {"--kind", "NAME=SOURCE",
         "Make a source a kind of ground, such as water, or door, wall or floor. May be repeated", &kinds});
    options.push_back({"--level", "NAME", "A level of an LDtk project (default: the first)", &level});
    options.push_back({"--cell", "PX", "The side of a cell in a plain grid (default: 10)", &cell});
    options.push_back(jsonOption(json));
    return options;
}

void LevelOptions::recall(const Scenario& scenario) {
    recalled_ = choicesOf(scenario);
}

ImportedLevel LevelOptions::load() const {
    if (cell && !(*cell >= 0.01 && *cell <= 100'000)) {
        throw InputError("--cell", "must be from 0.01 to 100,000 px");
    }
    LevelChoices choices = recalled_;
    choices.level = level ? level : choices.level;
    choices.walls = walls.empty() ? choices.walls : walls;
    choices.cell = cell ? cell : choices.cell;
    choices.sideView = sideView;
    for (const std::string& given : kinds) {
        const std::string choice = validUtf8(given);
        const std::size_t equals = choice.find('=');
        if (equals == std::string::npos || equals + 1 == choice.size()) {
            throw InputError("--kind", inQuotes(choice) + " must be NAME=SOURCE, such as water=tile:5");
        }
        const std::string name(trimmed(choice.substr(0, equals)));
        atPlace("--kind", [&] { checkName("kind", name); });
        const std::string plain = lowerCase(name);
        const bool isStandard = plain == "floor" || roleNamed(plain).kind != TerrainKind{.name = plain};
        choices.kinds[choice.substr(equals + 1)] = isStandard ? plain : name;
        choices.earlier.erase(choice.substr(equals + 1));
    }
    ImportedLevel imported = importLevel(file.value_or(""), choices);
    if (cell && !imported.source().cell) {
        throw InputError("--cell", "this level has a size of its own; the option is for plain grids");
    }
    return imported;
}

} // namespace chaselab::internal::cli
