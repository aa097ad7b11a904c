// What a ChaserWatch looks for in states and rules, whether or not they are after the target.
#include "analysis/symptoms.h"

#include "inspect/rule_trace.h"
#include "scenario/overrides.h"
#include "text/words.h"

namespace chaselab::internal {

void ChaserWatch::watchFlicker(const Engine& engine) {
    constexpr double shortStay = 0.25; // Seconds.
    constexpr int fewestChanges = 6;
    const Chasers& chasers = engine.groups()[id_.group].chasers;
    const Group& group = engine.scenario().groups[id_.group];
    const std::vector<EnemyState>& states = group.states;
    if (flicker_ || chasers.cameFrom[index_] == noState || chasers.cameFrom[index_] == mode_) {
        return;
    }
    const StateExit way{chasers.cameFrom[index_], chasers.cameBy[index_]};
    const double rate = engine.scenario().tickRate;
    const std::int64_t stay = engine.tick() - std::exchange(hops_.lastTick, engine.tick());
    // A stay that a timer ends is meant to be as short as it is.
    const bool wasTimed =
        stay > 1 &&
        transitionNumbered(group, way.state, way.exit)->when.find("state_time") != std::string::npos;
    if (wasTimed || static_cast<double>(stay) >= shortStay * rate || hops_.count == 0) {
        hops_ = {.firstTick = engine.tick(), .lastTick = engine.tick(), .count = 1};
        return;
    }
    const bool repeats = std::ranges::count(hops_.exits, way) > 0;
    if (!repeats) {
        hops_.exits.push_back(way);
    }
    if (++hops_.count < fewestChanges || !repeats) {
        return;
    }
    std::vector<std::string> conditions;
    for (const StateExit exit : hops_.exits) {
        conditions.push_back(inQuotes(transitionNumbered(group, exit.state, exit.exit)->when));
    }
    flicker_ = {.kind = FindingKind::Flicker,
                .tick = hops_.firstTick,
                .message = "flickers between " + inQuotes(states[way.state].name) + " and " +
                           inQuotes(states[mode_].name) + ", " + std::to_string(hops_.count) +
                           " changes in " +
                           figure(static_cast<double>(engine.tick() - hops_.firstTick + 1) / rate) +
                           " s: " + joined(conditions, " and ") + " undo one another",
                .exits = hops_.exits};
}

void ChaserWatch::checkRule(const Engine& engine) {
    const Behaviour& behaviour = *modeOf(engine).behaviour;
    if (behaviour.isBuiltIn || !isChasing_) {
        return;
    }
    const std::optional<int> line = traceRule(engine, id_.group, index_).badLine;
    isBad_ = line.has_value();
    if (line && !badValue_) {
        badValue_ =
            inItsState(engine, {.kind = FindingKind::BadValue,
                                .tick = engine.tick(),
                                .message = "stands still: line " + std::to_string(*line) + " of " +
                                           inQuotes(behaviour.id) +
                                           " gives a value that is not finite, as a division by zero does: " +
                                           inQuotes(trimmed(split(behaviour.text, '\n').at(*line - 1))),
                                .line = line});
    }
}

void ChaserWatch::watchErrand(const Engine& engine, const Chaser& self) {
    const WallMap* walls =
        engine.terrainOf(id_.group, engine.groups()[id_.group].chasers.stateOf(index_)).plannedWalls().get();
    const Mode& mode = modeOf(engine);
    const double radius = engine.scenario().groups[id_.group].radius;
    const Point place = toPoint(self.position);
    if (walls == nullptr || stuckOnErrand_ || !mode.rule.program().visitsPlaces || mode.speed == 0) {
        return;
    }
    if (length(self.position - restPlace_) > 4 * mode.speed || isRouting(engine)) {
        restPlace_ = self.position;
        restTick_ = engine.tick();
    } else if (engine.tick() - restTick_ == std::llround(stuckSeconds * engine.scenario().tickRate) &&
               !walls->isClear(place, 1.01 * radius + mode.speed)) {
        const Point goal = toPoint(traceRule(engine, id_.group, index_).aim);
        // A place that is right by a wall may be as near as it gets.
        if (length(goal - place) > 2 * radius + walls->cell() && !walls->hasClearWay(place, goal, radius)) {
            stuckOnErrand_ = inItsState(
                engine,
                {FindingKind::Stuck, restTick_,
                 "is stuck against " +
                     nameOfNearestWall(engine.scenario().world, *walls, place, 1.01 * radius + mode.speed) +
                     " at " + coordinates(place) + ", on its way to " + coordinates(goal)});
        }
    }
}

Symptom ChaserWatch::inItsState(const Engine& engine, Symptom symptom) const {
    if (engine.groups()[id_.group].modes->hasStates) {
        symptom.state = mode_;
        symptom.message += ", in its state " + inQuotes(modeOf(engine).name);
    }
    return symptom;
}

} // namespace chaselab::internal
