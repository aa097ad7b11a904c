#include "analysis/catch_map.h"
#include "analysis/findings.h"
#include "run/session.h"
#include "tests/bench/tick_baselines.h"

namespace chaselab::internal::bench {
namespace {

constexpr int mapSide = 256;
constexpr double mapSeconds = 10;

/// So slow that few cells catch: a map of quick catches would finish early.
Scenario slowChase() {
    Scenario scenario = openField("line-of-sight", mapSide * mapSide);
    scenario.groups[0].speed = 30;
    return scenario;
}

void timeCatchMap(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        Job job;
        const CatchMap map = makeCatchMap(slowChase(), 0, mapSide, mapSide, mapSeconds, Executor(), job);
        state.counters["% of cells that catch"] =
            std::round(100.0 * std::ranges::count_if(map.times, [](float time) { return time >= 0; }) /
                       map.times.size());
    }
}

void timePlainRun(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        Engine engine(slowChase());
        engine.stepFor(mapSeconds);
    }
}

/// A whole number of the intervals between keyframes.
template <class Stepper>
Measurement ticksOf(const std::string& name, int count) {
    return {name, [count](benchmark::State& state) {
                const auto scenario = std::make_shared<const Scenario>(openField("line-of-sight", count));
                for ([[maybe_unused]] const auto round : state) {
                    state.PauseTiming();
                    Stepper stepper(scenario);
                    state.ResumeTiming();
                    for (int tick = 0; tick < 512; ++tick) {
                        stepper.step();
                    }
                }
            }};
}

/// Each group orbits, so each has a fix to find.
Scenario orbitingGroups(int groups) {
    Scenario scenario{.groups = {}};
    for (int index = 0; index < groups; ++index) {
        scenario.groups.push_back({.name = std::to_string(index),
                                   .behaviour = "line-of-sight",
                                   .radius = 3,
                                   .speed = 80,
                                   .turnRate = 30 + index % 8});
    }
    return scenario;
}

/// The target stands in a small room in a field of pillars. The room's door is too narrow, or shut.
Scenario targetOutOfReach(bool hasDoor) {
    constexpr int side = 1024;
    WallGrid walls(side, side, 10);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const int ring = std::max(std::abs(column - 512), std::abs(row - 512));
            walls.setWall(column, row, ring == 5 || (ring > 10 && row % 8 == 0 && column % 8 == 0));
        }
    }
    walls.setWall(507, 512, !hasDoor);
    return {.world = {.size = {10 * side, 10 * side}, .walls = walls},
            .target = {.position = {5125, 5125}, .radius = 5},
            .groups = {{.behaviour = "line-of-sight",
                        .radius = 8,
                        .speed = 120,
                        .start = {.from = Point{4600, 4900}, .to = Point{4900, 5300}},
                        .navigation = Navigation::FlowField}}};
}

Measurement explaining(const std::string& name, const std::function<Scenario()>& scenario) {
    return {name, [scenario](benchmark::State& state) {
                const Trial trial{scenario(), 10};
                for ([[maybe_unused]] const auto round : state) {
                    Job job;
                    state.counters["findings"] =
                        static_cast<double>(explain(trial, Executor(), job).findings.size());
                }
            }};
}

Comparison explainingOutOfReach(const std::string& room, bool hasDoor) {
    return {explaining("Explain on a target " + room + " in a 1024 x 1024 level",
                       [hasDoor] { return targetOutOfReach(hasDoor); }),
            {"A plain 10 s run with the target " + room,
             [hasDoor](benchmark::State& state) {
                 const Scenario scenario = targetOutOfReach(hasDoor);
                 for ([[maybe_unused]] const auto round : state) {
                     Engine(scenario).stepFor(10);
                 }
             }},
            within(5)};
}

const bool explainRows = addComparisons(
    "analysis", {{explaining("Explain on 64 groups", [] { return orbitingGroups(64); }),
                  explaining("Explain on 8 groups", [] { return orbitingGroups(8); }), within(10)},
                 explainingOutOfReach("sealed off", false),
                 explainingOutOfReach("behind a narrow door", true)});

const bool analysisRows = addComparisons(
    "analysis", {{{"A 256 x 256 catch map of a 10 s chase", timeCatchMap},
                  {"A plain 10 s run of 65,536 chasers", timePlainRun},
                  within(1.5)},
                 {ticksOf<Session>("512 ticks of 1,000,000 with history, series and trails", 1'000'000),
                  ticksOf<Engine>("512 ticks of 1,000,000 without", 1'000'000), within(1.1)},
                 {ticksOf<Session>("512 ticks of 30,000 with history, series and trails", 30'000),
                  ticksOf<Engine>("512 ticks of 30,000 without", 30'000), within(1.1)}});

} // namespace
} // namespace chaselab::internal::bench
