#include "analysis/catch_map.h"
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
