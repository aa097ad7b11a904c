#pragma once

#include "app/cli/command.h"
#include "parallel/executor.h"

#include <chaselab/scenario.h>

namespace chaselab::internal::cli {

/// What every subcommand that simulates is given: FILE, --seconds, --threads, --rule, --set and --json.
struct ScenarioOptions {
    PathArgument file;
    std::optional<double> duration;
    std::optional<int> threads;
    std::vector<std::string> rules;
    std::vector<std::string> settings;
    bool json = false;

    /// These options, with a subcommand's `own` after the file.
    std::vector<Option> with(const std::vector<Option>& own, bool takesSeconds = true);

    // Each throws InputError for a bad value.
    Scenario load() const;
    double seconds() const;
    Executor executor() const;
};

/// The one that --group names, or else the only one. Throws InputError, without a place.
std::size_t chosenGroup(const Scenario& scenario, const std::optional<std::string>& name);

} // namespace chaselab::internal::cli
