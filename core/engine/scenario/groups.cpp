#include "scenario/groups.h"

#include "behaviours/behaviour.h"
#include "scenario/references.h"
#include "scenario/state_colours.h"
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
    group.colour = std::ranges::min(groupPalette(), {}, [&](std::uint32_t colour) {
        // Its first state shows the group's colour, which must not pass for another state's.
        const bool isTaken = std::ranges::any_of(group.states, [colour](const EnemyState& state) {
            return state.colour && looksAlike(*state.colour, colour);
        });
        return std::pair(isTaken, std::ranges::count(groups, colour, &Group::colour));
    });
    groups.push_back(std::move(group));
}

void appendToScenario(Scenario& scenario, const Group& group) {
    changeIfValid(scenario, [&group](Scenario& changed) {
        appendDistinct(changed.groups, group);
        Group& added = changed.groups.back();
        redirectGroup(added, group.name, added.name);
    });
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
    appendToScenario(scenario, group);
}

void duplicateGroup(Scenario& scenario, std::size_t group) {
    appendToScenario(scenario, scenario.groups.at(group));
}

std::vector<Group> groupsNeededBy(const Scenario& scenario, std::size_t model) {
    std::vector<Group> needed{scenario.groups.at(model)};
    for (std::size_t i = 0; i < needed.size(); ++i) {
        std::vector<std::string> names = preyOf(needed[i]);
        for (const auto& text : textsOf(scenario, needed[i])) {
            for (const lang::NativeCall& call : text->general().calls) {
                using enum lang::Native;
                names.push_back(call.native == Fire || call.native == NearestOf || call.native == CountNear
                                    ? call.text
                                    : "");
            }
        }
        names.push_back(needed[i].spawn.value_or(Spawn{}).from);
        for (const std::string& name : names) {
            if (!name.empty() && name != "target" && std::ranges::count(needed, name, &Group::name) == 0) {
                needed.push_back(scenario.groups[groupIndex(scenario, name)]);
            }
        }
    }
    needed.erase(needed.begin());
    return needed;
}

void setUpRace(Scenario& scenario, std::size_t model, std::span<const std::string> behaviours) {
    const Group& original = scenario.groups.at(model);
    std::vector<Group> groups = groupsNeededBy(scenario, model);
    const auto others = std::ssize(groups);
    for (const std::string& id : behaviours) {
        Group racer = original;
        racer.name = racer.behaviour = findBehaviour(scenario, id)->id;
        racer.hidden = false;
        racer.states.clear();
        racer.next.clear();
        racer.motion.reset();
        racer.start.layout = original.start.layout.value_or(static_cast<int>(model));
        if (racer.behaviour != original.behaviour) {
            racer.params.clear();
        }
        appendDistinct(groups, std::move(racer));
    }
    std::rotate(groups.begin(), groups.begin() + others, groups.end());
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (std::optional<Spawn>& spawn = groups[i].spawn; spawn && spawn->from == original.name) {
            spawn->inState.clear();
        }
        redirectGroup(groups[i], original.name, groups[i < behaviours.size() ? i : 0].name);
    }
    changeIfValid(scenario, [&groups](Scenario& changed) { changed.groups = groups; });
}

bool isEncounter(const Scenario& scenario) {
    return std::ranges::any_of(scenario.groups,
                               [](const Group& group) { return group.spawn || group.target; });
}

bool areShots(const Group& group) {
    return group.onWall == OnWall::Expire || (group.lifetime && group.onCatch == OnCatch::Expire);
}

bool fliesOn(const Group& group) {
    return group.onCatch == OnCatch::Expire && (group.lifetime || (group.spawn && !group.sight)) &&
           group.navigation == Navigation::Direct && group.crowd == Crowd::None;
}

bool isFight(const Scenario& scenario) {
    const auto fights = [](const Body& body) {
        return body.health || !body.healthFormula.empty() || body.damage > 0 || body.knockback > 0;
    };
    return fights(scenario.target.body) || std::ranges::any_of(scenario.groups, [&](const Group& group) {
               return fights(group.body) || std::ranges::any_of(group.states, [&](const EnemyState& state) {
                          return fights(state.overrides.body);
                      });
           });
}

std::vector<std::string> groupNames(const Scenario& scenario) {
    std::vector<std::string> names;
    std::ranges::transform(scenario.groups, std::back_inserter(names), &Group::name);
    names.emplace_back("target");
    return names;
}

std::vector<std::string> preyOf(const Group& group) {
    std::vector<std::string> names;
    const auto add = [&names](const std::optional<GroupTarget>& prey) {
        if (prey && !prey->group.empty()) {
            names.push_back(prey->group);
            names.insert(names.end(), prey->others.begin(), prey->others.end());
        }
    };
    add(group.target);
    for (const EnemyState& state : group.states) {
        add(state.overrides.target);
    }
    return names;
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
