#include "app/cli/command.h"
#include "io/scenario_files.h"
#include "scenario/texts.h"
#include "scenario/validate.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

#include <iostream>

namespace chaselab::internal::cli {
namespace {

void checkFile(const std::filesystem::path& path) {
    Scenario scenario;
    if (lowerCase(utf8Of(path.extension())) == ".chase") {
        scenario = loadScenario(path);
    } else {
        addRuleFile(scenario, path);
    }
    for (const auto& rule : scenario.rules) {
        if (const std::optional<lang::RuleError> mistake = unknownStateInRule(scenario, rule.first)) {
            throw InputError(utf8Of(path), "rules." + rule.first + ": " + inWords(*mistake));
        }
    }
    for (const std::string& warning : rerolledWaits(scenario)) {
        std::cerr << "chaselab-cli: warning: " << printable(utf8Of(path) + ": " + warning) << '\n';
    }
    std::cout << printable(utf8Of(path)) << ": no mistakes\n";
}

} // namespace

Command checkCommand() {
    const auto file = std::make_shared<PathArgument>();
    return {"check",
            "Look for mistakes in a rule or a scenario",
            {{"file", "FILE", "A rule (.rule) or a scenario (.chase)", file.get(), true}},
            [file] { checkFile(file->value()); }};
}

} // namespace chaselab::internal::cli
