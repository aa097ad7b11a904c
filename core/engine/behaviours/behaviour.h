#pragma once

#include "lang/compiled_text.h"
#include "lang/vocabulary.h"

#include <chaselab/scenario.h>

#include <memory>
#include <span>
#include <string>

namespace chaselab::internal {

/// One way to chase: a rule, built in or the user's own, with what people read about it.
struct Behaviour {
    std::string id;
    std::string label;
    std::string heading;  ///< Of its part of the list: "Classic", "Your rules"...
    std::string summary;  ///< One or two sentences on what it does.
    std::string pickWhen; ///< What it suits, and where it fails.
    std::string text;     ///< All of the rule.
    std::string formula;  ///< The text without its opening comment, traits and parameters.
    std::vector<ParamSpec> params;
    std::vector<lang::Trait> traits;
    bool isBuiltIn = false;
    bool seeksContact = true; ///< False if it keeps away, or takes no notice of the target.
    bool heedsTarget = true;  ///< False if it takes no notice of the target.
    bool actsAlone = true;    ///< False if a chaser's path depends on the rest of its group.
    bool dashesPast = false;  ///< True if running past the target is its purpose.
    bool needsWalls = false;  ///< True if it makes no sense in the open.
    std::shared_ptr<const lang::CompiledText> rule;
};

/// The built-ins, in the order of their files in resources/behaviours.
std::span<const Behaviour> behaviours();
/// A built-in. Throws InputError, suggesting the nearest id, if there is none.
const Behaviour& findBehaviour(std::string_view id);
/// The first built-in that declares the trait.
const Behaviour& behaviourWith(lang::Trait trait);

/// A user's rule, for a group with these variables. Recent ones are remembered, so asking again is cheap.
/// Throws lang::RuleError.
std::shared_ptr<const Behaviour> compileRule(const std::string& name, const std::string& text,
                                             const Variables& variables = {});
/// Any other text, likewise.
std::shared_ptr<const lang::CompiledText> compileText(Code code, const std::string& text,
                                                      const Variables& variables);
inline std::shared_ptr<const lang::CompiledText> compileCondition(const std::string& text,
                                                                  const Variables& variables = {}) {
    return compileText(Code::Condition, text, variables);
}

/// Whether the group follows this behaviour, by itself or in a state.
bool runsRule(const Group& group, std::string_view id);
/// The variables that a rule's text may mean, before it is known which group is to run it.
Variables variablesFor(const Scenario& scenario, std::string_view id, std::string_view text);

/// The scenario's own rule of that name, or else the built-in. Throws InputError if there is neither.
std::shared_ptr<const Behaviour> findBehaviour(const Scenario& scenario, std::string_view id);
/// The same, in the form that this group can run: it knows where the group keeps its variables.
std::shared_ptr<const Behaviour> findBehaviour(const Scenario& scenario, std::string_view id,
                                               const Group& group);
/// What the scenario's groups may pick, heading by heading: the classic rules first, and its own last.
std::vector<ParamChoice> behaviourChoices(const Scenario& scenario);
/// The behaviour of each of the group's states, or just its own if it has none.
std::vector<std::shared_ptr<const Behaviour>> behavioursOf(const Scenario& scenario, const Group& group);
/// All that the group runs: its rules, and its states' conditions and actions.
std::vector<std::shared_ptr<const lang::CompiledText>> textsOf(const Scenario& scenario, const Group& group);
/// False if a chaser's path depends on the rest of its group, by a rule, a condition or a state's limit.
bool actsAlone(const Scenario& scenario, const Group& group);

/// The value of one of the behaviour's parameters in `params`, or its default.
ParamValue behaviourParam(const ParamSpec& spec, const Params& params);
/// Stores a value from checkedValue().
void setBehaviourParam(const ParamSpec& spec, Params& params, const ParamValue& value);
/// Throws InputError, suggesting the nearest key, if the behaviour has none with this key.
const ParamSpec& findParam(const Behaviour& behaviour, std::string_view key);

} // namespace chaselab::internal
