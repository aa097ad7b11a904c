#include "analysis/batch.h"

#include "target/skills.h"

#include <algorithm>

namespace chaselab::internal {

namespace {

/// True if what `other` does can change what `group` does.
bool sways(const Scenario& scenario, const Group& other, const Group& group) {
    const bool followsOthers = std::ranges::any_of(behavioursOf(scenario, group), &Behaviour::needsWalls);
    const bool isPreyedOn =
        other.target && other.target->group == group.name && group.onCaught != OnCaught::Continue;
    // A fix may put the group into the crowd, so the crowd always counts.
    // A recording replays only with all of its groups, and any group may move a door.
    return !scenario.log.empty() || !scenario.world.doors.empty() || namesGroup(group, other) || isPreyedOn ||
           (scenario.race != RaceLayout::Split &&
            (reactsToChasers(scenario.target.motion) || followsOthers || other.crowd != Crowd::None));
}

} // namespace

bool namesGroup(const Group& group, const Group& other) {
    return (group.target && group.target->group == other.name) ||
           (group.spawn && group.spawn->from == other.name);
}

bool chasersAreIndependent(const Scenario& scenario, std::size_t group) {
    const Group& settings = scenario.groups[group];
    // A field leads only to the target. Routes to anywhere share one budget.
    const bool plansRoutes =
        settings.navigation != Navigation::Direct &&
        (!std::ranges::all_of(behavioursOf(scenario, settings), &Behaviour::seeksContact) ||
         (settings.navigation == Navigation::AStar && !scenario.world.walls.empty()));
    return scenario.log.empty() && scenario.world.doors.empty() && actsAlone(scenario, settings) &&
           settings.crowd == Crowd::None && !settings.sight && !plansRoutes &&
           !reactsToChasers(scenario.target.motion) && !settings.spawn && !settings.target &&
           std::ranges::none_of(scenario.groups,
                                [&](const Group& other) { return namesGroup(other, settings); });
}

bool groupReads(const Scenario& scenario, const Group& group, lang::Input input) {
    return std::ranges::any_of(textsOf(scenario, group),
                               [input](const auto& text) { return text->general().uses(input); });
}

std::vector<std::size_t> groupsThatSway(const Scenario& scenario, std::size_t group) {
    std::vector<std::size_t> groups{group};
    for (std::size_t known = 0; known < groups.size(); ++known) {
        for (std::size_t other = 0; other < scenario.groups.size(); ++other) {
            if (std::ranges::count(groups, other) == 0 &&
                sways(scenario, scenario.groups[other], scenario.groups[groups[known]])) {
                groups.push_back(other);
            }
        }
    }
    std::ranges::sort(groups);
    return groups;
}

Scenario withOnlyGroups(Scenario scenario, std::span<const std::size_t> groups) {
    std::vector<Group> kept;
    for (const std::size_t group : groups) {
        Start& start = kept.emplace_back(std::move(scenario.groups[group])).start;
        start.layout = start.layout.value_or(static_cast<int>(group));
    }
    scenario.groups = std::move(kept);
    return scenario;
}

} // namespace chaselab::internal
