#include "inspect/inspection.h"
#include "scenario/groups.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class EngineTest : public QObject {
    Q_OBJECT

    static Scenario threeInARow() {
        Scenario scenario = duel("line-of-sight", 100, {}, {0, 0});
        scenario.groups[0].start.positions = {{101, 0}, {0, 201}, {-401, 0}};
        scenario.groups[0].count = 3;
        return scenario;
    }

private slots:
    void wholeVectorsOfChasersCatchAndScoreAsSingleOnesDo() {
        std::uint64_t catches = 0;
        for (std::uint32_t seed = 0; seed < 18; ++seed) {
            Scenario scenario{.seed = seed, .world = {.size = {120, 90}}, .target = {{60, 45}, 4}};
            scenario.target.motion = {.kind = seed / 3 % 2 == 0 ? MotionKind::Wander : MotionKind::Dodge,
                                      .speed = 150};
            scenario.groups = {{.behaviour = seed < 9 ? "line-of-sight" : "simple",
                                .count = static_cast<int>(blockSize) + 8 * static_cast<int>(seed % 4 + 1),
                                .radius = 1,
                                .speed = 20.0 + 25 * seed,
                                .onCatch = static_cast<OnCatch>(seed % 3)}};
            std::optional<std::uint64_t> expected;
            for (const InstructionSet instructions : supportedInstructionSets()) {
                Engine engine(scenario, Executor(1, instructions));
                engine.stepFor(0.5);
                QCOMPARE(stateHash(engine), expected.value_or(stateHash(engine)));
                expected = stateHash(engine);
                catches += engine.groups()[0].score().catches;
            }
        }
        QVERIFY(catches > 1000);
    }

    void theScoreFollowsTheCatches() {
        QVERIFY(!runFor(threeInARow(), 0.5).groups()[0].score().medianCatch);
        VERIFY_NEAR(runFor(threeInARow(), 0.5).groups()[0].score().closest.value(), 51, 1e-3);
        VERIFY_NEAR(runFor(threeInARow(), 3).groups()[0].score().medianCatch.value(), 1.5, 1e-4);
        const Score score = runFor(threeInARow(), 5).groups()[0].score();
        QCOMPARE(score.caught, 3);
        QCOMPARE(score.catches, 3);
        VERIFY_NEAR(score.firstCatch.value(), 1, 1e-4);
        VERIFY_NEAR(score.medianCatch.value(), 2, 1e-4);
        VERIFY_NEAR(score.distance, (101 + 201 + 401) / 3.0, 0.01);
    }

    void startingInContactIsACatchAtTimeZero() {
        QCOMPARE(catchTime(duel("simple", 60, {0, 0}, {0.5, 0}), 1), 0);
    }

    void stopStaysWhereTheCatchWasMade() {
        Scenario scenario = duel("line-of-sight", 70, {0, 0}, {100, 0});
        scenario.target.radius = 9.5;
        scenario.groups[0].onCatch = OnCatch::Stop;
        Engine engine = runFor(scenario, 2);
        engine.apply(PlaceTarget{{90, 0}});
        engine.stepFor(1);
        VERIFY_NEAR(placeOf(engine).x, 90, 1e-3);
        const Score score = engine.groups()[0].score();
        QCOMPARE(score.catches, 1);
        VERIFY_NEAR(score.closest.value(), 10, 1e-3);
        VERIFY_NEAR(score.distance, 90, 1e-3);
    }

    void respawnStartsAgainAndCountsEachChaserOnce() {
        Scenario scenario = duel("line-of-sight", 60, {0, 0}, {60.5, 0});
        scenario.groups[0].onCatch = OnCatch::Respawn;
        scenario.groups[0].lifetime = 1.5; // Each life starts its own clock.
        const Engine engine = runFor(scenario, 3.5);
        QCOMPARE(engine.groups()[0].score().catches, 3);
        QCOMPARE(engine.groups()[0].score().caught, 1);
        VERIFY_NEAR(placeOf(engine).x, 30, 1e-3);
    }

    void solidEdgesHoldEveryBody() {
        for (std::uint64_t seed = 0; seed < 15; ++seed) {
            Scenario scenario = randomScenario(seed);
            scenario.world = {{300, 200}, Edges::Solid};
            Engine engine(scenario);
            for (int tick = 0; tick < 60; ++tick) {
                engine.step();
                VERIFY_NEAR(targetOf(engine).y, 100, 100.001 - scenario.target.radius);
                for (std::size_t i = 0; i < engine.groups()[0].chasers.size(); ++i) {
                    VERIFY_NEAR(placeOf(engine, i).x, 150, 150.001 - scenario.groups[0].radius);
                    VERIFY_NEAR(placeOf(engine, i).y, 100, 100.001 - scenario.groups[0].radius);
                }
            }
        }
    }

    void changingTheCountLeavesTheOthersWhereTheyAre() {
        Engine engine = runFor(classicScenario(), 1.5);
        const Engine before = engine;
        for (const int count : {5000, 12}) {
            editLive(engine, [&](Scenario& scenario) { scenario.groups[0].count = count; });
            QCOMPARE(engine.groups()[0].score().count, count);
            std::size_t caught = 0;
            for (std::size_t i = 0; i < std::min<std::size_t>(count, 30); ++i) {
                QVERIFY(placeOf(engine, i) == placeOf(before, i));
                caught += before.groups()[0].chasers.firstCatch[i] >= 0 ? 1 : 0;
            }
            QCOMPARE(engine.groups()[0].score().caught, caught);
        }
    }

    void groupsCarryOnThroughRenamesAndRemovals() {
        Scenario scenario = classicScenario();
        addGroup(scenario);
        addGroup(scenario);
        Engine engine = runFor(scenario, 1);
        const Point place = placeOf(engine, 3, 2);
        editLive(engine, [](Scenario& edited) { edited.groups[2].name = "renamed"; });
        editLive(engine, [](Scenario& edited) { edited.groups.erase(edited.groups.begin()); });
        editLive(engine, [](Scenario& edited) { edited.groups[1].behaviour = "charge"; });
        QVERIFY(placeOf(engine, 3, 1) == place);
        QCOMPARE(engine.tick(), 60);
    }

    void anyLiveEditLeavesARunThatGoesOnAlikeInACopy() {
        Engine engine(randomScenario(100));
        for (std::uint64_t seed = 101; seed < 130; ++seed) {
            editLive(engine, [&](Scenario& scenario) {
                scenario = randomScenario(seed);
                scenario.seed = engine.scenario().seed;
                scenario.tickRate = engine.scenario().tickRate;
                scenario.groups[0].start = engine.scenario().groups[0].start;
                scenario.groups[0].name = engine.scenario().groups[0].name;
            });
            Engine copy = engine;
            const std::uint64_t before = stateHash(engine);
            engine.stepFor(0.05);
            copy.stepFor(0.05);
            QCOMPARE(stateHash(copy), stateHash(engine));
            QVERIFY(stateHash(engine) != before);
        }
    }

    void aRaceGivesEveryBehaviourTheSameStartsAndLimits() {
        Scenario scenario = classicScenario();
        scenario.groups[0].turnRate = 90;
        const Engine original(scenario);
        setUpRace(scenario, 0, std::vector<std::string>{"pursue", "intercept", "pursue"});
        const Engine race(scenario);
        for (std::size_t group = 0; group < 3; ++group) {
            QVERIFY(placeOf(race, 7, group) == placeOf(original, 7));
            QVERIFY(scenario.groups[group].turnRate == 90);
            QVERIFY(scenario.groups[group].colour != scenario.groups[(group + 1) % 3].colour);
        }
        QCOMPARE(scenario.groups[2].name, "pursue-2");
    }

    void startsFollowTheSeedAndScatterMovesEveryone() {
        Scenario scenario = classicScenario();
        Engine engine(scenario);
        const Point start = placeOf(engine);
        QVERIFY(placeOf(Engine(scenario)) == start);
        scenario.seed = 2;
        QVERIFY(placeOf(Engine(scenario)) != start);
        engine.apply(Scatter{});
        const Point scattered = placeOf(engine);
        engine.apply(Scatter{});
        QVERIFY(scattered != start && placeOf(engine) != scattered);
    }

    void aChaserTakesAtMost64Bytes() {
        for (const Behaviour& behaviour : behaviours()) {
            Scenario scenario = duel(behaviour.id, 60, {0, 0}, {0, 0}); // All catch at once.
            scenario.groups[0].count = 20'000;
            scenario.groups[0].lifetime = 5;
            // Apart from a home, and what a rule remembers beyond three numbers.
            const lang::FlatProgram& program = behaviour.rule->general();
            const std::size_t more = (program.uses(lang::Input::HomeX) ? 8 : 0) +
                                     4 * (std::max<std::size_t>(program.memorySize(), 3) - 3);
            QVERIFY2(stateBytes(runFor(scenario, 0.04)) <= (64 + more) * 20'000, behaviour.id.c_str());
        }
    }

    void inspectionGivesLiveNumbers() {
        Scenario scenario = duel("line-of-sight", 100, {0, 0}, {0, 50});
        scenario.groups[0].start.heading = 0;
        scenario.groups[0].turnRate = 57.29578;
        const Engine engine(scenario);
        const Inspection seen = inspect(engine, chaserAt(engine, {2, 0}, 2, 0).value()).value();
        VERIFY_NEAR(seen.bearing, 90, 1e-6);
        VERIFY_NEAR(seen.distance, 50, 1e-6);
        VERIFY_NEAR(seen.turningRadius.value(), 100, 1e-3);
        const auto circle = std::ranges::find(seen.overlay, Mark::Role::Limit, &Mark::role);
        VERIFY_NEAR(length(circle->points[0] - Vec2{0, 100}), 0, 1e-3);
        QVERIFY(!chaserAt(engine, {3, 0}, 2, 0) && !inspect(engine, {0, 1}));
    }
};

CHASELAB_SUITE(EngineTest)

} // namespace chaselab::internal::test

#include "engine_test.moc"
