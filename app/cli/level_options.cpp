#include "app/cli/level_options.h"

namespace chaselab::internal::cli {

std::vector<Option> LevelOptions::with(const std::vector<Option>& own) {
    std::vector<Option> options{{"LEVEL", "", "A Tiled, LDtk or Moving AI file", &file, true}};
    options.insert(options.end(), own.begin(), own.end());
    options.push_back({"--walls", "NAME",
                       "A layer, a tile property, tile-shapes, or LAYER:VALUE,VALUE for an IntGrid "
                       "(default: a guess)",
                       &walls});
    options.push_back({"--level", "NAME", "A level of an LDtk project (default: the first)", &level});
    options.push_back(jsonOption(json));
    return options;
}

} // namespace chaselab::internal::cli
