#include "states/state_editing.h"

#include "behaviours/behaviour.h"
#include "scenario/names.h"
#include "scenario/overrides.h"
#include "scenario/references.h"
#include "text/words.h"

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
        owner = settingsIn(owner, state);
    }
    removeState(scenario, group, state);
}

void makeFirstState(Group& group, std::size_t state) {
    moveItem(group.states, state, 0);
}

void addTransition(Group& group, std::size_t from, std::size_t to) {
    std::vector<Transition>& next = arrowsFrom(group, from);
    const std::vector<std::string> likely =
        from < group.states.size()
            ? likelyConditions(group, group.states[from], group.states.at(to))
            : std::vector<std::string>{"me.hurt > 0", "me.health < me.max_health * 50 / 100",
                                       "me.health <= 0"};
    const auto unused = std::ranges::find_if(likely, [&next](const std::string& when) {
        return std::ranges::count(next, when, &Transition::when) == 0;
    });
    next.push_back({unused != likely.end() ? *unused : likely.back(), group.states.at(to).name});
}

void moveTransition(std::vector<Transition>& transitions, std::size_t from, std::size_t to) {
    moveItem(transitions, from, to);
}

void addVariable(Group& group, const std::string& name, const Variables::mapped_type& value) {
    checkVariableName(name);
    if (!group.body.vars.emplace(name, value).second) {
        throw InputError("", "the name " + inQuotes(name) + " is already taken");
    }
}

std::vector<OverrideOffer> overrideOffers(const Scenario& scenario, std::size_t group, std::size_t state) {
    Group settings = overridableSettingsIn(scenario.groups.at(group), state);
    settings.name = scenario.groups[group].name;
    const std::span<const Field<Group>> fields = overridableFields();
    std::vector<OverrideOffer> offers;
    std::ptrdiff_t forFights = 0;
    for (const Parameter& parameter : stateParameters(scenario, group, state)) {
        const ParamSpec& spec = *parameter.spec;
        const auto field =
            std::ranges::find(fields, statePrefix(group, state) + spec.key == parameter.path ? spec.key : "",
                              [](const Field<Group>& each) { return each.spec.key; });
        if (field == fields.end()) {
            if (spec.key.starts_with("terrain.") && spec.key != "terrain.floor" &&
                !scenario.world.walls.empty()) {
                offers.push_back({parameter, spec.fallback});
            }
        } else if (parameter.isUsed || field->hasEffect(scenario, settings)) {
            const ParamValue now = field->get(settings);
            const bool* flag = std::get_if<bool>(&now);
            offers.insert(field->spec.section == ParamSection::Fight ? offers.begin() + forFights++
                                                                     : offers.end(),
                          {parameter, flag != nullptr       ? ParamValue(!*flag)
                                      : now == ParamValue() ? spec.fallback
                                                            : now});
        }
    }
    return offers;
}

} // namespace chaselab::internal
