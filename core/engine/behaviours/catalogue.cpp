#include "behaviours/behaviour_texts.h"
#include "behaviours/description.h"
#include "parallel/recent_cache.h"
#include "text/places.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <tuple>

namespace chaselab::internal {
namespace {

// Enough for all that a scenario may hold, so that checking one again compiles nothing.
constexpr std::size_t rememberedRules = 300;
constexpr std::size_t rememberedConditions = 1024;

std::vector<Behaviour> compileBuiltIns() {
    std::vector<Behaviour> all;
    for (const EmbeddedFile& file : behaviourTexts()) {
        const std::size_t start = file.name.find('-') + 1; // "02-line-of-sight.rule"
        const std::string id(file.name.substr(start, file.name.rfind('.') - start));
        all.push_back(atPlace(std::string(file.name), [&] { return describeRule(id, file.text); }));
        all.back().isBuiltIn = true;
    }
    return all;
}

/// As many as there are slots for. Validation refuses a group that has more.
std::vector<lang::Variable> declarationsOf(const Variables& variables) {
    std::vector<lang::Variable> declared;
    std::size_t numbers = 0;
    for (const auto& [name, value] : variables) {
        const bool isPair = std::holds_alternative<Point>(value);
        numbers += isPair ? 2 : 1;
        if (numbers <= lang::memorySlots - lang::firstVariableSlot) {
            declared.push_back({name, isPair ? "vec" : std::holds_alternative<bool>(value) ? "bool" : "num"});
        }
    }
    return declared;
}

/// Equal for variables that differ only in their values.
std::string signatureOf(const Variables& variables) {
    std::string signature;
    for (const auto& [name, value] : variables) {
        signature.append(name).append(":").append(std::to_string(value.index()));
    }
    return signature;
}

template <class Item>
const Item& findNamed(std::span<const Item> items, std::string Item::*name, std::string_view wanted,
                      std::string_view what, std::vector<std::string> alsoKnown = {}) {
    const auto found = std::ranges::find(items, wanted, name);
    if (found == items.end()) {
        std::ranges::transform(items, std::back_inserter(alsoKnown), name);
        throw InputError("", unknownName(what, wanted, alsoKnown));
    }
    return *found;
}

} // namespace

std::span<const Behaviour> behaviours() {
    static const std::vector<Behaviour> catalogue = compileBuiltIns();
    return catalogue;
}

const Behaviour& findBehaviour(std::string_view id) {
    return findNamed(behaviours(), &Behaviour::id, id, "behaviour");
}

const Behaviour& behaviourWith(lang::Trait trait) {
    return *std::ranges::find_if(behaviours(), [trait](const Behaviour& behaviour) {
        return std::ranges::count(behaviour.traits, trait) > 0;
    });
}

std::shared_ptr<const Behaviour> compileRule(const std::string& name, const std::string& text,
                                             const Variables& variables) {
    static RecentCache<std::array<std::string, 3>, Behaviour> cache(rememberedRules);
    return cache.get({name, text, signatureOf(variables)}, [&] {
        auto rule = std::make_shared<Behaviour>(describeRule(name, text, declarationsOf(variables)));
        rule->heading = "Your rules";
        return rule;
    });
}

std::shared_ptr<const lang::CompiledText> compileText(Code code, const std::string& text,
                                                      const Variables& variables) {
    static RecentCache<std::tuple<Code, std::string, std::string>, lang::CompiledText> cache(
        rememberedConditions);
    return cache.get({code, text, signatureOf(variables)}, [&] {
        lang::Tree tree = lang::parse(text, code);
        tree.variables = declarationsOf(variables);
        return std::make_shared<lang::CompiledText>(std::move(tree));
    });
}

bool runsRule(const Group& group, std::string_view id) {
    return group.states.empty() ? !group.motion && group.behaviour == id
                                : std::ranges::count(group.states, id, &EnemyState::behaviour) > 0;
}

Variables variablesFor(const Scenario& scenario, std::string_view id, std::string_view text) {
    const auto runner =
        std::ranges::find_if(scenario.groups, [id](const Group& group) { return runsRule(group, id); });
    if (runner != scenario.groups.end()) {
        return runner->body.vars;
    }
    Variables named;
    for (const Group& group : scenario.groups) {
        std::ranges::copy_if(
            group.body.vars, std::inserter(named, named.end()),
            [text](const auto& variable) { return text.find(variable.first) != std::string_view::npos; });
    }
    return named;
}

std::shared_ptr<const Behaviour> findBehaviour(const Scenario& scenario, std::string_view id,
                                               const Group& group) {
    const auto own = scenario.rules.find(id);
    return own != scenario.rules.end() && runsRule(group, id)
               ? compileRule(own->first, own->second, group.body.vars)
               : findBehaviour(scenario, id);
}

std::shared_ptr<const Behaviour> findBehaviour(const Scenario& scenario, std::string_view id) {
    if (const auto own = scenario.rules.find(id); own != scenario.rules.end()) {
        return compileRule(own->first, own->second, variablesFor(scenario, id, own->second));
    }
    std::vector<std::string> ownNames;
    ownNames.reserve(scenario.rules.size());
    for (const auto& rule : scenario.rules) {
        ownNames.push_back(rule.first);
    }
    // A built-in lives as long as the program, so the pointer owns nothing.
    return {std::shared_ptr<void>(), &findNamed(behaviours(), &Behaviour::id, id, "behaviour", ownNames)};
}

std::vector<ParamChoice> behaviourChoices(const Scenario& scenario) {
    std::vector<ParamChoice> choices;
    const auto add = [&choices](const Behaviour& behaviour) {
        const auto last = std::find_if(choices.rbegin(), choices.rend(), [&](const ParamChoice& choice) {
            return choice.heading == behaviour.heading;
        });
        choices.insert(last == choices.rend() ? choices.end() : last.base(),
                       {behaviour.id, behaviour.label, behaviour.summary, behaviour.heading});
    };
    for (const Behaviour& behaviour : behaviours()) {
        if (!scenario.rules.contains(behaviour.id)) {
            add(behaviour);
        }
    }
    for (const auto& [name, text] : scenario.rules) {
        add(*compileRule(name, text, variablesFor(scenario, name, text)));
    }
    return choices;
}

std::vector<std::shared_ptr<const Behaviour>> behavioursOf(const Scenario& scenario, const Group& group) {
    if (group.states.empty()) {
        return {findBehaviour(scenario, group.behaviour, group)};
    }
    std::vector<std::shared_ptr<const Behaviour>> all;
    all.reserve(group.states.size());
    for (const EnemyState& state : group.states) {
        all.push_back(findBehaviour(scenario, state.behaviour, group));
    }
    return all;
}

std::vector<std::shared_ptr<const lang::CompiledText>> textsOf(const Scenario& scenario, const Group& group) {
    std::vector<std::shared_ptr<const lang::CompiledText>> texts;
    if (group.motion) {
        return texts;
    }
    std::ranges::transform(behavioursOf(scenario, group), std::back_inserter(texts), &Behaviour::rule);
    const auto add = [&](Code code, const std::string& text) {
        if (!text.empty()) {
            texts.push_back(compileText(code, text, group.body.vars));
        }
    };
    const auto addTransition = [&](const Transition& way) {
        add(Code::Condition, way.when);
        add(Code::Statements, way.action);
    };
    std::ranges::for_each(group.next, addTransition);
    for (const EnemyState& state : group.states) {
        add(Code::Statements, state.enter);
        std::ranges::for_each(state.next, addTransition);
    }
    return texts;
}

bool actsAlone(const Scenario& scenario, const Group& group) {
    return std::ranges::none_of(textsOf(scenario, group), &lang::CompiledText::needsMates) &&
           std::ranges::none_of(group.states,
                                [](const EnemyState& state) { return state.limit.has_value(); });
}

const ParamSpec& findParam(const Behaviour& behaviour, std::string_view key) {
    return findNamed<ParamSpec>(behaviour.params, &ParamSpec::key, key, "key");
}

ParamValue behaviourParam(const ParamSpec& spec, const Params& params) {
    const auto found = params.find(spec.key);
    if (found == params.end()) {
        return spec.fallback;
    }
    return std::visit([](const auto& value) { return ParamValue(value); }, found->second);
}

void setBehaviourParam(const ParamSpec& spec, Params& params, const ParamValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        params[spec.key] = *flag;
    } else if (const auto* number = std::get_if<double>(&value)) {
        params[spec.key] = *number;
    } else {
        params[spec.key] = std::get<std::string>(value);
    }
}

} // namespace chaselab::internal
