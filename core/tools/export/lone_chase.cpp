#include "export/lone_chase.h"

#include "export/enemy_program.h"
#include "math/angles.h"
#include "scenario/groups.h"
#include "sim/engine.h"

namespace chaselab::internal {
namespace {

Scenario groupByItself(const Scenario& scenario, std::size_t index, int count) {
    Scenario chase = scenario;
    Group group = scenario.groups[index];
    chase.target.radius = preyRadius(scenario, group);
    group.count = count;
    group.start.layout = group.start.layout.value_or(static_cast<int>(index));
    group.crowd = Crowd::None;
    group.spawn.reset();
    group.target.reset();
    chase.groups = {group};
    return chase;
}

} // namespace

Scenario loneChase(const Scenario& scenario, std::size_t group, int most) {
    const Group& original = scenario.groups[group];
    const Spawn spawn = original.spawn.value_or(Spawn{});
    const int count = std::clamp(original.count + (original.spawn ? spawn.batch : 0), 1, most);
    Scenario chase = groupByItself(scenario, group, count);
    const Engine placed(
        spawn.from.empty() ? chase : groupByItself(scenario, groupIndex(scenario, spawn.from), count));
    const Point target = placed.targets()[0].position;
    Start& start = chase.groups[0].start;
    start.positions.clear();
    start.facings.resize(spawn.from.empty() && !start.facings.empty() ? count : 0);
    for (int i = 0; i < count; ++i) {
        start.positions.push_back(spawn.ring ? target + unitVector(23 + 137.5 * i) * *spawn.ring
                                             : toPoint(placed.groups()[0].chasers.position[i]));
    }
    return chase;
}

} // namespace chaselab::internal
