#include "tests/bench/comparison.h"
#include "tests/bench/detour_crowd.h"
#include "tests/bench/game_scenes.h"

namespace chaselab::internal::bench {
namespace {

Scenario crowdOnOneSpot(Crowd crowd, int across) {
    Scenario scenario = convergingCrowd(crowd, across);
    scenario.groups.front().start.positions = {{5, 5}};
    return scenario;
}

std::vector<test::Disc> crowdDiscs(const Engine& engine) {
    return test::discsOf(engine);
}

std::vector<test::Disc> crowdDiscs(const DetourPeer& peer) {
    return peer.discs();
}

/// One whole run, for its quality, and the state that the timing starts from.
template <class Simulator>
struct Convergence {
    static constexpr int timedFrom = 90; ///< By this tick the middle is packed and the rest still walks.
    static constexpr int longest = 300;

    explicit Convergence(const Scenario& scenario) {
        Simulator simulator(scenario);
        for (int tick = 1; tick <= longest && (!arrival || !midway); ++tick) {
            simulator.step();
            if (tick == timedFrom) {
                midway.emplace(simulator);
            }
            const std::vector<test::Disc> discs = crowdDiscs(simulator);
            overlap = std::max(overlap, test::worstOverlap(discs));
            const auto near = std::ranges::count_if(discs, [&](const test::Disc& disc) {
                return length(disc.centre - scenario.target.position) <= 200;
            });
            if (!arrival && near >= std::ssize(discs) * 9 / 10) {
                arrival = static_cast<double>(tick) / scenario.tickRate;
            }
        }
    }

    std::optional<Simulator> midway;
    double overlap = 0;
    std::optional<double> arrival; ///< Seconds until nine in ten are within 200 px of the centre.
};

template <class Simulator>
Measurement convergenceOf(const std::string& name, Crowd crowd, int ticks) {
    const auto run = std::make_shared<std::optional<Convergence<Simulator>>>();
    return {name,
            [run, crowd](benchmark::State& state) {
                const Convergence<Simulator>& whole = *run ? **run : run->emplace(convergingCrowd(crowd));
                Simulator simulator(*whole.midway);
                simulator.step(); // Takes its working memory.
                for ([[maybe_unused]] const auto tick : state) {
                    simulator.step();
                }
                state.counters["worst overlap, %"] = 100 * whole.overlap;
                if (whole.arrival) {
                    state.counters["arrival, s"] = *whole.arrival;
                } else {
                    state.SetLabel("no arrival in 5 s");
                }
            },
            ticks};
}

/// The mean of some ticks, after `skipped` of them.
Measurement crowdTicksOf(const std::string& name, const std::function<Scenario()>& scenario, int skipped,
                         int ticks) {
    const auto start = std::make_shared<std::optional<Engine>>();
    return {name,
            [=](benchmark::State& state) {
                for (Engine& first = *start ? **start : start->emplace(scenario()); first.tick() < skipped;) {
                    first.step();
                }
                Engine engine = **start;
                engine.step();
                for ([[maybe_unused]] const auto tick : state) {
                    engine.step();
                }
            },
            ticks};
}

std::vector<Comparison> crowdRowsFor(Crowd crowd, const std::string& mode, const std::string& peer,
                                     double goal) {
    const Measurement usual =
        convergenceOf<Engine>("A tick of 10,000 " + mode + " chasers, converging", crowd, 30);
    const auto onOneSpot = [&](const std::string& count, int across) {
        return crowdTicksOf(
            "A tick of " + count + " " + mode + " chasers on one spot",
            [=] { return crowdOnOneSpot(crowd, across); }, 0, 5);
    };
    return {
        {usual, convergenceOf<DetourPeer>("DetourCrowd with " + peer, crowd, 3), fasterBy(goal)},
        {crowdTicksOf(
             "A tick of 100,000 " + mode + " chasers", [=] { return convergingCrowd(crowd, 316); }, 90, 5),
         usual, within()},
        {onOneSpot("10,000", 100), usual, within()},
        {onOneSpot("100,000", 316), onOneSpot("10,000", 100), within()},
    };
}

Measurement packTicksOf(const std::string& count, int across) {
    return crowdTicksOf(
        "A tick of a `pack` of " + count, [=] { return convergingCrowd(Crowd::None, across, "pack"); }, 30,
        5);
}

/// On open ground and with no fight, from a second in.
Measurement detourTicksOf(const std::string& name, int count) {
    const auto start = std::make_shared<std::optional<DetourPeer>>();
    return {name,
            [=](benchmark::State& state) {
                if (!*start) {
                    Scenario scenario = wholeFight(count);
                    scenario.groups.resize(1);
                    DetourPeer& first = start->emplace(scenario);
                    for (int tick = 0; tick < 60; ++tick) {
                        first.step();
                    }
                }
                DetourPeer peer(**start);
                peer.step();
                for ([[maybe_unused]] const auto tick : state) {
                    peer.step();
                }
            },
            3};
}

const bool wholeFightRows = addComparisons(
    "crowds", {{crowdTicksOf(
                    "A tick of a whole fight of 20,000: states, flow field, crowd, health and shots",
                    [] { return wholeFight(20'000); }, 60, 30),
                detourTicksOf("20,000 in DetourCrowd with separation only", 20'000), fasterBy(15)}});
const bool avoidRows =
    addComparisons("crowds", crowdRowsFor(Crowd::Avoid, "`avoid`", "obstacle avoidance", 25));
const bool separateRows =
    addComparisons("crowds", crowdRowsFor(Crowd::Separate, "`separate`", "separation only", 50));
const bool packRows =
    addComparisons("crowds", {{packTicksOf("100,000", 316), packTicksOf("10,000", 100), within()}});

} // namespace
} // namespace chaselab::internal::bench
