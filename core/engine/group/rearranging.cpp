#include "group/rearranging.h"

#include "group/chaser_life.h"
#include "group/start_places.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

struct OwnStart {
    Point place;
    std::optional<double> facing;

    /// A random place is rounded when it is listed.
    bool operator==(const OwnStart& other) const {
        return length(place - other.place) < 0.01 && facing == other.facing;
    }
};

std::vector<OwnStart> ownStartsOf(const Scenario& scenario, std::size_t group, const GroupSetting& now) {
    const GroupSetting setting{scenario, group, now.terrain, now.navGrids};
    const StartPlaces places(setting);
    std::vector<OwnStart> starts(scenario.groups[group].count);
    for (std::size_t i = 0; i < starts.size(); ++i) {
        starts[i] = {places.of(i), startFacing(scenario.groups[group].start, i)};
    }
    return starts;
}

void swapWithLastChaser(GroupState& state, std::size_t chaser) {
    const auto swapIn = [chaser](auto& column) {
        if (!column.empty()) {
            std::swap(column[chaser], column.back());
        }
    };
    Chasers::forEachColumn(state.chasers, swapIn);
    swapIn(state.chasers.routes);
}

} // namespace

bool rearrangeGroup(GroupState& state, const Scenario& old, std::size_t oldIndex, const GroupSetting& setting,
                    const Executor& executor) {
    const Group& group = setting.group();
    Group unmoved = old.groups[oldIndex];
    const Start oldStart = std::exchange(unmoved.start, group.start);
    if (oldStart == group.start || group.motion || state.isDriven ||
        group.spawn.has_value() != state.spawns) {
        return false;
    }
    if (state.spawns && group.count == 0) {
        adaptGroup(state, unmoved, setting, executor);
        return true;
    }
    if (state.spawns || oldStart.heading != group.start.heading ||
        std::ssize(state.chasers) != unmoved.count ||
        (oldStart.positions.empty() && group.start.positions.empty())) {
        return false;
    }
    std::vector<OwnStart> had = ownStartsOf(old, oldIndex, setting);
    const std::vector<OwnStart> wanted = ownStartsOf(setting.scenario, setting.index, setting);
    if (had.size() <= 1 && wanted.size() <= 1) {
        return false; // With nobody to spare, the score starts again too.
    }
    // A removed chaser's index goes to the last one, and comes back when the removal is undone.
    const std::size_t changed = std::ranges::mismatch(had, wanted).in1 - had.begin();
    const bool inBoth = changed < std::min(had.size(), wanted.size());
    if (inBoth && wanted.size() + 1 == had.size() && wanted[changed] == had.back()) {
        swapWithLastChaser(state, changed);
        std::swap(had[changed], had.back());
    }
    adaptGroup(state, unmoved, setting, executor);
    if (inBoth && wanted.size() == had.size() + 1 && wanted.back() == had[changed]) {
        swapWithLastChaser(state, changed);
    }
    for (std::size_t i = 0; i < std::min(had.size(), wanted.size()); ++i) {
        if (had[i] != wanted[i]) {
            startChaser(state, i, wanted[i].place, setting);
        }
    }
    state.needsRoles = true;
    return true;
}

} // namespace chaselab::internal
