#include "editing/enemy_copy.h"

#include "math/vec2.h"
#include "scenario/groups.h"
#include "scenario/references.h"
#include "scenario/rules.h"
#include "world/kinds.h"
#include "world/open_area.h"

#include <algorithm>
#include <functional>

namespace chaselab::internal {
namespace {

std::string numberedUntilFree(const std::string& stem,
                              const std::function<bool(const std::string&)>& isTaken) {
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = stem + "-" + std::to_string(number);
    }
    return name;
}

/// Renames what `source` has, where `scenario` means something else by the name.
void avoidNamesOf(const Scenario& scenario, Scenario& source) {
    const auto hasGroup = [](const Scenario& owner, const std::string& name) {
        return std::ranges::count(owner.groups, name, &Group::name) > 0;
    };
    for (std::size_t i = 0; i < source.groups.size(); ++i) {
        if (hasGroup(scenario, source.groups[i].name)) {
            renameGroup(source, i, numberedUntilFree(source.groups[i].name, [&](const std::string& name) {
                            return hasGroup(scenario, name) || hasGroup(source, name);
                        }));
        }
    }
    for (const auto& route : decltype(source.routes)(source.routes)) {
        if (scenario.routes.contains(route.first)) {
            renameRoute(source, route.first, numberedUntilFree(route.first, [&](const std::string& name) {
                            return scenario.routes.contains(name) || source.routes.contains(name);
                        }));
        }
    }
    for (const auto& rule : decltype(source.rules)(source.rules)) {
        const auto own = scenario.rules.find(rule.first);
        if (own != scenario.rules.end() ? own->second != rule.second
                                        : freeRuleName(scenario, rule.first) != rule.first) {
            renameRule(source, rule.first, numberedUntilFree(rule.first, [&](const std::string& name) {
                           return freeRuleName(scenario, name) != name || source.rules.contains(name);
                       }));
        }
    }
}

/// Where a place of one world goes in another.
class PlaceMover {
public:
    PlaceMover(const World& from, const Scenario& to, double radius)
        : scale_{to.world.size.x / from.size.x, to.world.size.y / from.size.y} {
        if (!to.world.walls.empty()) {
            const OpenArea area(to.world.walls, radius, to.target.position);
            floor_.reserve(area.size());
            for (std::size_t i = 0; i < area.size(); ++i) {
                floor_.push_back(area.place(i));
            }
        }
    }

    Point scaled(Point place) const { return {place.x * scale_.x, place.y * scale_.y}; }

    void move(std::vector<Point>& places) const {
        for (Point& place : places) {
            place = scaled(place);
            if (!floor_.empty()) {
                place = std::ranges::min(floor_, {},
                                         [wanted = place](Point cell) { return length(cell - wanted); });
            }
        }
    }

private:
    Point scale_;
    std::vector<Point> floor_;
};

void suitBodyTo(const World& world, Body& body) {
    std::erase_if(body.terrain, [&](const auto& speed) { return !cellNamed(world, speed.first); });
    std::erase_if(body.opens, [&](const std::string& door) { return !world.doors.contains(door); });
}

void suitGroupTo(const Scenario& scenario, const World& home, Group& group) {
    suitBodyTo(scenario.world, group.body);
    for (EnemyState& state : group.states) {
        suitBodyTo(scenario.world, state.overrides.body);
    }
    if (home.walls.empty() && !scenario.world.walls.empty() && group.navigation == Navigation::Direct &&
        !areShots(group)) {
        group.navigation = Navigation::FlowField;
    }
    // What was made to be seen from above moves up and down at will.
    group.body.flies = group.body.flies || (scenario.world.gravity > 0 && home.gravity == 0);
    const auto isFree = [&](std::uint32_t colour) {
        return std::ranges::count(scenario.groups, colour, &Group::colour) == 0;
    };
    if (const auto free = std::ranges::find_if(groupPalette(), isFree);
        !isFree(group.colour) && free != groupPalette().end()) {
        group.colour = *free;
    }
}

} // namespace

void addEnemiesOf(Scenario& scenario, Scenario source) {
    source.end = {};
    source.target.target.reset();
    source.target.motion = {};
    for (auto& door : source.world.doors) {
        door.second.openWhen.clear();
    }
    for (std::size_t i = source.groups.size(); i-- > 0 && source.groups.size() > 1;) {
        if (const Group& group = source.groups[i];
            group.motion || (group.spawn && group.spawn->from == "target")) {
            removeGroup(source, i);
        }
    }
    avoidNamesOf(scenario, source);
    double widest = 0;
    for (const Group& group : source.groups) {
        widest = std::max(widest, group.radius);
    }
    const PlaceMover mover(source.world, scenario, widest);
    changeIfValid(scenario, [&](Scenario& changed) {
        changed.rules.merge(source.rules);
        for (auto& [name, route] : source.routes) {
            mover.move(route.points);
            changed.routes[name] = route;
        }
        for (Group& group : source.groups) {
            mover.move(group.start.positions);
            for (std::optional<Point>* corner : {&group.start.from, &group.start.to}) {
                *corner = corner->has_value() ? std::optional(mover.scaled(corner->value_or(Point{})))
                                              : std::nullopt;
            }
            suitGroupTo(changed, source.world, group);
            changed.groups.push_back(group);
        }
    });
}

} // namespace chaselab::internal
