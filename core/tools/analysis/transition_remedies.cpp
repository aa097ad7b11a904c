#include "analysis/checks/roles.h"
#include "analysis/remedies.h"
#include "scenario/overrides.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

void addDeadStateRemedies(RemedyList& list, const std::vector<StateExit>& exits, const Group& group) {
    const auto at = [&](std::size_t one) -> const Transition& {
        return *transitionNumbered(group, exits[one].state, exits[one].exit);
    };
    if (exits.size() == 2 && exits[1].exit < exits[0].exit) {
        Remedy swap{.description = "Swap " + inQuotes(at(0).when) + " with " + inQuotes(at(1).when) +
                                   ", so that it is tried first"};
        for (const std::size_t one : {0, 1}) {
            swap.settings.push_back({list.pathOf(exits[one], "when"), at(1 - one).when});
            swap.settings.push_back({list.pathOf(exits[one], "to"), at(1 - one).to});
            if (at(0).action != at(1).action) {
                swap.settings.push_back({list.pathOf(exits[one], "do"), at(1 - one).action});
            }
        }
        list.offer(std::move(swap));
    }
    if (exits.size() == 1 && !group.sight) {
        list.add({{"sight", true}});
    }
    if (!exits.empty()) {
        list.scaleNumbers(exits[0], 8);
        list.scaleNumbers(exits[0], 1.0 / 8);
    }
}

void addFlickerRemedies(RemedyList& list, std::span<const StateExit> exits, const Group& group) {
    for (const StateExit way : exits) {
        if (trimmed(conditionOf(group, way)) == "not target.visible") {
            list.reword(way, "target.unseen_for > 1");
        }
        for (const StateExit other : exits) {
            list.lengthenLeash(way, other);
        }
    }
    // Raising one number sets two thresholds apart without bringing the chaser any nearer than it was meant
    // to be.
    for (const double factor : {8.0, 1.0 / 256}) {
        for (const StateExit way : exits) {
            list.scaleNumbers(way, factor);
        }
    }
    for (const StateExit way : exits) {
        const std::string& when = conditionOf(group, way);
        const bool needsBrackets =
            when.find(" or ") != std::string::npos || when.find('?') != std::string::npos;
        list.reword(way, (needsBrackets ? '(' + when + ')' : when) + " and state_time > 0.5");
    }
}

} // namespace

void addTransitionRemedies(RemedyList& list, const Finding& finding, const Group& group) {
    if (finding.kind == FindingKind::DeadState) {
        addDeadStateRemedies(list, finding.exits, group);
    } else {
        addFlickerRemedies(
            list, std::span(finding.exits).first(std::min<std::size_t>(finding.exits.size(), 4)), group);
    }
}

} // namespace chaselab::internal
