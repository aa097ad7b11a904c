#include "analysis/remedies.h"

#include "scenario/conditions.h"
#include "scenario/fields.h"
#include "scenario/overrides.h"
#include "text/words.h"

namespace chaselab::internal {

std::vector<Remedy> transitionRemedies(const Finding& finding, const Scenario& scenario) {
    const Group& group = scenario.groups[finding.chaser.group];
    const auto transitionAt = [&](StateExit way) -> const Transition& {
        return *transitionNumbered(group, way.state, way.exit);
    };
    const auto pathOf = [&](StateExit way, const std::string& key) {
        const std::size_t own = group.states[way.state].next.size();
        return (way.exit < own ? statePrefix(finding.chaser.group, way.state)
                               : groupPrefix(finding.chaser.group)) +
               "next." + std::to_string(way.exit < own ? way.exit : way.exit - own) + "." + key;
    };
    const std::vector<StateExit>& exits = finding.exits;
    const bool isDead = finding.kind == FindingKind::DeadState;
    std::vector<Remedy> remedies;
    if (isDead && exits.size() == 2 && exits[1].exit < exits[0].exit) {
        Remedy& swap = remedies.emplace_back(
            Remedy{.description = "Swap " + inQuotes(transitionAt(exits[0]).when) + " with " +
                                  inQuotes(transitionAt(exits[1]).when) + ", so that it is tried first"});
        for (const std::size_t one : {0, 1}) {
            swap.settings.push_back({pathOf(exits[one], "when"), transitionAt(exits[1 - one]).when});
            swap.settings.push_back({pathOf(exits[one], "to"), transitionAt(exits[1 - one]).to});
            if (transitionAt(exits[0]).action != transitionAt(exits[1]).action) {
                swap.settings.push_back({pathOf(exits[one], "do"), transitionAt(exits[1 - one]).action});
            }
        }
    }
    if (isDead && exits.size() == 1 && !group.sight) {
        remedies.push_back({{{groupPrefix(finding.chaser.group) + "sight", true}}});
    }
    // Raising one number sets two thresholds apart without bringing the chaser any nearer than it was meant
    // to be.
    for (const double factor : {8.0, 1.0 / 8}) {
        for (const StateExit way :
             std::span(exits).first(std::min<std::size_t>(exits.size(), isDead ? 1 : 4))) {
            const std::vector<double> numbers = numbersIn(transitionAt(way).when);
            for (std::size_t i = 0; i < std::min<std::size_t>(numbers.size(), 4); ++i) {
                // What a number that is not positive was meant to be is anyone's guess.
                if (numbers[i] > 0) {
                    remedies.push_back({.dial = pathOf(way, "numbers." + std::to_string(i)),
                                        .furthest = std::min(factor * numbers[i], 1e9)});
                }
            }
        }
    }
    for (const StateExit way : isDead ? std::vector<StateExit>() : exits) {
        const std::string& when = transitionAt(way).when;
        const bool needsBrackets =
            when.find(" or ") != std::string::npos || when.find('?') != std::string::npos;
        const Remedy wait{
            {{pathOf(way, "when"), (needsBrackets ? '(' + when + ')' : when) + " and state_time > 0.5"}}};
        if (trimmed(when) == "not target.visible") {
            remedies.insert(remedies.begin(),
                            {{{pathOf(way, "when"), std::string("target.unseen_for > 1")}}});
        }
        remedies.push_back(wait);
    }
    return remedies;
}

} // namespace chaselab::internal
