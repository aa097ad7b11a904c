#include "run/spawner_marks.h"

#include "sim/engine.h"

namespace chaselab::internal {
namespace {

constexpr std::size_t mostSpawnerMarks = 64;

/// A circle round a body, wide enough to show outside it.
Mark spawnerHalo(double radius) {
    return {Mark::Shape::Circle, Mark::Role::Limit, {}, static_cast<float>(1.6 * radius)};
}

Mark markOfParents(const Engine& engine, const Spawn& spawn) {
    const std::size_t group = groupNumber(engine.scenario(), spawn.from);
    const Group& settings = engine.settingsOf(group);
    const Chasers& parents = engine.allGroups()[group].chasers;
    Mark mark = spawnerHalo(settings.radius);
    for (std::size_t i = 0; i < std::min(parents.size(), mostSpawnerMarks); ++i) {
        if (isActive(parents.status[i]) &&
            (spawn.inState.empty() || settings.states[parents.stateOf(i)].name == spawn.inState)) {
            mark.points.push_back(parents.position[i]);
        }
    }
    return mark;
}

Mark markOfStart(const Engine& engine, const Group& group) {
    const Start& start = group.start;
    if (start.positions.empty()) {
        const Vec2 from = toVec2(start.from.value_or(Point{}));
        const Vec2 to = toVec2(start.to.value_or(engine.terrain().size()));
        return {Mark::Shape::Path, Mark::Role::Limit, {from, {to.x, from.y}, to, {from.x, to.y}, from}};
    }
    Mark mark = spawnerHalo(1.5 * group.radius);
    for (std::size_t i = 0; i < std::min(start.positions.size(), mostSpawnerMarks); ++i) {
        mark.points.push_back(toVec2(start.positions[i]));
    }
    return mark;
}

} // namespace

void markSpawners(const Engine& engine, std::size_t group, Overlay& overlay) {
    const Group& settings = engine.scenario().groups[group];
    if (!settings.spawn) {
        return;
    }
    const Spawn& spawn = *settings.spawn;
    if (engine.time() > (spawn.every ? spawn.until.value_or(engine.time()) : spawn.delay)) {
        return;
    }
    if (!spawn.from.empty()) {
        overlay.push_back(markOfParents(engine, spawn));
    } else if (spawn.ring) {
        overlay.push_back({Mark::Shape::Circle,
                           Mark::Role::Limit,
                           {toVec2(engine.targets()[engine.arenaOf(group)].position)},
                           static_cast<float>(*spawn.ring)});
    } else if (const Start& start = settings.start; !start.positions.empty() || start.from || start.to) {
        overlay.push_back(markOfStart(engine, settings));
    }
}

} // namespace chaselab::internal
