#pragma once

#include "app/cli/command.h"
#include "import/level/level_choice.h"

#include <chaselab/scenario.h>

namespace chaselab::internal::cli {

/// What every subcommand that reads a level is given: LEVEL, --walls, --kind, --level, --cell and --json.
struct LevelOptions {
    PathArgument file;
    std::vector<std::string> walls;
    std::vector<std::string> kinds; ///< NAME=SOURCE.
    std::optional<std::string> level;
    std::optional<double> cell;
    bool json = false;
    bool sideView = false;

    /// These options, with a subcommand's `own` after the file.
    std::vector<Option> with(const std::vector<Option>& own);

    /// Makes the choices that were left open as they were when this scenario's level was imported.
    void recall(const Scenario& scenario);

    /// Throws InputError for a bad file or name.
    ImportedLevel load() const;

private:
    LevelChoices recalled_;
};

} // namespace chaselab::internal::cli
