#include "sim/engine.h"
#include "tests/bench/comparison.h"
#include "tests/bench/rooms.h"

#include <numbers>
#include <queue>

namespace chaselab::internal::bench {
namespace {

/// The textbook field: a distance for each cell, by Dijkstra's search with a binary heap.
std::vector<float> binaryHeapField(const WallGrid& walls, int goal) {
    std::vector<float> distances(walls.cells().size(), std::numeric_limits<float>::infinity());
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    heap.emplace(distances[goal] = 0, goal);
    while (!heap.empty()) {
        const auto [distance, index] = heap.top();
        heap.pop();
        const int x = index % walls.width();
        const int y = index / walls.width();
        for (int move = 0; move < NavGrid::moveCount && distance == distances[index]; ++move) {
            const int toX = x + NavGrid::moveX[move];
            const int toY = y + NavGrid::moveY[move];
            const bool diagonal = move >= NavGrid::firstDiagonal;
            if (walls.isWall(toX, toY) || (diagonal && (walls.isWall(toX, y) || walls.isWall(x, toY)))) {
                continue;
            }
            const float further = distance + (diagonal ? std::numbers::sqrt2_v<float> : 1);
            if (const int next = toY * walls.width() + toX; further < distances[next]) {
                heap.emplace(distances[next] = further, next);
            }
        }
    }
    return distances;
}

/// A floor cell that moves on with each round, as a running target's would.
int goalCellOfRound(const WallGrid& walls, int round) {
    int index = 248 * roomsSide + 100 + round % 300;
    while (walls.cells()[index] != 0) {
        ++index;
    }
    return index;
}

void timeFlowField(benchmark::State& state) {
    const Terrain terrain(test::worldOf(roomsLevel()));
    const NavGrid grid(terrain.walls(), 3);
    for (int round = 0; state.KeepRunning(); ++round) {
        const FlowField field(grid, grid.place(goalCellOfRound(terrain.walls()->grid(), round)));
        // A field spreads only as far as it is asked.
        for (NavNode node = 0; node < std::ssize(grid); ++node) {
            benchmark::DoNotOptimize(field.next(node));
        }
    }
}

void timeBinaryHeapField(benchmark::State& state) {
    const WallGrid walls = roomsLevel();
    for (int round = 0; state.KeepRunning(); ++round) {
        benchmark::DoNotOptimize(binaryHeapField(walls, goalCellOfRound(walls, round)));
    }
}

/// The seconds that each of the next ticks takes.
std::vector<double> timesOfTicks(Engine& engine) {
    std::vector<double> times(hordeTicks);
    for (double& time : times) {
        time = secondsFor([&engine] { engine.step(); });
    }
    return times;
}

void timeHordeTicks(benchmark::State& state, Navigation navigation) {
    Engine engine(hordeInRooms(navigation));
    while (state.KeepRunning()) {
        engine.step();
    }
    state.SetLabel("a 60 Hz frame is 16.7 ms");
    state.counters["% of full speed"] =
        100 * engine.groups()[0].score().distance / engine.time() / engine.scenario().groups[0].speed;
}

/// The tick that is slower than `rank` others, with the first `skipped` left out. Every run does the same
/// work in the same tick, so the least of a tick's times leaves out the machine's own hiccups.
Measurement hordeTickOfRank(const std::string& name, std::size_t rank, int skipped = 0) {
    const auto run = [=](benchmark::State& state) {
        std::vector<double> least(hordeTicks, std::numeric_limits<double>::infinity());
        while (state.KeepRunning()) {
            for (int round = 0; round < 3; ++round) {
                Engine engine(hordeInRooms(Navigation::FlowField));
                std::ranges::transform(least, timesOfTicks(engine), least.begin(), std::ranges::min);
            }
            std::sort(least.begin() + skipped, least.end());
            state.SetIterationTime(least[skipped + rank]);
        }
    };
    return {.name = name, .run = run, .iterations = 1, .setsOwnTime = true};
}

/// Up to the end of the first tick, by when every chaser has its way. Each group has ten, anywhere in the
/// level.
Measurement startOf(const std::string& name, int groups, double leastRadius) {
    return {name, [=](benchmark::State& state) {
                Scenario scenario =
                    test::chaseAmong(roomsLevel(1024), {}, {5045, 5045}, 0, Navigation::FlowField);
                scenario.groups[0].start = {};
                scenario.groups[0].count = 10;
                scenario.groups.resize(groups, Group(scenario.groups[0]));
                for (int index = 0; index < groups; ++index) {
                    scenario.groups[index].name = std::to_string(index);
                    scenario.groups[index].radius = leastRadius + 0.25 * index;
                }
                while (state.KeepRunning()) {
                    Engine(scenario).step();
                }
            }};
}

/// The target is so fast that nearly every tick needs a new field.
void timeGroupsOnOneField(benchmark::State& state, int groups) {
    Scenario scenario = hordeInRooms(Navigation::FlowField);
    scenario.target.motion.speed = 600;
    scenario.groups[0].count = 1600 / groups;
    scenario.groups.resize(groups, Group(scenario.groups[0]));
    for (int index = 0; index < groups; ++index) {
        scenario.groups[index].name = std::to_string(index);
    }
    Engine engine(scenario);
    while (state.KeepRunning()) {
        engine.step();
    }
}

void timeWallChange(benchmark::State& state) {
    Scenario scenario = hordeInRooms(Navigation::FlowField);
    scenario.groups[0].count = 200;
    Engine engine(scenario);
    for (int round = 0; state.KeepRunning(); ++round) {
        scenario.world.walls.setWall(5, 5, round % 2 == 0);
        engine.apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
        engine.step();
    }
}

const bool navigationRows = addComparisons(
    "navigation",
    {{.work = {"Flow field, 512 x 512", timeFlowField},
      .baseline = {"Binary-heap Dijkstra", timeBinaryHeapField},
      .goal = fasterBy(4)},
     {.work = {"Tick of 100,000 flow-field chasers",
               [](benchmark::State& state) { timeHordeTicks(state, Navigation::FlowField); }, hordeTicks}},
     {.work = hordeTickOfRank("The worst tick of 100,000 flow-field chasers", hordeTicks - 1),
      .baseline = hordeTickOfRank("Their median tick", hordeTicks / 2),
      .goal = within(1.5)},
     {.work = hordeTickOfRank("The worst tick of 100,000 flow-field chasers after their first",
                              hordeTicks - 2, 1),
      .baseline = hordeTickOfRank("Their median tick", hordeTicks / 2),
      .goal = within(1.5)},
     {.work = startOf("The start of 64 radii, 2 to 17.75, in a 1024 x 1024 level", 64, 2),
      .baseline = startOf("The start of one radius, 10", 1, 10),
      .goal = within(3)},
     {.work = {"Tick of 100,000 a-star chasers",
               [](benchmark::State& state) { timeHordeTicks(state, Navigation::AStar); }, hordeTicks}},
     {.work = {"Tick of 1,600 flow-field chasers in 16 groups",
               [](benchmark::State& state) { timeGroupsOnOneField(state, 16); }, 240},
      .baseline = {"The same in one group", [](benchmark::State& state) { timeGroupsOnOneField(state, 1); },
                   240},
      .goal = within(2)},
     {.work = {"A painted wall and the next tick, 512 x 512", timeWallChange}}});

} // namespace
} // namespace chaselab::internal::bench
