#include "export/godot_settings.h"

#include "export/safe_text.h"
#include "export/templates.h"
#include "io/json_writer.h"
#include "scenario/fields.h"
#include "scenario/parameters.h"
#include "text/numbers.h"
#include "text/words.h"

#include <set>
#include <utility>

namespace chaselab::internal {
namespace {

std::string godotFloat(double value) {
    const std::string digits = formatNumber(value);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

/// Empty for a value that the inspector does not show.
TemplateValues godotDeclaration(const ParamSpec& spec, const ParamValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        const bool isWhole = spec.kind == ParamKind::Integer;
        const double least = std::min(spec.usual.min, *number);
        const double most = std::max(spec.usual.max, *number);
        return {
            {"annotation", "@export_range(" + godotFloat(least) + ", " + godotFloat(most) +
                               (isWhole ? ", 1.0" : ", 0.001") +
                               (spec.range.max > most ? ", \"or_greater\"" : "") +
                               (spec.range.min < least ? ", \"or_less\"" : "") +
                               (spec.unit.empty() || spec.unit.find(',') != std::string::npos
                                    ? ""
                                    : ", " + godotString("suffix:" + spec.unit)) +
                               ')'},
            {"type", isWhole ? "int" : "float"},
            {"value", isWhole ? std::to_string(static_cast<std::int64_t>(*number)) : godotFloat(*number)}};
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return {{"annotation", "@export"}, {"type", "bool"}, {"value", *flag ? "true" : "false"}};
    }
    const auto* choice = std::get_if<std::string>(&value);
    if (choice == nullptr || spec.kind != ParamKind::Choice || spec.names != NameOf::Nothing) {
        return {};
    }
    std::vector<std::string> ids;
    std::ranges::transform(spec.choices, std::back_inserter(ids),
                           [](const ParamChoice& one) { return godotString(one.id); });
    return {{"annotation", "@export_enum(" + joined(ids, ", ") + ')'},
            {"type", "String"},
            {"value", godotString(*choice)}};
}

class GodotSettingsWriter {
public:
    GodotSettingsWriter(const Scenario& scenario, std::size_t group)
        : scenario_(scenario), prefix_(groupPrefix(group)) {
        for (const std::string_view line : split(exportTemplate("godot/reserved.txt"), '\n')) {
            for (const std::string_view word : split(line, ' ')) {
                taken_.emplace(word);
            }
        }
    }

    /// `state` is empty for the group's own values.
    void add(const std::vector<Parameter>& parameters, const std::string& state, bool ofWaves) {
        std::string heading = godotString(state.empty() ? "Tuning" : "State " + state);
        for (const Parameter& parameter : parameters) {
            const ParamSpec& spec = *parameter.spec;
            const std::string key = parameter.path.substr(prefix_.size());
            const bool isSwitch =
                key == "spawn" || key == "motion" || std::ranges::any_of(parameters, [&](const auto& other) {
                    return other.path.starts_with(parameter.path + '.');
                });
            if (!parameter.isUsed || isSwitch || key.starts_with("spawn.") != ofWaves || key == "count" ||
                key == "hidden" || spec.section == ParamSection::Hidden ||
                spec.section == ParamSection::Start) {
                continue;
            }
            TemplateValues values = godotDeclaration(spec, getParameter(scenario_, parameter.path));
            if (!values.empty()) {
                values.insert({{"heading", std::exchange(heading, "")},
                               {"help", escapedForComment(spec.help)},
                               {"name", freeName(state, parameter.path)},
                               {"key", godotString(key)}});
                text_ += expandTemplate(exportTemplate("godot/setting.gd"), values);
            }
        }
    }

    std::string text() const { return text_.substr(0, text_.empty() ? 0 : text_.size() - 1); }

private:
    /// "groups.0.states.1.params.gain" is `chase_gain`.
    std::string freeName(const std::string& state, const std::string& path) {
        std::string words = state;
        const std::vector<std::string_view> keys = split(path, '.');
        for (const std::string_view key : std::span(keys).subspan(state.empty() ? 2 : 4)) {
            words.append(" ").append(key == "params" || key == "spawn" ? ""
                                     : key == "health"                 ? "max health"
                                                                       : key);
        }
        std::string name = plainWords(words);
        name.insert(0, name.empty() || name[0] <= '9' ? "the_" : "");
        while (!taken_.insert(name).second) {
            name += "_value";
        }
        return name;
    }

    const Scenario& scenario_;
    std::string prefix_;
    std::set<std::string, std::less<>> taken_;
    std::string text_;
};

} // namespace

std::string godotString(std::string_view text) {
    return std::string(trimmed(JsonOut(std::string(text)).text()));
}

std::string godotSettings(const Scenario& scenario, std::size_t group, bool ofWaves) {
    GodotSettingsWriter writer(scenario, group);
    writer.add(groupParameters(scenario, group), "", ofWaves);
    const std::vector<EnemyState>& states = scenario.groups[group].states;
    for (std::size_t state = 0; state < states.size() && !ofWaves; ++state) {
        writer.add(stateParameters(scenario, group, state), states[state].name, false);
    }
    return writer.text();
}

} // namespace chaselab::internal
