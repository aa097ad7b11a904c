#include "analysis/batch.h"

#include "target/skills.h"

#include <algorithm>

namespace chaselab::internal {

bool chasersAreIndependent(const Scenario& scenario, std::size_t group) {
    const Group& settings = scenario.groups[group];
    const bool sharesPlanningBudget =
        settings.navigation == Navigation::AStar && !scenario.world.walls.empty();
    return actsAlone(scenario, settings) && settings.crowd == Crowd::None && !settings.sight &&
           !sharesPlanningBudget && !reactsToChasers(scenario.target.motion);
}

std::vector<std::size_t> groupsThatSway(const Scenario& scenario, std::size_t group) {
    const auto jostles = [](const Group& settings) { return settings.crowd != Crowd::None; };
    const auto followsOthers = [&scenario](const Group& settings) {
        return std::ranges::any_of(behavioursOf(scenario, settings), &Behaviour::needsWalls);
    };
    const std::vector<Group>& all = scenario.groups;
    // A fix may put the group into the crowd, so the crowd always counts.
    const bool needsAll =
        reactsToChasers(scenario.target.motion) || followsOthers(all[group]) ||
        std::ranges::any_of(all, [&](const Group& other) { return jostles(other) && followsOthers(other); });
    std::vector<std::size_t> groups;
    for (std::size_t other = 0; other < all.size(); ++other) {
        if (other == group || (scenario.race != RaceLayout::Split && (needsAll || jostles(all[other])))) {
            groups.push_back(other);
        }
    }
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
