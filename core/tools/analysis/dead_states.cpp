#include "analysis/dead_states.h"

#include "analysis/checks/roles.h"
#include "analysis/exit_logic.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

Symptom blockedWay(const Scenario& scenario, const Group& group, std::size_t state, StateExit way) {
    const EnemyState& from = group.states[way.state];
    const ExitVerdict verdict = judgeExits(scenario, group, way.state, TargetIs::Anywhere)[way.exit];
    const std::string when = inQuotes(from.next[way.exit].when);
    Symptom symptom{.message = "in " + inQuotes(from.name) + ", ", .state = state, .exits = {way}};
    if (verdict.canHold) {
        symptom.message += inQuotes(from.next[verdict.rival].when) + " is always taken before " + when;
        symptom.exits.push_back({way.state, verdict.rival});
    } else {
        symptom.message += when + " is never true with these settings";
    }
    return symptom;
}

} // namespace

std::vector<Symptom> findDeadStates(const Scenario& scenario, const Group& group, std::uint64_t entered) {
    const std::vector<bool> reached = reachableStates(scenario, group, TargetIs::Anywhere);
    std::vector<Symptom> found;
    for (std::size_t state = 0; state < group.states.size(); ++state) {
        if (!reached[state] && (entered >> state & 1U) != 0) {
            return found; // A target that was put on a chaser can do what the settings rule out.
        }
    }
    std::optional<std::size_t> firstDead;
    for (std::size_t state = 0; state < group.states.size(); ++state) {
        if (reached[state]) {
            continue;
        }
        firstDead = firstDead.value_or(state);
        const std::vector<StateExit> ways = waysInto(group, state);
        const auto way = std::ranges::find_if(ways, [&](StateExit each) { return reached[each.state]; });
        if (way != ways.end()) {
            found.push_back(blockedWay(scenario, group, state, *way));
        } else if (ways.empty()) {
            found.push_back({.message = "no transition leads to it", .state = state});
        }
    }
    if (found.empty() && firstDead) {
        found.push_back(
            {.message = "only states that it cannot enter either lead to it", .state = firstDead});
    }
    for (Symptom& symptom : found) {
        symptom.kind = FindingKind::DeadState;
        symptom.message = "can never enter " + inQuotes(group.states[symptom.state.value_or(0)].name) + ": " +
                          symptom.message;
    }
    return found;
}

} // namespace chaselab::internal
