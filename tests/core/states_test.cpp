#include "inspect/rule_trace.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include "tick/decisions.h"

#include <chaselab/simulation.h>

namespace chaselab::internal::test {
namespace {

Scenario enemyWith(std::vector<EnemyState> states, Point target, Point velocity = {}) {
    Scenario scenario = runner("hold", 100, target, velocity);
    scenario.groups[0].states = std::move(states);
    return scenario;
}

/// When the first chaser first enters the state, or -1.
double timeOfEntry(Engine& engine, std::size_t state, double seconds) {
    while (engine.time() < seconds) {
        engine.step();
        if (engine.groups()[0].chasers.stateOf(0) == state) {
            return engine.time();
        }
    }
    return -1;
}

Scenario packWithTokens(int count) {
    Scenario scenario{
        .groups = {
            {.count = count,
             .radius = 1,
             .states = {{.name = "wait", .behaviour = "standoff", .next = {{"state_time > 0.3", "attack"}}},
                        {.name = "attack",
                         .behaviour = "line-of-sight",
                         .turnRate = 400,
                         .limit = 2,
                         .next = {{"state_time > 0.1 + random()", "rest"}}},
                        {.name = "rest",
                         .behaviour = "wander",
                         .speed = 20,
                         .next = {{"state_time > 0.5 and mates_in(\"attack\", 500) > 0", "wait"}}}}}}};
    return scenario;
}

} // namespace

class StatesTest : public QObject {
    Q_OBJECT

private slots:
    void aPatrolKeepsTimeLapAfterLap() {
        for (const auto& [rate, speed, laps] :
             {std::tuple{600, 50.0, 5}, {60, 50.0, 100}, {47, 400 / 3.0, 100}}) {
            Scenario scenario = duel("patrol", speed, {0, 0}, {900, 900});
            scenario.tickRate = rate;
            scenario.groups[0].route = "square";
            scenario.routes["square"] = {{{100, 0}, {100, 100}, {0, 100}, {0, 0}}, true};
            Engine engine = runFor(scenario, laps * 400 / speed);
            VERIFY_NEAR(length(placeOf(engine)), 0, 0.3);
            engine.stepFor(std::round(150 / speed));
            VERIFY_NEAR(placeOf(engine).x, 100, 0.3);
            VERIFY_NEAR(placeOf(engine).y, std::round(150 / speed) * speed - 100, 0.3);
        }
    }

    void aPatrolWalksBackAndForthAndWaits() {
        Scenario scenario = duel("patrol", 100, {0, 0}, {900, 900});
        scenario.tickRate = 600;
        scenario.groups[0].route = "beat";
        scenario.groups[0].params["wait"] = 0.5;
        scenario.routes["beat"] = {{{0, 0}, {100, 0}, {200, 0}}};
        for (const auto& [time, x] :
             {std::pair{1.0, 50.0}, {1.8, 100}, {3.3, 200}, {4.0, 150}, {6.3, 0}, {7.0, 50}}) {
            VERIFY_NEAR(placeOf(runFor(scenario, time)).x, x, 1);
        }
    }

    void aPatrolGetsRoundWithLimitsInACrowdAndPastWalls() {
        WallGrid walls(20, 20, 20);
        fillWalls(walls, {180, 0}, {220, 140});
        fillWalls(walls, {320, 320}, {380, 380}); // Holds a point of the route.
        for (int variation = 0; variation < 8; ++variation) {
            Scenario scenario = chaseAmong(walls, {50, 50}, {200, 250}, 6,
                                           variation < 4 ? Navigation::AStar : Navigation::FlowField);
            scenario.routes["round"] = {{{50, 50}, {350, 50}, {350, 350}, {50, 350}}, true};
            Group& group = scenario.groups[0];
            group.behaviour = "patrol";
            group.route = "round";
            group.speed = 100;
            group.turnRate = variation % 2 == 1 ? std::optional(200.0) : std::nullopt;
            group.acceleration = variation % 4 == 3 ? std::optional(300.0) : std::nullopt;
            group.count = variation % 3 == 0 ? 4 : 1;
            group.crowd = variation % 3 == 0 ? Crowd::Separate : Crowd::None;
            std::size_t corners = 0;
            for (Engine engine(scenario); engine.time() < 60; engine.step()) {
                corners +=
                    length(placeOf(engine) - scenario.routes["round"].points[corners % 4]) < 45 ? 1 : 0;
            }
            QVERIFY2(corners >= 11, qPrintable(QString("%1: %2").arg(variation).arg(corners)));
        }
    }

