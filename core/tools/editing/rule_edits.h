#pragma once

#include "behaviours/behaviour.h"

#include <optional>

// What the rule editor does to a scenario.
namespace chaselab::internal {

/// A place that picks a behaviour: a group, or one of its states if it has any.
struct RuleSlot {
    std::size_t group = 0;
    std::size_t state = 0;
};

const std::string& ruleIdAt(const Scenario& scenario, RuleSlot slot);
const Params& paramsAt(const Scenario& scenario, RuleSlot slot);

/// What there is to edit: the draft, or else the rule, or else a built-in without its catalogue entries.
std::string editableText(const Scenario& scenario, const std::string& id);
/// The mistake that keeps a text from running, if it has one.
std::optional<lang::RuleError> mistakeIn(const Scenario& scenario, const std::string& name,
                                         const std::string& text);

/// Makes `text` the rule, or its draft if it has a mistake. A new rule with a mistake runs as the starter.
void writeRule(Scenario& scenario, const std::string& name, const std::string& text);
/// The same for the slot's own rule. Where the text gives a parameter another value, the slot takes it.
void rewriteRuleAt(Scenario& scenario, RuleSlot slot, const std::string& text);
/// The slot goes over to the rule, with its defaults.
void useRuleAt(Scenario& scenario, RuleSlot slot, const std::string& name);
/// The slot goes over to a copy of its behaviour, and keeps its values.
void copyRuleAt(Scenario& scenario, RuleSlot slot);

/// For each line of `from`, its number in `to`, or 0 if it lies in the stretch that differs. Both count
/// from 1.
std::vector<int> matchLines(std::string_view from, std::string_view to);

} // namespace chaselab::internal
