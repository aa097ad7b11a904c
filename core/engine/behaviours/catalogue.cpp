#include "behaviours/behaviour_texts.h"
#include "behaviours/description.h"
#include "parallel/recent_cache.h"
#include "text/places.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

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

std::shared_ptr<const Behaviour> compileRule(const std::string& name, const std::string& text) {
    static RecentCache<std::pair<std::string, std::string>, Behaviour> cache(rememberedRules);
    return cache.get({name, text}, [&] {
        auto rule = std::make_shared<Behaviour>(describeRule(name, text));
        rule->heading = "Your rules";
        return rule;
    });
}

std::shared_ptr<const lang::CompiledText> compileCondition(const std::string& text) {
    static RecentCache<std::string, lang::CompiledText> cache(rememberedConditions);
    return cache.get(text, [&] { return std::make_shared<lang::CompiledText>(lang::parseCondition(text)); });
}

std::shared_ptr<const Behaviour> findBehaviour(const Scenario& scenario, std::string_view id) {
    if (const auto own = scenario.rules.find(id); own != scenario.rules.end()) {
        return compileRule(own->first, own->second);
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
        add(*compileRule(name, text));
    }
    return choices;
}

std::vector<std::shared_ptr<const Behaviour>> behavioursOf(const Scenario& scenario, const Group& group) {
    if (group.states.empty()) {
        return {findBehaviour(scenario, group.behaviour)};
    }
    std::vector<std::shared_ptr<const Behaviour>> all;
    all.reserve(group.states.size());
    for (const EnemyState& state : group.states) {
        all.push_back(findBehaviour(scenario, state.behaviour));
    }
    return all;
}

bool actsAlone(const Scenario& scenario, const Group& group) {
    const auto needsMates = [](const Transition& way) { return compileCondition(way.when)->needsMates(); };
    return std::ranges::all_of(behavioursOf(scenario, group), &Behaviour::actsAlone) &&
           std::ranges::none_of(group.states, [&](const EnemyState& state) {
               return state.limit || std::ranges::any_of(state.next, needsMates);
           });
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
