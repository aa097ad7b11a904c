#include "app/cli/command.h"
#include "io/scenario_files.h"
#include "scenario/validate.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

#include <iostream>

namespace chaselab::internal::cli {
namespace {

void checkFile(const std::filesystem::path& path) {
    if (lowerCase(utf8Of(path.extension())) == ".chase") {
        if (const std::vector<std::string> warnings = ruleWarnings(loadScenario(path)); !warnings.empty()) {
            throw InputError(utf8Of(path), warnings.front());
        }
    } else {
        Scenario scenario;
        addRuleFile(scenario, path);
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
