#include "scenario/groups.h"

#include "behaviours/behaviour.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <array>

namespace chaselab::internal {
namespace {

/// "blue" for "blue-2".
std::string withoutCopyNumber(const std::string& name) {
    const std::size_t dash = name.find_last_not_of("0123456789");
    const bool numbered =
        dash != std::string::npos && dash > 0 && dash + 1 < name.size() && name[dash] == '-';
    return numbered ? name.substr(0, dash) : name;
}

/// Adds `group` under a free name, in the colour that is used least.
void appendDistinct(std::vector<Group>& groups, Group group) {
    const std::string stem = withoutCopyNumber(group.name);
    for (int number = 2; std::ranges::count(groups, group.name, &Group::name) > 0; ++number) {
        group.name = stem + "-" + std::to_string(number);
    }
    group.colour = std::ranges::min(groupPalette(), {}, [&groups](std::uint32_t colour) {
        return std::ranges::count(groups, colour, &Group::colour);
    });
    groups.push_back(std::move(group));
}

void replaceGroups(Scenario& scenario, std::vector<Group> groups) {
    Scenario changed = scenario;
    changed.groups = std::move(groups);
    validate(changed);
    scenario = std::move(changed);
}

void appendToScenario(Scenario& scenario, Group group) {
    std::vector<Group> groups = scenario.groups;
    appendDistinct(groups, std::move(group));
    replaceGroups(scenario, std::move(groups));
}

} // namespace

Scenario classicScenario() {
    Scenario scenario;
    scenario.groups.front().start = {.from = Point{11, 11}, .to = Point{390, 390}, .wholePixels = true};
    return scenario;
}

std::span<const std::uint32_t> groupPalette() {
    // Okabe and Ito's set, with white for its black and without the vermilion that is close to the
    // target's red; then two lighter tints from Paul Tol's.
    static constexpr std::array<std::uint32_t, 9> colours{0x56b4e9, 0xe69f00, 0x009e73, 0xf0e442, 0xcc79a7,
                                                          0xffffff, 0x0072b2, 0xffaabb, 0x999933};
    return colours;
}

void addGroup(Scenario& scenario) {
    Group group{.name = "group-" + std::to_string(scenario.groups.size() + 1), .behaviour = "line-of-sight"};
    if (!scenario.groups.empty()) {
        // A body that suits this world.
        group.radius = scenario.groups.back().radius;
        group.speed = scenario.groups.back().speed;
    }
    appendToScenario(scenario, std::move(group));
}

void duplicateGroup(Scenario& scenario, std::size_t group) {
    appendToScenario(scenario, scenario.groups.at(group));
}

void setUpRace(Scenario& scenario, std::size_t model, std::span<const std::string> behaviours) {
    const Group& original = scenario.groups.at(model);
    std::vector<Group> racers;
    for (const std::string& id : behaviours) {
        Group racer = original;
        racer.name = racer.behaviour = findBehaviour(id).id;
        racer.hidden = false;
        racer.start.layout = original.start.layout.value_or(static_cast<int>(model));
        if (racer.behaviour != original.behaviour) {
            racer.params.clear();
        }
        appendDistinct(racers, std::move(racer));
    }
    replaceGroups(scenario, std::move(racers));
}

std::size_t groupIndex(const Scenario& scenario, std::string_view name) {
    std::vector<std::string> names;
    std::ranges::transform(scenario.groups, std::back_inserter(names), &Group::name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError("", unknownName("group", name, names));
    }
    return found - names.begin();
}

} // namespace chaselab::internal
