// Side view, against the same level seen from above.
#include "nav/flow_field.h"
#include "side/surface_graph.h"
#include "sim/engine.h"
#include "tests/bench/comparison.h"
#include "tests/support/platform_levels.h"

namespace chaselab::internal::bench {
namespace {

constexpr int sideBenchTicks = 600;

WallGrid sideBenchLevel() {
    return test::platformLevel(1, 512, 128, 16, 60);
}

void timeSurfaceGraph(benchmark::State& state, double acceleration) {
    const Ground ground = test::groundOf(sideBenchLevel());
    while (state.KeepRunning()) {
        const SurfaceGraph graph(std::make_shared<const SideSpace>(ground, 7),
                                 {1000, 140, acceleration, 340});
        state.counters["surfaces"] = static_cast<double>(graph.space().surfaces().size());
        state.counters["links"] = static_cast<double>(graph.links().all.size());
    }
}

void timeFieldOverPlatforms(benchmark::State& state) {
    const Terrain terrain(test::sideWorldOf(sideBenchLevel()));
    const NavGrid grid(terrain.walls(), 7);
    while (state.KeepRunning()) {
        const FlowField field(grid, {4096, 1024});
        for (NavNode node = 0; node < std::ssize(grid); ++node) {
            benchmark::DoNotOptimize(field.next(node));
        }
    }
}

void timePlatformHorde(benchmark::State& state, double gravity) {
    Scenario scenario{.world = test::sideWorldOf(sideBenchLevel())};
    scenario.world.gravity = gravity;
    scenario.target = {
        .position = {4096, 2040}, .radius = 7, .motion = {.kind = MotionKind::Wander}, .body = {.jump = 400}};
    scenario.groups[0] = {.behaviour = "line-of-sight",
                          .count = 10'000,
                          .radius = 7,
                          .speed = 140,
                          .navigation = Navigation::FlowField,
                          .body = {.jump = 400}};
    Engine engine(scenario);
    while (state.KeepRunning()) {
        engine.step();
    }
}

const Measurement fieldOverPlatforms{"A flow field over the same level", timeFieldOverPlatforms};

const bool sideRows = addComparisons(
    "side view", {{.work = {"The surfaces and jumps of a 512 x 128 level",
                            [](benchmark::State& state) { timeSurfaceGraph(state, unbounded); }},
                   .baseline = fieldOverPlatforms,
                   .goal = within(5)},
                  {.work = {"The same, with a limit on acceleration",
                            [](benchmark::State& state) { timeSurfaceGraph(state, 1200); }},
                   .baseline = fieldOverPlatforms,
                   .goal = within()},
                  {.work = {"Tick of 10,000 jumping chasers",
                            [](benchmark::State& state) { timePlatformHorde(state, 1000); }, sideBenchTicks},
                   .baseline = {"The same from above, with a flow field",
                                [](benchmark::State& state) { timePlatformHorde(state, 0); }, sideBenchTicks},
                   .goal = within(3)}});

} // namespace
} // namespace chaselab::internal::bench
