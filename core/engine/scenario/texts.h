#pragma once

#include "lang/rule_error.h"
#include "scenario/fields.h"

// A scenario's texts in the rule language, and what they name.
namespace chaselab::internal {

struct TextPlace {
    std::string path;
    Code code = Code::None;
    const Group* group = nullptr; ///< Whose variables and states it may name.
};

/// Calls `visit(place, text)` for each condition, action and formula; not for the rules.
template <class AnyScenario, class Visit>
void forEachText(AnyScenario& scenario, const Visit& visit) {
    const auto visitIfSet = [&](const TextPlace& place, auto& text) {
        if (!text.empty() || place.code == Code::Condition) {
            visit(place, text);
        }
    };
    visitIfSet({"end.win", Code::ScenarioCondition}, scenario.end.win);
    visitIfSet({"end.lose", Code::ScenarioCondition}, scenario.end.lose);
    for (auto& door : scenario.world.doors) {
        visitIfSet({"world.doors." + door.first + ".open_when", Code::ScenarioCondition},
                   door.second.openWhen);
    }
    visitIfSet({"target.health", Code::Formula}, scenario.target.body.healthFormula);
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        auto& group = scenario.groups[index];
        const auto visitTransitions = [&](const std::string& prefix, auto& next) {
            for (std::size_t i = 0; i < next.size(); ++i) {
                visitIfSet({prefix + "next." + std::to_string(i) + ".when", Code::Condition, &group},
                           next[i].when);
                visitIfSet({prefix + "next." + std::to_string(i) + ".do", Code::Statements, &group},
                           next[i].action);
            }
        };
        visitIfSet({groupPrefix(index) + "health", Code::Formula}, group.body.healthFormula);
        if (group.spawn) {
            visitIfSet({groupPrefix(index) + "spawn.batch", Code::Formula}, group.spawn->batchFormula);
            visitIfSet({groupPrefix(index) + "spawn.every", Code::Formula}, group.spawn->everyFormula);
        }
        visitTransitions(groupPrefix(index), group.next);
        for (std::size_t i = 0; i < group.states.size(); ++i) {
            visitIfSet({statePrefix(index, i) + "enter", Code::Statements, &group}, group.states[i].enter);
            visitTransitions(statePrefix(index, i), group.states[i].next);
        }
    }
}

/// Throws lang::RuleError for a mistake, or for a name that the scenario does not have.
void checkText(const Scenario& scenario, const TextPlace& place, const std::string& text);
/// Likewise, for each group that runs the rule, as if it had this text.
void checkRule(const Scenario& scenario, const std::string& name, const std::string& text);
/// All rules and texts. Throws InputError, with the place.
void checkTexts(const Scenario& scenario);

/// "line 2, column 5: cause".
std::string inWords(const lang::RuleError& error);

/// The groups that the group's rules and actions fire, each once. The scenario must be valid.
std::vector<std::string> groupsFiredBy(const Scenario& scenario, const Group& group);
/// Whether some group fires the one with this name.
bool isFired(const Scenario& scenario, const std::string& group);
/// Each random wait that is drawn again in every tick, with its place.
std::vector<std::string> rerolledWaits(const Scenario& scenario);

} // namespace chaselab::internal
