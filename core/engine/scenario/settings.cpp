#include "scenario/settings.h"

#include "params/limits.h"
#include "scenario/json_values.h"
#include "scenario/parameters.h"
#include "scenario/scenario_json.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal {
namespace {

Json settingValue(const std::string& text) {
    if (text.starts_with('[') || text.starts_with('{') || text.starts_with('"')) {
        return *parseJson(text, {.longestList = limits::chasers});
    }
    if (const std::optional<double> number = parseNumber(text)) {
        return *number;
    }
    const std::string word = lowerCase(text);
    return word == "true" || word == "false" || word == "null" ? Json::parse(word) : Json(text);
}

Json& childForSetting(Json& parent, std::string_view key) {
    if (!parent.is_array()) {
        if (!parent.is_object()) {
            parent = Json::object();
        }
        return parent[std::string(key)];
    }
    const std::optional<double> index = parseNumber(key);
    if (!index || *index < 0 || *index >= static_cast<double>(parent.size()) ||
        *index != std::floor(*index)) {
        throw InputError("", "there is no item " + inQuotes(key) + " in a list of " +
                                 std::to_string(parent.size()) + " (the first is 0)");
    }
    return parent[static_cast<std::size_t>(*index)];
}

/// For lists, whole objects and keys that do not apply yet: edits the file's JSON and reads it again.
void setThroughFile(Scenario& scenario, std::string_view path, const Json& value) {
    Json document = Json::parse(formatScenario(scenario), nullptr, true, /*ignore_comments=*/true);
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        const Group& group = scenario.groups[i];
        if (group.count > 0 && !group.spawn && std::ssize(group.start.positions) == group.count) {
            document["groups"][i].erase("count"); // So that it follows new positions.
        }
    }
    const std::vector<std::string_view> keys = split(path, '.');
    if (keys.size() > limits::nesting) {
        throw InputError("", "nesting is past the limit of 64 levels");
    }
    Json* place = &document;
    for (const std::string_view key : keys) {
        place = &childForSetting(*place, key);
    }
    *place = value;
    Scenario changed = scenarioFromJson(document);
    changed.comments = std::move(scenario.comments);
    scenario = std::move(changed);
}

} // namespace

void applySetting(Scenario& scenario, std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
        throw InputError("", "must be KEY=VALUE, such as groups.0.speed=90");
    }
    const std::string path = validUtf8(trimmed(setting.substr(0, equals)));
    const std::string text = validUtf8(trimmed(setting.substr(equals + 1)));
    const Json value = settingValue(text);
    const std::vector<Parameter> parameters = allParameters(scenario);
    const auto found = std::ranges::find(parameters, path, &Parameter::path);
    if (found == parameters.end() || value.is_object() || value.is_null()) {
        setThroughFile(scenario, path, value);
    } else if ((found->spec->kind == ParamKind::Text || found->spec->kind == ParamKind::Choice) &&
               !value.is_string()) {
        setParameter(scenario, path, text); // A group may be called 7.
    } else {
        setParameter(scenario, path, atPlace(path, [&] { return paramValueFromJson(value); }));
    }
}

} // namespace chaselab::internal
