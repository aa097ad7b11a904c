#include "app/cli/scenario_options.h"

#include "io/scenario_files.h"
#include "scenario/groups.h"
#include "scenario/settings.h"
#include "scenario/validate.h"
#include "text/encoding.h"
#include "text/places.h"
#include "text/words.h"

#include <iostream>

namespace chaselab::internal::cli {
namespace {

Scenario loadWithRuleFiles(const std::filesystem::path& file, const std::vector<std::string>& ruleFiles) {
    Scenario added;
    // A rule that fails by itself may only lack the variables of the group that runs it.
    std::map<std::string, RuleFileError> doubts;
    for (const std::string& text : ruleFiles) {
        const std::filesystem::path path = pathFromUtf8(text);
        const std::string name = validUtf8(utf8Of(path.stem()));
        if (added.rules.contains(name)) {
            throw InputError(text, "an earlier --rule has the same name");
        }
        Scenario alone;
        try {
            addRuleFile(alone, path);
        } catch (const RuleFileError& error) {
            doubts.emplace(name, error);
        }
        added.rules[name] = readRuleFile(path);
    }
    try {
        return loadScenarioWithRules(file, added.rules);
    } catch (const InputError& error) {
        const std::string_view message = error.what();
        for (const auto& [name, doubt] : doubts) {
            const std::string_view first = doubt.what();
            if (message.find("rules." + name + ": ") != message.npos &&
                message.ends_with(first.substr(first.rfind(": ")))) {
                throw RuleFileError(doubt);
            }
        }
        throw;
    }
}

} // namespace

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
    Scenario scenario = loadWithRuleFiles(file.value(), rules);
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