    void aSleeperWakesAtItsDistance() {
        for (const Similarity& similarity : similarities()) {
            const std::string range = std::to_string(100 * similarity.scale);
            Engine engine(
                similarity.of(enemyWith({{.name = "sleep", .next = {{"target.distance < " + range, "chase"}}},
                                         {.name = "chase", .behaviour = "line-of-sight"}},
                                        {300, 0}, {-50, 0})));
            VERIFY_NEAR(timeOfEntry(engine, 1, 10), 4, 0.02);
            engine.stepFor(1);
            VERIFY_NEAR(engine.groups()[0].score().firstCatch.value_or(0), 4.66, 0.02);
        }
    }

    void aLeashSendsItHomeToStay() {
        Engine engine(enemyWith({{.name = "chase",
                                  .behaviour = "line-of-sight",
                                  .next = {{"distance(me.position, me.home) > 200", "return"}}},
                                 {.name = "return", .behaviour = "return", .next = {{"arrived", "rest"}}},
                                 {.name = "rest"}},
                                {50, 0}, {150, 0}));
        VERIFY_NEAR(timeOfEntry(engine, 1, 10), 2, 0.01);
        VERIFY_NEAR(timeOfEntry(engine, 2, 10), 4, 0.02);
        engine.stepFor(1);
        QVERIFY(placeOf(engine) == Point{});
    }

    void onlyTheFirstTrueTransitionIsTakenAndItResetsTheState() {
        Scenario scenario =
            enemyWith({{.name = "a",
                        .behaviour = "count",
                        .next = {{"false", "a"}, {"state_time >= 0.5", "b"}, {"state_time >= 0.5", "c"}}},
                       {.name = "b", .behaviour = "count", .next = {{"true", "c"}}},
                       {.name = "c", .behaviour = "count"}},
                      {900, 0});
        scenario.rules["count"] =
            "each ticks_run: num\nme.ticks_run += 1\nreturn move(vec(me.ticks_run, state_time))";
        Simulation simulation(scenario);
        while (simulation.stateChanges().empty()) {
            simulation.step();
        }
        QCOMPARE(simulation.tick(), 301);
        QVERIFY((simulation.stateChanges() == std::vector<StateChange>{{0, 0, 0, 1}}));
        QCOMPARE(simulation.chasers(0).state[0], 1);
        VERIFY_NEAR(length(simulation.velocity(0, 0) - Point{1, 0}), 0, 1e-6);
        simulation.step();
        QCOMPARE(simulation.chasers(0).state[0], 2);
    }

    void eachStateHasItsOwnSpeedAndLimits() {
        Scenario scenario = enemyWith({{.name = "slow",
                                        .behaviour = "line-of-sight",
                                        .speed = 30,
                                        .next = {{"me.index % 2 == 1", "stiff"}}},
                                       {.name = "stiff", .behaviour = "line-of-sight", .turnRate = 45}},
                                      {0, 9000});
        scenario.groups[0].count = 300;
        scenario.groups[0].start.heading = 0;
        const Engine engine = runFor(scenario, 1);
        for (std::size_t i = 0; i < 300; ++i) {
            const Point wanted = i % 2 == 0 ? Point{0, 30} : Point{1, 1} * (100 * std::sqrt(0.5));
            VERIFY_NEAR(length(velocityOf(engine, i) - wanted), 0, 0.05);
        }
    }

    void tokensGoToTheLowestIndicesAndAreNeverOverdrawn() {
        for (const int count : {10, 4200}) {
            Engine engine(packWithTokens(count));
            engine.stepFor(0.35);
            QCOMPARE(engine.groups()[0].chasers.state[0] + engine.groups()[0].chasers.state[1], 2);
            int attacks = 0;
            while (engine.time() < 2) {
                engine.step();
                QVERIFY(countOccupants(engine.groups()[0])[1] <= 2);
                attacks +=
                    static_cast<int>(std::ranges::count(engine.lastStateChanges(), 1U, &StateChange::to));
            }
            QVERIFY(attacks >= 4);
        }
    }

