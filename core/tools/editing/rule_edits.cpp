#include "editing/rule_edits.h"

#include "editing/rule_names.h"
#include "scenario/rules.h"
#include "scenario/texts.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

struct SlotSettings {
    std::string& behaviour;
    Params& params;
};

SlotSettings settingsAt(Scenario& scenario, RuleSlot slot) {
    Group& group = scenario.groups.at(slot.group);
    if (group.states.empty()) {
        return {group.behaviour, group.params};
    }
    return {group.states.at(slot.state).behaviour, group.states.at(slot.state).params};
}

/// Its summary takes the place of the opening comment, and the traits that mean nothing to a user go.
std::string withoutCatalogueEntries(const Behaviour& builtIn) {
    const std::span<const lang::TraitWord> usersTraits = traitsForUsers();
    std::string kept = "# " + builtIn.summary + "\n\n";
    for (const std::string_view line :
         split(trimmed(std::string_view(builtIn.text).substr(builtIn.text.find("\n\n"))), '\n')) {
        const bool isForBuiltIns = line.starts_with("trait ") &&
                                   lang::named(usersTraits, line.substr(line.find(' ') + 1)) == nullptr;
        if (!isForBuiltIns && !(line.empty() && kept.ends_with("\n\n"))) {
            kept.append(line) += '\n';
        }
    }
    return kept;
}

} // namespace

const std::string& ruleIdAt(const Scenario& scenario, RuleSlot slot) {
    const Group& group = scenario.groups.at(slot.group);
    return group.states.empty() ? group.behaviour : group.states.at(slot.state).behaviour;
}

const Params& paramsAt(const Scenario& scenario, RuleSlot slot) {
    const Group& group = scenario.groups.at(slot.group);
    return group.states.empty() ? group.params : group.states.at(slot.state).params;
}

std::string editableText(const Scenario& scenario, const std::string& id) {
    return scenario.drafts.contains(id)  ? scenario.drafts.at(id)
           : scenario.rules.contains(id) ? scenario.rules.at(id)
                                         : withoutCatalogueEntries(findBehaviour(id));
}

std::optional<lang::RuleError> mistakeIn(const Scenario& scenario, const std::string& name,
                                         const std::string& text) {
    try {
        checkRule(scenario, name, text);
        return std::nullopt;
    } catch (const lang::RuleError& error) {
        return error;
    }
}

void writeRule(Scenario& scenario, const std::string& name, const std::string& text) {
    if (!mistakeIn(scenario, name, text)) {
        setRule(scenario, name, text);
        return;
    }
    if (!scenario.rules.contains(name)) {
        setRule(scenario, name, std::string(starterRule()));
    }
    scenario.drafts[name] = text;
}

void rewriteRuleAt(Scenario& scenario, RuleSlot slot, const std::string& text) {
    const std::string name = ruleIdAt(scenario, slot);
    const std::shared_ptr<const Behaviour> before = findBehaviour(scenario, name);
    writeRule(scenario, name, text);
    const std::shared_ptr<const Behaviour> after = findBehaviour(scenario, name);
    for (const ParamSpec& spec : after->params) {
        const auto old = std::ranges::find(before->params, spec.key, &ParamSpec::key);
        if (old != before->params.end() && old->fallback != spec.fallback) {
            settingsAt(scenario, slot).params.erase(spec.key);
        }
    }
}

void useRuleAt(Scenario& scenario, RuleSlot slot, const std::string& name) {
    if (const SlotSettings settings = settingsAt(scenario, slot); settings.behaviour != name) {
        settings.behaviour = name;
        settings.params.clear();
    }
}

void copyRuleAt(Scenario& scenario, RuleSlot slot) {
    const std::string id = ruleIdAt(scenario, slot);
    const bool isOwn = scenario.rules.contains(id);
    const std::string name = freeRuleName(scenario, isOwn ? id : "my-" + id);
    const std::string text = editableText(scenario, id);
    setRule(scenario, name, isOwn ? scenario.rules.at(id) : text);
    writeRule(scenario, name, text);
    settingsAt(scenario, slot).behaviour = name;
}

std::vector<int> matchLines(std::string_view from, std::string_view to) {
    const std::vector<std::string_view> a = split(from, '\n');
    const std::vector<std::string_view> b = split(to, '\n');
    const auto same = [](std::string_view one, std::string_view other) {
        return trimmed(one) == trimmed(other);
    };
    std::vector<int> lines(a.size() + 1);
    std::size_t head = 0;
    for (; head < std::min(a.size(), b.size()) && same(a[head], b[head]); ++head) {
        lines[head + 1] = static_cast<int>(head + 1);
    }
    for (std::size_t i = a.size(), j = b.size(); std::min(i, j) > head && same(a[i - 1], b[j - 1]);
         --i, --j) {
        lines[i] = static_cast<int>(j);
    }
    return lines;
}

} // namespace chaselab::internal
