#include "scenario/rules.h"

#include "behaviours/behaviour.h"
#include "scenario/references.h"
#include "scenario/texts.h"
#include "text/encoding.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

bool isBuiltInId(std::string_view name) {
    return std::ranges::count(behaviours(), name, &Behaviour::id) > 0;
}

/// The values that still mean something to `behaviour`, brought into range.
Params paramsThatSuit(const Behaviour& behaviour, const Params& old) {
    Params kept;
    for (const ParamSpec& spec : behaviour.params) {
        const ParamValue value = behaviourParam(spec, old);
        if (!old.contains(spec.key) || value.index() != spec.fallback.index()) {
            continue;
        }
        const auto* choice = std::get_if<std::string>(&value);
        if (const auto* number = std::get_if<double>(&value)) {
            kept[spec.key] = std::clamp(*number, spec.range.min, spec.range.max);
        } else if (choice == nullptr || std::ranges::count(spec.choices, *choice, &ParamChoice::id) > 0) {
            setBehaviourParam(spec, kept, value);
        }
    }
    return kept;
}

void handOverUsers(Scenario& scenario, const std::string& from, const Behaviour& to) {
    forEachGroupAndState(scenario, [&](auto& user) {
        if (user.behaviour == from) {
            user.behaviour = to.id;
            user.params = paramsThatSuit(to, user.params);
        }
    });
}

} // namespace

std::string_view starterRule() {
    return "param lead = 0.5 in 0..2 s  # How far ahead of the target it aims.\n"
           "let aim = target.position + target.velocity * lead\n"
           "return go_to(aim)\n";
}

std::string freeRuleName(const Scenario& scenario, std::string_view stem) {
    std::string name(stem);
    for (int number = 2; scenario.rules.contains(name) || isBuiltInId(name); ++number) {
        name = std::string(stem) + "-" + std::to_string(number);
    }
    return name;
}

void setRule(Scenario& scenario, const std::string& name, const std::string& text) {
    checkRule(scenario, name, text);
    const std::shared_ptr<const Behaviour> rule = compileRule(name, text, variablesFor(scenario, name, text));
    changeIfValid(scenario, [&](Scenario& changed) {
        changed.rules[name] = text;
        changed.drafts.erase(name);
        handOverUsers(changed, name, *rule);
    });
}

void renameRule(Scenario& scenario, const std::string& from, const std::string& to) {
    if (to == from) {
        return;
    }
    if (freeRuleName(scenario, to) != to) {
        throw InputError("", "the name " + inQuotes(to) + " is already taken");
    }
    changeIfValid(scenario, [&](Scenario& changed) {
        for (auto* texts : {&changed.rules, &changed.drafts}) {
            if (auto entry = texts->extract(from)) {
                (*texts)[to] = std::move(entry.mapped());
            }
        }
        forEachGroupAndState(
            changed, [&](auto& user) { user.behaviour = user.behaviour == from ? to : user.behaviour; });
    });
}

void removeRule(Scenario& scenario, const std::string& name) {
    changeIfValid(scenario, [&](Scenario& changed) {
        changed.rules.erase(name);
        changed.drafts.erase(name);
        handOverUsers(
            changed, name,
            *findBehaviour(changed, isBuiltInId(name) ? name : behaviourWith(lang::Trait::Plain).id));
    });
}

} // namespace chaselab::internal
