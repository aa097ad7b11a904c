#include "scenario/texts.h"

#include "behaviours/behaviour.h"
#include "lang/rerolled_waits.h"
#include "scenario/conditions.h"
#include "scenario/groups.h"
#include "scenario/overrides.h"
#include "text/places.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

void checkMentions(const Scenario& scenario, const Group* group, const std::string& text) {
    for (const Mention& mention : mentionsIn(text)) {
        const std::string& name = mention.name;
        if (mention.what == Named::Door && !scenario.world.doors.contains(name)) {
            std::vector<std::string> doors;
            std::ranges::transform(scenario.world.doors, std::back_inserter(doors),
                                   [](const auto& door) { return door.first; });
            throw lang::RuleError(mention.span, doors.empty() ? "unknown door " + inQuotes(name) +
                                                                    ": the world has no doors"
                                                              : unknownName("door", name, doors));
        }
        if (mention.what != Named::Group) {
            continue;
        }
        if (const std::vector<std::string> groups = groupNames(scenario);
            std::ranges::count(groups, name) == 0) {
            throw lang::RuleError(mention.span, unknownName("group", name, groups));
        }
        if (name == "target" && mention.function == "fire") {
            throw lang::RuleError(mention.span,
                                  "the target cannot be fired; name a group of shots here, as in "
                                  "fire(\"shots\", target.position - me.position)");
        }
        if (scenario.race == RaceLayout::Split && group != nullptr && name != group->name &&
            name != "target") {
            throw lang::RuleError(mention.span, "in split panes no group meets another, so " +
                                                    inQuotes(group->name) + " cannot use " + inQuotes(name) +
                                                    "; make the race overlaid");
        }
    }
}

template <class Check>
void checkRuleText(const std::string& place, const Check& check) {
    const EnteredPlace entered(place);
    try {
        check();
    } catch (const lang::RuleError& error) {
        throw InputError(place, inWords(error));
    }
}

/// In one tick a body may take a transition, enter a state and run that state's rule.
void checkCommandCount(const Scenario& scenario, std::size_t index) {
    const Group& group = scenario.groups[index];
    const auto commandsOf = [&group](const std::string& action) {
        return action.empty()
                   ? 0
                   : compileText(Code::Statements, action, group.body.vars)->general().commands.size();
    };
    std::map<std::string, std::size_t> mostOnTheWay;
    for (std::size_t state = 0; state < group.states.size(); ++state) {
        for (const Transition& way : transitionsFrom(group, state)) {
            mostOnTheWay[way.to] = std::max(mostOnTheWay[way.to], commandsOf(way.action));
        }
    }
    for (std::size_t i = 0; i < group.states.size(); ++i) {
        const EnemyState& state = group.states[i];
        const std::size_t count = mostOnTheWay[state.name] + commandsOf(state.enter) +
                                  findBehaviour(scenario, state.behaviour)->rule->general().commands.size();
        if (count > lang::mostCommands) {
            throw InputError(statePrefix(index, i) + "enter",
                             "with the state's rule and a transition into it, " + std::to_string(count) +
                                 " commands are past the limit of 256 from one body in a tick");
        }
    }
}

} // namespace

std::string inWords(const lang::RuleError& error) {
    return "line " + std::to_string(error.span().line) + ", column " + std::to_string(error.span().column) +
           ": " + error.cause();
}

void checkText(const Scenario& scenario, const TextPlace& place, const std::string& text) {
    compileText(place.code, text, place.group != nullptr ? place.group->body.vars : Variables());
    checkMentions(scenario, place.group, text);
    if (place.group != nullptr) {
        std::vector<std::string> states;
        std::ranges::transform(place.group->states, std::back_inserter(states), &EnemyState::name);
        if (const std::optional<lang::RuleError> mistake = unknownStateIn(text, states)) {
            throw lang::RuleError(*mistake);
        }
    }
}

void checkRule(const Scenario& scenario, const std::string& name, const std::string& text) {
    compileRule(name, text, variablesFor(scenario, name, text));
    for (const Group& group : scenario.groups) {
        if (!runsRule(group, name)) {
            continue;
        }
        try {
            compileRule(name, text, group.body.vars);
        } catch (const lang::RuleError& error) {
            throw lang::RuleError(error.span(),
                                  "in the group " + inQuotes(group.name) + ", " + error.cause());
        }
        checkMentions(scenario, &group, text);
    }
}

void checkTexts(const Scenario& scenario) {
    for (const auto& rule : scenario.rules) {
        checkRuleText("rules." + rule.first, [&] { checkRule(scenario, rule.first, rule.second); });
    }
    forEachText(scenario, [&](const TextPlace& place, const std::string& text) {
        checkRuleText(place.path, [&] { checkText(scenario, place, text); });
    });
    for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
        checkCommandCount(scenario, group);
    }
}

std::vector<std::string> groupsFiredBy(const Scenario& scenario, const Group& group) {
    std::vector<std::string> fired;
    for (const auto& text : textsOf(scenario, group)) {
        for (const lang::NativeCall& call : text->general().calls) {
            if (call.native == lang::Native::Fire && std::ranges::count(fired, call.text) == 0) {
                fired.push_back(call.text);
            }
        }
    }
    return fired;
}

bool isFired(const Scenario& scenario, const std::string& group) {
    return std::ranges::any_of(scenario.groups, [&](const Group& other) {
        return std::ranges::count(groupsFiredBy(scenario, other), group) > 0;
    });
}

std::vector<std::string> rerolledWaits(const Scenario& scenario) {
    std::vector<std::string> warnings;
    const auto look = [&warnings](const std::string& place, const lang::CompiledText& text) {
        if (const std::optional<lang::RuleError> wait = lang::rerolledWaitIn(text.tree())) {
            warnings.push_back(place + ": " + inWords(*wait));
        }
    };
    for (const auto& rule : scenario.rules) {
        look("rules." + rule.first, *findBehaviour(scenario, rule.first)->rule);
    }
    forEachText(scenario, [&](const TextPlace& place, const std::string& text) {
        if (place.code == Code::Condition) {
            look(place.path, *compileText(place.code, text, place.group->body.vars));
        }
    });
    return warnings;
}

} // namespace chaselab::internal
