#include "editing/players.h"

#include "math/vec2.h"
#include "scenario/groups.h"
#include "scenario/references.h"
#include "world/open_area.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Towards the middle of the world, and further off for each later player.
Point placeOfPlayer(const Scenario& scenario, int number) {
    const Target& target = scenario.target;
    const double side = target.position.x < scenario.world.size.x / 2 ? 1 : -1;
    const Point wanted = target.position + Point{side * 4 * target.radius * (number - 1), 0};
    if (scenario.world.walls.empty()) {
        return {std::clamp(wanted.x, 0.0, scenario.world.size.x), wanted.y};
    }
    const OpenArea area(scenario.world.walls, target.radius, target.position);
    Point nearest = target.position;
    for (std::size_t i = 0; i < area.size(); ++i) {
        nearest = length(area.place(i) - wanted) < length(nearest - wanted) ? area.place(i) : nearest;
    }
    return nearest;
}

void alsoChase(std::optional<GroupTarget>& chased, const std::string& name) {
    GroupTarget both = chased.value_or(GroupTarget{"target"});
    if (both.group == "target" || std::ranges::count(both.others, "target") > 0) {
        both.others.push_back(name);
        chased = both;
    }
}

} // namespace

void addPlayer(Scenario& scenario) {
    int number = 2;
    const auto name = [&number] { return "player-" + std::to_string(number); };
    while (std::ranges::count(scenario.groups, name(), &Group::name) > 0) {
        ++number;
    }
    changeIfValid(scenario, [&](Scenario& changed) {
        addGroup(changed);
        changed.groups.back().motion = Motion{.speed = changed.target.motion.speed};
        for (Group& group : changed.groups) {
            if (group.motion || (group.spawn && group.spawn->from == "target")) {
                continue; // It is on the players' side.
            }
            alsoChase(group.target, name());
            for (EnemyState& state : group.states) {
                if (state.overrides.target) {
                    alsoChase(state.overrides.target, name());
                }
            }
        }
        Group& player = changed.groups.back();
        player.name = name();
        player.count = 1;
        player.radius = changed.target.radius;
        player.start.positions = {placeOfPlayer(changed, number)};
        player.body = changed.target.body;
        player.target = changed.target.target;
    });
}

} // namespace chaselab::internal