    void statesGiveTheSameBitsEverywhere() {
        Engine reference(packWithTokens(4500), Executor(1, InstructionSet::Baseline));
        reference.stepFor(0.8);
        for (const InstructionSet instructions : supportedInstructionSets()) {
            Engine engine(packWithTokens(4500), Executor(3, instructions));
            engine.stepFor(0.4);
            Engine snapshot = engine;
            snapshot.stepFor(0.4);
            QCOMPARE(stateHash(snapshot), stateHash(reference));
        }
    }

    void aGuardMissesWhatItCannotSeeAndAlertsItsMates() {
        WallGrid walls(20, 20, 20);
        fillWalls(walls, {0, 100}, {400, 120});
        for (const auto& [target, notices] :
             {std::pair{Point{200, 130}, false}, {{10, 50}, false}, {{200, 80}, true}}) {
            Scenario scenario = chaseAmong(walls, {50, 50}, target, 5, Navigation::AStar);
            scenario.routes["beat"] = {{{50, 50}, {350, 50}}};
            Group& group = scenario.groups[0];
            group.count = 3;
            group.start = {.positions = {{50, 50}, {50, 200}, {380, 380}}, .heading = 0};
            group.sight = Sight{.range = 60, .cone = 90};
            group.states = {
                {.name = "patrol",
                 .behaviour = "mine",
                 .route = "beat",
                 .next = {{"target.visible", "chase"}, {"mates_in(\"chase\", 220) > 0", "alert"}}},
                {.name = "chase", .behaviour = "line-of-sight"},
                {.name = "alert"}};
            scenario.rules["mine"] = "return me.index == 0 ? go_to(route_point(1)) : hold()";
            const Engine engine = runFor(scenario, 4);
            QCOMPARE(countOccupants(engine.groups()[0]),
                     notices ? Occupants({1, 1, 1}) : Occupants({3, 0, 0}));
            QVERIFY(notices || length(placeOf(engine) - Point{290, 50}) < 0.1);
        }
    }

    void liveEditsKeepEachChaserInItsStateWithItsMemory() {
        Scenario scenario = enemyWith(
            {{.name = "a", .next = {{"true", "b"}}}, {.name = "b", .behaviour = "count"}}, {900, 0});
        scenario.rules["count"] = "each n: num\nme.n += 1\nreturn move(vec(me.n, 0))";
        Engine engine = runFor(scenario, 0.1);
        editLive(engine, [](Scenario& edited) {
            edited.rules["count"] =
                "each extra: vec\neach n: num\nme.n += 1\nreturn move(vec(0, me.n) + me.extra)";
            edited.groups[0].states.insert(edited.groups[0].states.begin(), {.name = "new"});
        });
        engine.step();
        QCOMPARE(engine.groups()[0].modeOf(0).name, "b");
        VERIFY_NEAR(length(velocityOf(engine) - Point{0, 61}), 0, 1e-4);
        editLive(engine, [](Scenario& edited) { edited.groups[0].states.resize(1); });
        engine.step();
        QCOMPARE(engine.groups()[0].modeOf(0).name, "new");
    }

    void aTraceShowsWhatTheNextTickWillDo() {
        Scenario scenario =
            enemyWith({{.name = "a", .behaviour = "mine", .next = {{"target.distance < 5", "a"}}}}, {30, 40});
        scenario.rules["mine"] = "let gap = target.distance\nif gap < 10:\n    return hold()\nmark(vec(1, "
                                 "2))\nreturn move(vec(random(), 0))";
        Engine engine = runFor(scenario, 0);
        const RuleTrace trace = traceRule(engine, 0, 0);
        QCOMPARE(std::get<double>(trace.lines.at(0).value), 50);
        QVERIFY(!trace.lines.at(2).ran && trace.lines.back().ran);
        QVERIFY((trace.marks.at(0).points[0] == Vec2{1, 2}));
        const TracedCondition condition = traceConditions(engine, 0, 0).at(0);
        QVERIFY(!condition.holds);
        QCOMPARE(condition.values.at(0).name, "target.distance");
        engine.step();
        VERIFY_NEAR(velocityOf(engine).x, 2 * trace.aim.x, 1e-6);
    }
};

CHASELAB_SUITE(StatesTest)

} // namespace chaselab::internal::test

#include "states_test.moc"
