#include "io/scenario_files.h"

#include "io/files.h"
#include "io/path_text.h"
#include "lang/rule_error.h"
#include "params/limits.h"
#include "scenario/rules.h"
#include "scenario/scenario_json.h"
#include "text/encoding.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal {
namespace {

std::filesystem::path folderOfScenario(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored).parent_path();
}

/// A scenario file names its level from its own folder, so that the two can move together. In memory the
/// path is absolute.
std::string levelPathForFile(const std::string& level, const std::filesystem::path& scenarioFile) {
    const std::u8string slashed =
        pathFromUtf8(level).lexically_proximate(folderOfScenario(scenarioFile)).generic_u8string();
    const std::string path(slashed.begin(), slashed.end());
    // JSON cannot hold a name that is not UTF-8.
    return level.empty() || utf8Length(path) < path.size() ? "" : path;
}

std::string levelPathFromFile(const std::string& level, const std::filesystem::path& scenarioFile) {
    return level.empty() ? level
                         : utf8Of((folderOfScenario(scenarioFile) / pathFromUtf8(level)).lexically_normal());
}

} // namespace

std::string readRuleFile(const std::filesystem::path& path) {
    const std::string raw = readTextFile(path);
    std::string text;
    for (std::size_t i = 0; i < raw.size(); ++i) {
        if (raw[i] != '\r' || raw[i + 1] != '\n') {
            text += raw[i] == '\r' ? '\n' : raw[i];
        }
    }
    return text;
}

void addRuleFile(Scenario& scenario, const std::filesystem::path& path) {
    const std::string text = readRuleFile(path);
    if (trimmed(text).empty()) {
        throw InputError(utf8Of(path), "the file is empty");
    }
    try {
        setRule(scenario, validUtf8(utf8Of(path.stem())), text);
    } catch (const lang::RuleError& error) {
        throw RuleFileError("", utf8Of(path) + ':' + error.what());
    } catch (const InputError& error) {
        throw InputError(utf8Of(path), error.what());
    }
}

Scenario loadScenarioWithRules(const std::filesystem::path& path, const decltype(Scenario::rules)& rules) {
    const std::string text = readTextFile(path);
    Scenario scenario = atPlace(utf8Of(path), [&] { return parseDecodedScenario(text, rules); });
    scenario.level.file = levelPathFromFile(scenario.level.file, path);
    return scenario;
}

} // namespace chaselab::internal

chaselab::Scenario chaselab::loadScenario(const std::filesystem::path& path) {
    return internal::loadScenarioWithRules(path, {});
}

std::string chaselab::internal::scenarioFileText(const Scenario& scenario,
                                                 const std::filesystem::path& path) {
    Scenario stored = scenario;
    stored.level.file = internal::levelPathForFile(scenario.level.file, path);
    std::string text = formatScenario(stored);
    if (text.size() > internal::limits::fileBytes) {
        // It could never be opened again.
        throw InputError(internal::utf8Of(path),
                         "not saved: the scenario is past the limit of 64 MiB a file");
    }
    return text;
}

void chaselab::saveScenario(const Scenario& scenario, const std::filesystem::path& path) {
    internal::writeFileAtomically(path, internal::scenarioFileText(scenario, path));
}
