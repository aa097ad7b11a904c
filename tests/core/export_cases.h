#pragma once

#include "behaviours/behaviour.h"
#include "export/export.h"
#include "scenario/parameters.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

/// A chase with no ties and no near things, so that rounding cannot change it within 5 seconds.
inline Scenario smoothChase(const std::string& behaviour, const std::string& name = "blue") {
    Scenario scenario;
    scenario.target = {
        {317.3, 141.9}, 6, {.kind = MotionKind::Circle, .speed = 47.3, .centre = {231.1, 188.7}}};
    Group& group =
        scenario.groups[0] = {.name = name, .behaviour = behaviour, .count = 1, .radius = 4, .speed = 71.9};
    group.start.positions = {{-61.7, -113.3}};
    scenario.routes["round"] = {{{-20.3, -70.1}, {51.7, -90.9}, {13.1, -11.3}}};
    group.route = behaviour == "patrol" ? "round" : "";
    if (!findBehaviour(behaviour).actsAlone) {
        group.start.positions = {{-61.7, 13.3}, {-20.1, -7.9}, {-5.3, 44.7},  {-88.9, 71.3}, {-47.1, 58.9},
                                 {-33.7, 97.1}, {9.7, 88.3},   {-97.3, 21.7}, {-71.9, -29.3}};
        group.count = 8;
    }
    return scenario;
}

/// Another valid value than the default.
inline ParamValue otherValue(const ParamSpec& spec) {
    if (const auto* number = std::get_if<double>(&spec.fallback)) {
        return *number == 0 ? 0.13 * spec.usual.max : 0.73 * *number;
    }
    if (const auto* flag = std::get_if<bool>(&spec.fallback)) {
        return !*flag;
    }
    return spec.choices.back().id;
}

/// Each behaviour: bare, and then with other parameters and every limit.
inline std::vector<Scenario> smoothChases() {
    std::vector<Scenario> chases;
    for (const Behaviour& behaviour : behaviours()) {
        Scenario chase = smoothChase(behaviour.id, behaviour.id + " bare");
        Group& group = chase.groups[0];
        chase.tickRate = 30;
        chases.push_back(chase);
        for (const ParamSpec& spec : behaviour.params) {
            setBehaviourParam(spec, group.params, otherValue(spec));
        }
        group.name = behaviour.id + " limited";
        group.turnRate = 83;
        group.start.heading = 163;
        group.acceleration = 137;
        group.reaction = 0.3;
        group.breakOrbit = true;
        chase.tickRate = 25;
        chases.push_back(chase);
    }
    return chases;
}

/// The target starts near the guard but behind the wall, comes round it, and runs back.
inline Scenario guardedRoom() {
    return loadScenario(CHASELAB_SOURCE_DIR "/tests/data/guarded-room.chase");
}

/// A turret that fires fans of homing shots, and a wolf among sheep.
inline Scenario busyEncounter() {
    return loadScenario(CHASELAB_SOURCE_DIR "/tests/data/busy-encounter.chase");
}

inline Scenario withRule(const std::string& name, const std::string& text) {
    Scenario scenario = smoothChase("hold", name);
    scenario.rules["mine"] = text;
    scenario.groups[0].behaviour = "mine";
    return scenario;
}

inline const std::vector<std::string>& hostileNames() {
    static const std::vector<std::string> names{"\"; BREAKOUT(); '",
                                                "*/ BREAKOUT /*",
                                                "</script><script>BREAKOUT()</script><!--",
                                                "line\nBREAKOUT\r\n#error",
                                                "slash\\",
                                                "../../BREAKOUT",
                                                "/etc/x",
                                                "a\u2028BREAKOUT",
                                                "tri?\?/",
                                                "class",
                                                "9 lives",
                                                "$(behaviour) `${BREAKOUT}` %s {0}",
                                                "\xd0\xb2\xd0\xbe\xd0\xbb\xd0\xba",
                                                "...",
                                                "Class",
                                                "cl ass"};
    return names;
}

/// One group for each hostile name.
inline Scenario hostileScenario() {
    Scenario scenario = smoothChase("line-of-sight");
    const Group model = scenario.groups[0];
    scenario.groups.clear();
    for (const std::string& name : hostileNames()) {
        scenario.groups.push_back(model);
        scenario.groups.back().name = name;
        scenario.title += "</title>" + name;
        scenario.notes += name;
    }
    validate(scenario);
    return scenario;
}

} // namespace chaselab::internal::test
