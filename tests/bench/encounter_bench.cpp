#include "sim/engine.h"
#include "sim/state_digest.h"
#include "tests/bench/tick_baselines.h"

namespace chaselab::internal::bench {
namespace {

/// Small bodies at random, one to each 36 square pixels when there are `all` of them.
Scenario meadow(int count, int all) {
    Scenario scenario = openField("line-of-sight", count);
    scenario.world.size = Point{6, 6} * std::sqrt(all);
    scenario.target = {.position = scenario.world.size / 2};
    return scenario;
}

Measurement huntTick(const std::string& name, int count) {
    return tickOf("A tick of " + name + " hunters after the nearest of " + name + " prey", [count] {
        Scenario scenario = meadow(count, 2 * count);
        scenario.groups.push_back(scenario.groups[0]);
        scenario.groups[0].target = {"prey"};
        scenario.groups[1].name = "prey";
        scenario.groups[1].behaviour = "wander";
        scenario.groups[1].onCaught = OnCaught::Respawn;
        return scenario;
    });
}

Scenario separatedMeadow() {
    Scenario scenario = meadow(200'000, 200'000);
    scenario.groups[0].radius = 1.5;
    scenario.groups[0].crowd = Crowd::Separate;
    return scenario;
}

Scenario quietHorde() {
    Scenario scenario = meadow(100'000, 100'000);
    scenario.groups[0].radius = 1.5;
    scenario.groups[0].crowd = Crowd::Separate;
    return scenario;
}

/// Each shot passes through all that it meets, so there are always 1,000, and the dead come back.
Scenario hordeUnderFire() {
    Scenario scenario = quietHorde();
    scenario.groups[0].body = {.health = 30, .onDeath = OnDeath::Respawn};
    scenario.groups.push_back({.name = "shots",
                               .behaviour = "straight",
                               .count = 1000,
                               .radius = 1,
                               .speed = 120,
                               .start = {.heading = 30},
                               .target = GroupTarget{scenario.groups[0].name},
                               .body = {.damage = 12, .knockback = 20}});
    return scenario;
}

void runAnHourOfWaves(benchmark::State& state) {
    Scenario scenario = openField("line-of-sight", 0);
    scenario.groups[0].speed = 400;
    scenario.groups[0].onCatch = OnCatch::Expire;
    scenario.groups[0].spawn = Spawn{.batch = 100, .every = 0.01, .ring = 200};
    for ([[maybe_unused]] const auto round : state) {
        Engine engine(scenario);
        engine.stepFor(60);
        state.counters["kB after a minute"] = std::round(static_cast<double>(stateBytes(engine)) / 1000);
        engine.stepFor(3540);
        state.counters["kB after an hour"] = std::round(static_cast<double>(stateBytes(engine)) / 1000);
    }
}

const bool encounterRows = addComparisons(
    "encounters",
    {
        {huntTick("100,000", 100'000),
         tickOf("A tick of 200,000 `separate` chasers, spread out", separatedMeadow), within(2)},
        {huntTick("1,000,000", 1'000'000), huntTick("100,000", 100'000), within(15)},
        {tickOf("A tick of 100,000 `separate` chasers with health, under 1,000 shots", hordeUnderFire),
         tickOf("A tick of 100,000 `separate` chasers with no fight", quietHorde), within(2)},
        {{"An hour of 10,000 births and deaths a second", runAnHourOfWaves, 1}},
    });

} // namespace
} // namespace chaselab::internal::bench
