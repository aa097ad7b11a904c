#include "parallel/lanes.h"
#include "scenario/groups.h"
#include "sim/engine.h"
#include "sim/state_digest.h"
#include "tests/bench/tick_baselines.h"

namespace chaselab::internal::bench {
namespace {

constexpr int million = 1'000'000;
constexpr int ticksInRun = 300;

/// The least that a tick could take: it only rewrites a million positions, velocities and headings.
void timeTickOfNoArithmetic(benchmark::State& state) {
    Column<float> values(std::size_t{6} * million);
    const Executor executor;
    for ([[maybe_unused]] const auto round : state) {
        executor.forEachRun(values.size(), std::size_t{1} << 15U, [&](std::size_t begin, std::size_t end) {
            forEachLane(executor.instructions(), end - begin,
                        [run = &values[begin]](std::size_t i) { run[i] += 1; });
        });
    }
}

/// With no more than most users have.
Measurement commonTickOf(const std::string& chasers, const std::function<Scenario()>& scenario) {
    const InstructionSet instructions = std::min(bestInstructionSet(), InstructionSet::Avx2);
    return tickOf("A tick of 1,000,000 " + chasers +
                      (instructions == InstructionSet::Avx2 ? ", with AVX2" : ", without AVX2"),
                  scenario, instructions);
}

Measurement commonLineOfSightTick() {
    return commonTickOf("line-of-sight chasers", [] { return openField("line-of-sight", million); });
}

Measurement lineOfSightTick() {
    return tickOf("A tick of 1,000,000 line-of-sight chasers",
                  [] { return openField("line-of-sight", million); });
}

Scenario turningInterceptors() {
    Scenario scenario = openField("intercept", million);
    scenario.groups[0].turnRate = 180;
    return scenario;
}

Scenario strikers() {
    Scenario scenario = openField("line-of-sight", million);
    scenario.groups[0].body.damage = 1;
    return scenario;
}

Scenario allOnOneSpot() {
    Scenario scenario = openField("line-of-sight", million);
    scenario.groups[0].start.positions = {{600, 400}};
    return scenario;
}

Measurement builtInTick(const std::string& id) {
    return id == "line-of-sight"
               ? lineOfSightTick()
               : tickOf("A tick of 1,000,000 `" + id + "` chasers", [id] { return openField(id, million); });
}

/// Guards on one beat, mixed so that every block of chasers holds every state.
Scenario inFourStates() {
    Scenario scenario = openField("hold", million);
    scenario.groups[0].states = {
        {.name = "patrol", .behaviour = "patrol", .speed = 40, .next = {{"target.distance < 250", "chase"}}},
        {.name = "chase",
         .behaviour = "line-of-sight",
         .next = {{"target.distance > 300 or state_time > 1.5", "rest"}}},
        {.name = "rest", .next = {{"state_time > 0.5", "return"}}},
        {.name = "return", .behaviour = "return", .next = {{"arrived", "patrol"}}}};
    return scenario;
}

/// As mixed, with rules that keep no memory and no goal.
Scenario inFourPlainStates() {
    Scenario scenario = openField("hold", million);
    scenario.groups[0].states = {
        {.name = "sleep", .next = {{"target.distance < 400", "chase"}}},
        {.name = "chase", .behaviour = "line-of-sight", .next = {{"target.distance < 150", "flee"}}},
        {.name = "flee", .behaviour = "flee", .next = {{"target.distance > 250", "rest"}}},
        {.name = "rest", .next = {{"state_time > 0.5", "sleep"}}}};
    return scenario;
}

std::vector<Comparison> tickComparisons() {
    const Measurement rewrite{"A pass that only rewrites their 24 MB", timeTickOfNoArithmetic};
    std::vector<Comparison> rows{
        {commonLineOfSightTick(), rewrite, within(2)},
        {commonTickOf("turn-limited `intercept` chasers", turningInterceptors), rewrite, within(4)},
        {lineOfSightTick(), rewrite, within(2)},
        {tickOf("A tick of 1,000,000 that deal damage", strikers), lineOfSightTick(), within()},
        {tickOf("A tick of one chaser", [] { return openField("line-of-sight", 1); })},
        {tickOf("A tick of 2,000,000 line-of-sight chasers",
                [] { return openField("line-of-sight", 2 * million); }),
         tickOf("A tick of 200,000", [] { return openField("line-of-sight", million / 5); }), within()},
        {tickOf("A tick of 1,000,000 on one spot", allOnOneSpot), lineOfSightTick(), within()},
        {tickOf("A tick of 1,000,000 in 64 groups", [] { return inSixtyFourGroups(million); }),
         lineOfSightTick(), within()},
    };
    // `pack` has its own rows, with the crowds.
    for (const Behaviour& behaviour : behaviours()) {
        if (behaviour.id != "line-of-sight" && behaviour.id != "pack" && !behaviour.needsWalls) {
            rows.push_back({builtInTick(behaviour.id), lineOfSightTick(), within()});
        }
    }
    return rows;
}

/// The mean of a whole run, since the first ticks, in which most change state, are far from the usual.
Measurement wholeRunOf(Measurement tick) {
    tick.iterations = ticksInRun;
    return tick;
}

std::vector<Comparison> ruleComparisons() {
    std::vector<Comparison> rows{
        {wholeRunOf(commonTickOf("in four states: sleep, chase, flee, rest", inFourPlainStates)),
         commonLineOfSightTick(), within(5)},
        {wholeRunOf(commonTickOf("in four states: patrol, chase, rest, return", inFourStates)),
         commonLineOfSightTick(), within(8)}};
    for (const std::string id :
         {"line-of-sight", "simple", "intercept", "pro-nav", "standoff", "charge", "weave"}) {
        const auto copied = [id] {
            Scenario scenario = openField("copy", million);
            scenario.rules["copy"] = findBehaviour(id).text;
            return scenario;
        };
        rows.push_back({tickOf("A tick of 1,000,000 with a user's copy of `" + id + "`", copied),
                        builtInTick(id), within(2.5)});
    }
    return rows;
}

const bool ruleRows = addComparisons("rules", ruleComparisons());
const bool tickRows = addComparisons("ticks", tickComparisons());

} // namespace

Scenario openField(const std::string& behaviour, int count) {
    return {.world = {.size = {1280, 800}},
            .target = {{840, 400}, 20, {.kind = MotionKind::Circle, .speed = 100, .centre = {640, 400}}},
            .groups = {{.behaviour = behaviour, .count = count, .radius = 0.5, .route = "beat"}},
            .routes = {{"beat", {{{100, 100}, {1180, 100}, {1180, 700}, {100, 700}}, true}}}};
}

Scenario inSixtyFourGroups(int count) {
    Scenario scenario = openField("line-of-sight", count / 64);
    scenario.groups.resize(64, scenario.groups[0]);
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        scenario.groups[i].name = std::to_string(i);
        scenario.groups[i].colour = groupPalette()[i % groupPalette().size()];
    }
    return scenario;
}

Measurement tickOf(const std::string& name, const std::function<Scenario()>& scenario,
                   InstructionSet instructions) {
    return {name, [=](benchmark::State& state) {
                const Engine start(scenario(), Executor(0, instructions));
                Engine engine = start;
                for ([[maybe_unused]] const auto round : state) {
                    engine.step();
                    if (engine.tick() == ticksInRun) {
                        state.PauseTiming();
                        engine = start;
                        state.ResumeTiming();
                    }
                }
                std::size_t chasers = 0;
                for (const GroupState& group : engine.groups()) {
                    chasers += group.chasers.size();
                }
                state.counters["bytes a chaser"] =
                    std::round(static_cast<double>(stateBytes(engine)) / chasers);
            }};
}

} // namespace chaselab::internal::bench
