#include "inspect/inspection.h"

#include "inspect/navigation_marks.h"
#include "math/angles.h"
#include "sim/engine.h"

namespace chaselab::internal {
namespace {

void markNextMove(const Engine& engine, const Chaser& chaser, Inspection& result) {
    const GroupState& state = engine.groups()[result.id.group];
    const RuleTrace& rule = result.rule;
    if (rule.knownTarget && state.buildOf(result.id.index).delay > 0) {
        result.overlay.push_back(
            {Mark::Shape::Circle, Mark::Role::Sight, {*rule.knownTarget}, rule.targetRadius});
    }
    if (rule.knownTarget) {
        result.overlay.push_back(
            {Mark::Shape::Path, Mark::Role::Sight, {chaser.position, *rule.knownTarget}});
    }
    if (!rule.aimsAtTarget) {
        result.overlay.push_back({Mark::Shape::Path, Mark::Role::Aim, {chaser.position, rule.aim}});
    }
    if (rule.aim != chaser.position) {
        result.overlay.push_back({Mark::Shape::Cross, Mark::Role::Aim, {rule.aim}});
    }

    const MovementLimits& limits = state.modeOf(result.id.index).limits;
    if (limits.limitsTurn && limits.turnRadians > 0) {
        const float radius = limits.turningRadius(length(chaser.velocity));
        const float side = cross(chaser.heading, rule.facing) < 0 ? -radius : radius;
        result.turningRadius = radius;
        result.overlay.push_back({Mark::Shape::Circle,
                                  Mark::Role::Limit,
                                  {chaser.position + perpendicular(chaser.heading) * side},
                                  radius});
    }
}

} // namespace

std::optional<Inspection> inspect(const Foresight& ahead, ChaserId id) {
    const Engine& engine = ahead.engine;
    if (id.group >= engine.groups().size() || id.index >= engine.groups()[id.group].chasers.size()) {
        return std::nullopt;
    }
    const Chasers& chasers = engine.groups()[id.group].chasers;
    RuleTrace rule = traceRule(ahead, id.group, id.index);
    const Sighting target = rule.actualTarget;
    const Chaser chaser = chasers.at(id.index);
    const double rate = engine.scenario().tickRate;
    const Point heading = toPoint(chaser.heading);
    const Point offset = toPoint(target.position) - toPoint(chaser.position);

    Inspection result{.id = id,
                      .serial = chasers.idOf(id.index),
                      .status = chasers.status[id.index],
                      .position = toPoint(chaser.position),
                      .velocity = toPoint(chaser.velocity) * rate,
                      .heading = headingOf(heading),
                      .distance = length(offset),
                      .closing =
                          dot(toPoint(chaser.velocity - target.velocity), directionOr(offset, {})) * rate,
                      .bearing = headingOf({dot(heading, offset), cross(heading, offset)}),
                      .rule = std::move(rule),
                      .conditions = traceConditions(ahead, id.group, id.index)};
    if (chasers.firstCatch[id.index] >= 0) {
        result.firstCatch = chasers.firstCatch[id.index];
    }
    if (isActive(result.status)) {
        result.sight = chasers.sight.empty() ? std::nullopt : std::optional(chasers.sight[id.index]);
        result.isRouted = markDetour(engine, id, result.overlay);
        if (!result.isRouted) {
            markNextMove(engine, chaser, result);
        }
        result.overlay.insert(result.overlay.end(), result.rule.marks.begin(), result.rule.marks.end());
    }
    return result;
}

std::optional<ChaserId> chaserAt(const Engine& engine, Point point, double slack, std::size_t arena) {
    std::optional<ChaserId> nearest;
    double leastGap = slack;
    for (std::size_t group = 0; group < engine.groups().size(); ++group) {
        const Group& settings = engine.scenario().groups[group];
        const Chasers& chasers = engine.groups()[group].chasers;
        for (std::size_t i = 0; i < chasers.size() && !settings.hidden && engine.arenaOf(group) == arena;
             ++i) {
            const double gap =
                length(toPoint(chasers.position[i]) - point) - engine.groups()[group].settingsOf(i).radius;
            if (gap <= leastGap && chasers.status[i] != ChaserStatus::Expired) {
                leastGap = gap;
                nearest = {group, i};
            }
        }
    }
    return nearest;
}

} // namespace chaselab::internal
