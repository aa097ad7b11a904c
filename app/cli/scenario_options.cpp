#include "app/cli/scenario_options.h"

#include "import/settings.h"
#include "io/scenario_files.h"
#include "scenario/groups.h"
#include "scenario/validate.h"
#include "text/places.h"
#include "text/words.h"

#include <iostream>

namespace chaselab::internal::cli {

std::vector<Option> ScenarioOptions::with(const std::vector<Option>& own, bool takesSeconds) {
    std::vector<Option> options{{"file", "FILE", "A scenario (.chase)", &file, true}};
    if (takesSeconds) {
        options.push_back({"--seconds", "T", "How long to simulate", &duration, true});
    }
    options.insert(options.end(), own.begin(), own.end());
    options.push_back({"--rule", "FILE.rule", "Add a rule, named after its file", &rules});
    options.push_back({"--set", "KEY=VALUE", "Change a value first, such as groups.0.speed=90", &settings});
    options.push_back({"--threads", "N", "Threads to use (default: one for each core)", &threads});
    options.push_back(jsonOption(json));
    return options;
}

Scenario ScenarioOptions::load() const {
    Scenario added;
    for (const std::string& path : rules) {
        const std::size_t before = added.rules.size();
        addRuleFile(added, pathFromUtf8(path));
        if (added.rules.size() == before) {
            throw InputError(path, "an earlier --rule has the same name");
        }
    }
    Scenario scenario = loadScenarioWithRules(file.value(), added.rules);
    for (const std::string& setting : settings) {
        atPlace(utf8Of(*file) + ": --set " + inQuotes(setting), [&] { applySetting(scenario, setting); });
    }
    for (const std::string& warning : ruleWarnings(scenario)) {
        std::cerr << "chaselab-cli: warning: " << printable(utf8Of(*file) + ": " + warning) << '\n';
    }
    return scenario;
}

double ScenarioOptions::seconds() const {
    if (!(duration.value() >= 0 && *duration <= 1e6)) {
        throw InputError("--seconds", "must be from 0 to 1,000,000");
    }
    return *duration;
}

Executor ScenarioOptions::executor() const {
    if (threads && (*threads < 1 || *threads > 256)) {
        throw InputError("--threads", "must be from 1 to 256");
    }
    return Executor(threads.value_or(0));
}

std::size_t chosenGroup(const Scenario& scenario, const std::optional<std::string>& name) {
    if (name) {
        return groupIndex(scenario, *name);
    }
    if (scenario.groups.size() == 1) {
        return 0;
    }
    std::vector<std::string> names;
    names.reserve(scenario.groups.size());
    for (const Group& group : scenario.groups) {
        names.push_back(inQuotes(group.name));
    }
    throw InputError("", names.empty() ? "there is no group" : "choose one of " + joined(names, ", "));
}

} // namespace chaselab::internal::cli
