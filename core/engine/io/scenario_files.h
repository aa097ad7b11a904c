#pragma once

#include <chaselab/error.h>
#include <chaselab/scenario.h>

#include <filesystem>

// Scenarios and rules on disk. The rest of the engine knows them only as text.
namespace chaselab::internal {

/// A .rule file's text, with plain line ends. It need not compile.
std::string readRuleFile(const std::filesystem::path& path);

/// what() reads "FILE:LINE:COLUMN: cause".
struct RuleFileError : InputError {
    using InputError::InputError;
};

/// Sets a rule that is named after the file. A mistake in its text is a RuleFileError.
void addRuleFile(Scenario& scenario, const std::filesystem::path& path);

/// As loadScenario(), with `rules` beside or in place of the file's own. The file's groups may name them.
Scenario loadScenarioWithRules(const std::filesystem::path& path, const decltype(Scenario::rules)& rules);

/// What saveScenario() writes to `path`.
std::string scenarioFileText(const Scenario& scenario, const std::filesystem::path& path);

} // namespace chaselab::internal
