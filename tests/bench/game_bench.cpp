#include "sim/engine.h"
#include "tests/bench/comparison.h"
#include "tests/bench/game_scenes.h"
#include "tests/bench/rooms.h"

namespace chaselab::internal::bench {
namespace {

/// Every run does the same work in the same tick, so the least of a tick's times leaves out the machine's own
/// hiccups. The first tick, which takes the working memory, does not count.
Measurement fightTickOfRank(const std::string& name, std::size_t rank) {
    const auto run = [rank](benchmark::State& state) {
        std::vector<double> least(hordeTicks, std::numeric_limits<double>::infinity());
        while (state.KeepRunning()) {
            for (int round = 0; round < 3; ++round) {
                Engine engine(wholeFight(20'000));
                engine.step();
                for (double& time : least) {
                    time = lesser(time, secondsFor([&engine] { engine.step(); }));
                }
            }
            std::ranges::sort(least);
            state.SetIterationTime(least[rank]);
        }
    };
    return {.name = name, .run = run, .iterations = 1, .setsOwnTime = true};
}

void timeSmallFight(benchmark::State& state) {
    Engine engine(wholeFight(50), Executor(1));
    while (state.KeepRunning()) {
        engine.step();
    }
    state.counters["deaths a second"] =
        static_cast<double>(engine.groups()[0].score().deaths) / engine.time();
}

/// The mean of a few ticks after the first, while the scene is still as it was laid out.
Measurement earlyTickOf(const std::string& name, const std::function<Scenario()>& scenario) {
    return {name,
            [scenario](benchmark::State& state) {
                Engine engine(scenario());
                engine.step();
                while (state.KeepRunning()) {
                    engine.step();
                }
            },
            10};
}

const bool gameRows = addComparisons(
    "games", {{fightTickOfRank("The worst tick of a whole fight of 20,000", hordeTicks - 1),
               fightTickOfRank("The median tick of that fight", hordeTicks / 2), within(2)},
              {{"A tick of a whole fight of 50, on one thread", timeSmallFight, 3600}},
              {earlyTickOf("A tick of 20,000 hunters after 20,000 prey on one spot",
                           [] { return preyOnOneSpot(20'000); }),
               earlyTickOf("2,000 after 2,000", [] { return preyOnOneSpot(2000); }), within(15)},
              {earlyTickOf("A tick of 10,000 that count their mates in a dense crowd",
                           [] { return matesInADenseCrowd(10'000); }),
               earlyTickOf("1,000 in the same space", [] { return matesInADenseCrowd(1000); }), within(15)},
              {earlyTickOf("A tick of 10,000 hunters with sight, whose prey is behind a wall",
                           [] { return preyBehindAWall(Sight{.range = 200}); }),
               earlyTickOf("The same hunters without sight", [] { return preyBehindAWall(std::nullopt); }),
               within(5)}});

} // namespace
} // namespace chaselab::internal::bench
