#include "analysis/checks/probes.h"

#include "analysis/checks/roles.h"
#include "math/angles.h"

namespace chaselab::internal {

double bestReaction() {
    return traitsOf(Skill::Expert).reaction;
}

Scenario withPlayerStanding(Scenario scenario, Point place) {
    scenario.target.motion = {.speed = scenario.target.motion.speed};
    scenario.target.position = place;
    scenario.log.clear();
    return scenario;
}

Scenario cutDownForProbes(Scenario scenario) {
    constexpr int most = 64;
    for (Group& group : scenario.groups) {
        group.count = std::min(group.count, most);
        if (group.spawn && group.spawn->from.empty()) {
            group.spawn->max = std::min(group.spawn->max.value_or(most), most);
        }
    }
    scenario.end = {};
    return scenario;
}

Attack attackOn(const Engine& engine, std::size_t group) {
    const bool needsAim = std::ranges::any_of(engine.scenario().groups, [](const Group& weapon) {
        return weapon.spawn && weapon.spawn->trigger && weapon.spawn->aim == SpawnAim::Heading;
    });
    const Chasers& chasers = engine.groups()[group].chasers;
    const Point player = engine.targets().front().position;
    Attack attack;
    for (std::size_t i = 0; needsAim && i < chasers.size(); ++i) {
        const Point place = toPoint(chasers.position[i]);
        if (!attack.at || length(place - player) < length(*attack.at - player)) {
            attack.at = place;
        }
    }
    return attack;
}

Demo demoOfStanding(const Scenario& scenario, Point place, std::int64_t ticks, const EditLog& others) {
    Demo demo{{{0, PlaceTarget{place}}}};
    // An order lasts for one tick, so the user can take over at any moment.
    for (std::int64_t tick = 0; tick < ticks && scenario.target.motion.kind != MotionKind::Manual; ++tick) {
        demo.inputs.push_back({tick, MoveTarget{place}});
    }
    demo.inputs.insert(demo.inputs.end(), others.begin(), others.end());
    std::ranges::stable_sort(demo.inputs, {}, &TimedEdit::tick);
    return demo;
}

EditLog runAway(const Engine& now, std::int64_t pause, double degrees) {
    EditLog inputs{{now.tick(), DragTarget{}}};
    for (std::int64_t tick = 0; tick < pause; ++tick) {
        inputs.push_back({now.tick() + tick, MoveTarget{now.targets().front().position}});
    }
    inputs.push_back({now.tick() + pause, SteerTarget{unitVector(degrees)}});
    return inputs;
}

Demo demoFrom(const Trial& trial, std::int64_t tick, const EditLog& inputs, std::int64_t end) {
    Demo demo{.from = std::max<std::int64_t>(tick - trial.scenario.tickRate, 0)};
    std::ranges::copy_if(trial.inputs, std::back_inserter(demo.inputs),
                         [tick](const TimedEdit& input) { return input.tick <= tick; });
    demo.inputs.insert(demo.inputs.end(), inputs.begin(), inputs.end());
    demo.inputs.push_back({std::max(end, demo.inputs.back().tick), SteerTarget{}});
    return demo;
}

} // namespace chaselab::internal
