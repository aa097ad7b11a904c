#pragma once

#include "app/cli/command.h"
#include "import/level/level_choice.h"

namespace chaselab::internal::cli {

/// What every subcommand that reads a level is given: LEVEL, --walls, --level and --json.
struct LevelOptions {
    std::optional<std::string> file;
    std::optional<std::string> walls;
    std::optional<std::string> level;
    bool json = false;

    /// These options, with a subcommand's `own` after the file.
    std::vector<Option> with(const std::vector<Option>& own);

    /// Throws InputError for a bad file or name.
    ImportedLevel load() const { return importLevel(file.value_or(""), level, walls); }
};

} // namespace chaselab::internal::cli
