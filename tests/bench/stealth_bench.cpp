#include "analysis/sneak.h"
#include "analysis/tuner.h"
#include "tests/bench/comparison.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::bench {
namespace {

constexpr double heistSeconds = 60;

Scenario stealthGuard() {
    return loadScenario(CHASELAB_SOURCE_DIR "/resources/templates/1-stealth-guard.chase");
}

/// Sixteen rooms with a door in each wall. A guard walks round every other one.
Scenario heist() {
    Scenario scenario = stealthGuard();
    WallGrid walls(64, 64, 20);
    for (int row = 0; row < 64; ++row) {
        for (int column = 0; column < 64; ++column) {
            walls.setWall(column, row,
                          (row % 16 == 0 && column % 16 / 2 != 4) || (column % 16 == 0 && row % 16 / 2 != 4));
        }
    }
    scenario.world = {.size = {1280, 1280}, .walls = walls};
    scenario.target = {.position = {60, 60}, .radius = 7};
    Group& guards = scenario.groups[0];
    guards.count = 8;
    guards.start.positions.clear();
    guards.states[0].route.clear();
    for (int guard = 0; guard < guards.count; ++guard) {
        const int row = guard / 2;
        const Point corner{320.0 * (2 * (guard % 2) + 1 - row % 2) + 80, 320.0 * row + 80};
        const double side = 150.0 + 5 * guard;
        guards.start.positions.push_back(corner);
        scenario.routes[guards.routes.emplace_back(std::to_string(guard))] = {
            {corner, corner + Point{side, 0}, corner + Point{side, side}, corner + Point{0, side}}, true};
    }
    return scenario;
}

void timeSneak(benchmark::State& state) {
    const Scenario scenario = heist();
    for ([[maybe_unused]] const auto round : state) {
        Job job;
        state.SetLabel(describe(findSneak(scenario, {1220, 1220}, heistSeconds, job), scenario));
    }
}

void timePatrols(benchmark::State& state) {
    const Scenario scenario = heist();
    for ([[maybe_unused]] const auto round : state) {
        Engine(scenario, Executor(1)).stepFor(heistSeconds);
    }
}

Measurement tuningTheGuard(const std::string& name, const std::vector<Variable>& variables) {
    return {
        name,
        [variables](benchmark::State& state) {
            const Scenario scenario = stealthGuard();
            const std::vector<internal::Goal> goals{{.metric = {StateMetric::TimeIn, "chase"}, .value = 3}};
            for ([[maybe_unused]] const auto round : state) {
                Job job;
                state.SetLabel(tune(scenario, variables, goals, 20, Executor(1), job).met ? "met"
                                                                                          : "not met");
            }
        },
        1};
}

const bool stealthRows = addComparisons(
    "analysis", {{{"A way past 8 guards in a 64 x 64 level, in 60 s", timeSneak},
                  {"A plain 60 s run of those guards", timePatrols},
                  within(200)},
                 {tuningTheGuard("Tuning two parameters of the stealth guard",
                                 {{"groups.0.sight.range", 60, 300}, {"groups.0.speed", 40, 160}}),
                  tuningTheGuard("Tuning one of them", {{"groups.0.sight.range", 60, 300}}), within(5)}});

} // namespace
} // namespace chaselab::internal::bench
