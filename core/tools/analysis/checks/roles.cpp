#include "analysis/checks/roles.h"

#include "group/wind_ups.h"
#include "scenario/overrides.h"
#include "scenario/texts.h"

namespace chaselab::internal {

bool hunts(const Mode& mode) {
    return mode.behaviour->seeksContact && mode.behaviour->heedsTarget && !mode.rule.program().flees;
}

bool harms(const Build& build) {
    return build.settings.body.damage > 0 || build.settings.body.knockback > 0;
}

bool isShot(const Engine& engine, std::size_t group) {
    const Group& settings = engine.scenario().groups[group];
    const GroupState& state = engine.groups()[group];
    const bool flies = settings.onCatch == OnCatch::Expire || settings.onWall == OnWall::Expire ||
                       (state.modes->all.front().behaviour->dashesPast && !hunts(state.modes->all.front()));
    return flies && (state.parent || (settings.count == 0 && isFired(engine.scenario(), settings.name)));
}

bool isAfterTarget(const Engine& engine, std::size_t group) {
    return engine.groups()[group].modes->anyBuild(
        [&](const Build& build) { return build.isAfter(engine.targetGroup()); });
}

std::uint64_t landedBy(const GroupState& state) {
    const bool harmsAtTimes =
        state.modes->anyBuild(harms) && !std::ranges::all_of(state.modes->builds, harms);
    return harmsAtTimes ? state.score().hits : state.score().catches;
}

std::vector<std::size_t> offspringOf(const Scenario& scenario, std::size_t group) {
    const bool isTarget = group == scenario.groups.size();
    const std::vector<std::string> fired =
        isTarget ? std::vector<std::string>() : groupsFiredBy(scenario, scenario.groups[group]);
    std::vector<std::size_t> offspring;
    for (std::size_t other = 0; other < scenario.groups.size(); ++other) {
        const std::optional<Spawn>& spawn = scenario.groups[other].spawn;
        if ((spawn && !spawn->from.empty() && groupNumber(scenario, spawn->from) == group) ||
            std::ranges::count(fired, scenario.groups[other].name) > 0) {
            offspring.push_back(other);
        }
    }
    return offspring;
}

std::vector<std::size_t> weaponsAgainst(const Engine& engine, std::size_t group) {
    std::vector<std::size_t> weapons = offspringOf(engine.scenario(), engine.targetGroup());
    std::erase_if(weapons, [&](std::size_t weapon) {
        return !engine.groups()[weapon].modes->anyBuild(
            [group](const Build& build) { return harms(build) && build.isAfter(group); });
    });
    return weapons;
}

bool isTimer(const std::string& when) {
    const lang::Tree tree = lang::parse(when, Code::Condition);
    return waitIn(tree.body.front().operands.front()) != nullptr;
}

std::vector<StateExit> waysInto(const Group& group, std::size_t state) {
    std::vector<StateExit> ways;
    for (std::size_t from = 0; from < group.states.size(); ++from) {
        for (std::size_t exit = 0; exit < group.states[from].next.size() && from != state; ++exit) {
            if (group.states[from].next[exit].to == group.states[state].name) {
                ways.push_back({from, exit});
            }
        }
    }
    return ways;
}

std::vector<Blow> blowsOf(const Group& group, const Modes& modes) {
    std::vector<Blow> blows;
    const auto isTimed = [&](StateExit way) { return isTimer(conditionOf(group, way)); };
    for (std::size_t state = 0; state < group.states.size(); ++state) {
        const Mode& mode = modes.all[state];
        const Body& body = modes.builds[mode.build].settings.body;
        std::optional<Blow> blow;
        for (const StateExit way : waysInto(group, state)) {
            const Mode& before = modes.all[way.state];
            const Body& was = modes.builds[before.build].settings.body;
            const bool strikes = (body.reach && !was.reach) || body.damage > was.damage;
            // It stops when its target is near, and then darts at it for a moment.
            const bool lunges =
                isTimed(way) && hunts(mode) && mode.speed >= before.speed &&
                (!hunts(before) || mode.speed > before.speed) &&
                std::ranges::any_of(group.states[state].next, isTimer, &Transition::when) &&
                std::ranges::any_of(waysInto(group, way.state), [&](StateExit approach) {
                    return !isTimed(approach) && approach.state != state && hunts(modes.all[approach.state]);
                });
            if ((strikes || lunges) && (!blow || isTimed(way))) {
                blow = {state, isTimed(way) ? std::optional(way) : std::nullopt};
            }
        }
        if (blow) {
            blows.push_back(*blow);
        }
    }
    return blows;
}

std::optional<StateExit> wayTakenBy(const Chasers& chasers, std::size_t index) {
    if (chasers.cameFrom.empty() || chasers.cameFrom[index] == noState || chasers.cameBy[index] == noState) {
        return std::nullopt;
    }
    return StateExit{chasers.cameFrom[index], chasers.cameBy[index]};
}

const std::string& conditionOf(const Group& group, StateExit way) {
    return transitionNumbered(group, way.state, way.exit)->when;
}

} // namespace chaselab::internal
