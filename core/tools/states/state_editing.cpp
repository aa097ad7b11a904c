#include "states/state_editing.h"

#include "behaviours/behaviour.h"
#include "scenario/references.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

template <class Item>
void moveItem(std::vector<Item>& items, std::size_t from, std::size_t to) {
    Item item = std::move(items.at(from));
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(from));
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(std::min(to, items.size())), std::move(item));
}

/// The two distances lie apart, so that a first pair of arrows does not flicker.
std::vector<std::string> likelyConditions(const Group& group, const EnemyState& from, const EnemyState& to) {
    std::vector<std::string> conditions;
    if (from.behaviour == "return") {
        conditions.emplace_back("arrived");
    }
    if (std::ranges::count(to.next, from.name, &Transition::to) > 0 || &to == group.states.data()) {
        conditions.emplace_back(group.sight ? "target.unseen_for > 2" : "target.distance > 150");
    } else if (&from == group.states.data()) {
        conditions.emplace_back(group.sight ? "target.visible" : "target.distance < 100");
    }
    conditions.emplace_back("state_time > 2");
    return conditions;
}

} // namespace

void addState(Scenario& scenario, std::size_t group) {
    Group& owner = scenario.groups.at(group);
    if (owner.states.empty()) {
        const bool chases = findBehaviour(scenario, owner.behaviour)->seeksContact;
        owner.states.push_back({.name = chases ? "chase" : owner.behaviour,
                                .behaviour = owner.behaviour,
                                .params = std::exchange(owner.params, {}),
                                .route = std::exchange(owner.route, {})});
        owner.behaviour = Group().behaviour;
    }
    EnemyState state;
    std::size_t number = owner.states.size();
    do {
        state.name = "state-" + std::to_string(++number);
    } while (std::ranges::count(owner.states, state.name, &EnemyState::name) > 0);
    owner.states.push_back(std::move(state));
}

void retireState(Scenario& scenario, std::size_t group, std::size_t state, std::optional<std::size_t> heir) {
    Group& owner = scenario.groups.at(group);
    const EnemyState retired = owner.states.at(state);
    if (heir) {
        // An arrow from the heir to itself would only keep starting it afresh.
        std::erase_if(owner.states.at(*heir).next,
                      [&retired](const Transition& way) { return way.to == retired.name; });
        redirectState(scenario, group, retired.name, owner.states[*heir].name);
    } else if (owner.states.size() == 1) {
        owner.speed = retired.speed.value_or(owner.speed);
        owner.turnRate = retired.turnRate ? retired.turnRate : owner.turnRate;
        owner.acceleration = retired.acceleration ? retired.acceleration : owner.acceleration;
    }
    removeState(scenario, group, state);
}

void makeFirstState(Group& group, std::size_t state) {
    moveItem(group.states, state, 0);
}

void addTransition(Group& group, std::size_t from, std::size_t to) {
    EnemyState& state = group.states.at(from);
    const std::vector<std::string> likely = likelyConditions(group, state, group.states.at(to));
    const auto unused = std::ranges::find_if(likely, [&state](const std::string& when) {
        return std::ranges::count(state.next, when, &Transition::when) == 0;
    });
    state.next.push_back({unused != likely.end() ? *unused : likely.back(), group.states[to].name});
}

void moveTransition(EnemyState& state, std::size_t from, std::size_t to) {
    moveItem(state.next, from, to);
}

} // namespace chaselab::internal
