// Each file in tests/data/faults is the smallest scenario that once gave a wrong result.
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/chaselab.h>

namespace chaselab::internal::test {

class MotionFaultsTest : public QObject {
    Q_OBJECT

    static Scenario fault(const std::string& name) {
        return loadScenario(CHASELAB_SOURCE_DIR "/tests/data/faults/" + name + ".chase");
    }
    static Score scoreAfter(const Scenario& scenario, double seconds) {
        return runFor(scenario, seconds).groups()[0].score();
    }

private slots:
    void aTargetThatNobodyMindsChangesNothing() {
        Scenario scenario = fault("unused-target-moves-crowd");
        for (const Crowd crowd : {Crowd::Separate, Crowd::Avoid}) {
            scenario.groups[0].crowd = scenario.groups[1].crowd = crowd;
            scenario.target.position = {20, 20};
            const Score first = scoreAfter(scenario, 4);
            scenario.target.position = {410, 250};
            QVERIFY(first.catches > 0 && first == scoreAfter(scenario, 4));
            scenario.groups[0].turnRate = 400;
        }
    }

    void aTraitChangesNoPhysics() {
        QCOMPARE(scoreAfter(fault("keeps-away-changes-catches"), 10).catches, 3U);
    }

    void aChargeBargesInAStateToo() {
        Scenario scenario = fault("charge-in-state-no-barge");
        const Score inState = scoreAfter(scenario, 10);
        scenario.groups[0].states.clear();
        scenario.groups[0].behaviour = "charge";
        QVERIFY(inState == scoreAfter(scenario, 10));
    }

    void aBodyWithNoSpeedStays() {
        Scenario scenario = fault("fixed-body-pushed");
        for (const Crowd crowd : {Crowd::Separate, Crowd::Avoid}) {
            scenario.groups[0].crowd = crowd;
            const Engine engine = runFor(scenario, 6);
            QCOMPARE(placeOf(engine, 0, 1), (Point{110, 50}));
            VERIFY_NEAR(placeOf(engine).x, 95, 3);
        }
    }

    void aNearMissIsNoCatch() {
        for (const Similarity& view : similarities()) {
            const Score score = scoreAfter(view.of(fault("near-miss-is-a-catch")), 2);
            QCOMPARE(score.catches, 0U);
            VERIFY_NEAR(score.closest.value_or(0) / view.scale, 25, 0.01);
        }
    }

    void aHunterInACrowdCatchesWhatItRunsDown() {
        for (const Crowd crowd : {Crowd::Separate, Crowd::Avoid}) {
            for (const double preySpeed : {0, 30, 80}) {
                for (const bool isLimited : {false, true}) {
                    Scenario scenario = fault("near-miss-is-a-catch");
                    scenario.groups[0].behaviour = "line-of-sight";
                    scenario.groups[0].speed = 100;
                    scenario.groups[0].acceleration = isLimited ? std::optional(400.0) : std::nullopt;
                    scenario.groups[0].crowd = scenario.groups[1].crowd = crowd;
                    scenario.groups[1].speed = preySpeed;
                    scenario.groups[1].start.positions = {{260, 200}};
                    const double ideal = (40 + (isLimited ? 12.5 : 0)) / (100 - preySpeed);
                    VERIFY_NEAR(catchTime(scenario, 8), ideal, 0.3 * ideal);
                }
            }
        }
    }

    void aShotOnItsWayIsNoMiss() {
        for (const double seconds : {10, 30}) {
            const Score score = scoreAfter(fault("shots-in-the-air"), seconds);
            QCOMPARE(score.caughtShare(), 1.0);
            VERIFY_NEAR(score.medianCatch.value_or(0), 356.0 / 120, 1e-3);
        }
    }

    void aPatrolGoesOnAsItWasGoing() {
        Engine engine = runFor(fault("patrol-forgets-direction"), 11.5);
        for (; engine.time() < 15; engine.step()) {
            QCOMPARE_LE(placeOf(engine).x, 351);
        }
        QVERIFY(placeOf(engine).x < 250);
    }

    void aShotFliesOnAndAWalkerStands() {
        Scenario scenario = fault("missiles-freeze-without-prey");
        for (const char* behaviour : {"pro-nav", "line-of-sight", "intercept", "pursue", "weave"}) {
            scenario.groups[0].behaviour = behaviour;
            const Engine engine = runFor(scenario, 4);
            QCOMPARE(engine.groups()[1].aliveCount(), 0U);
            VERIFY_NEAR(length(velocityOf(engine)), 200, 0.01);
        }
        scenario.groups[0].onCatch = OnCatch::Continue;
        QCOMPARE(velocityOf(runFor(scenario, 4)), Point{});
    }

    void guardsStepBackToTheirPosts() {
        Scenario scenario = fault("guards-shoved-off-posts");
        for (scenario.seed = 1; scenario.seed < 5; ++scenario.seed) {
            const Engine engine = runFor(scenario, 10);
            QVERIFY(engine.groups()[0].score().distance > 1);
            for (std::size_t i = 0; i < 3; ++i) {
                VERIFY_NEAR(length(placeOf(engine, i) - scenario.groups[0].start.positions[i]), 0, 0.02);
            }
        }
    }

    void ghostsDoNotBlockOneAnother() {
        for (Engine engine = runFor(fault("ghosts-block"), 0); engine.time() < 32;) {
            const Engine before = engine;
            std::array<double, 8> furthest{};
            for (int tick = 0; tick < 240; ++tick, engine.step()) {
                for (std::size_t i = 0; i < furthest.size(); ++i) {
                    furthest[i] = std::max(furthest[i], length(placeOf(engine, i) - placeOf(before, i)));
                }
            }
            for (std::size_t i = 0; i < furthest.size(); ++i) {
                const bool hasGivenUp = sightOf(engine, i) != SightState::Sees;
                QVERIFY(furthest[i] > 5 || hasGivenUp);
            }
        }
    }

    void everyMotionWraps() {
        Scenario scenario = fault("circle-not-wrapped");
        VERIFY_NEAR(targetOf(runFor(scenario, 3.15)).x, 310, 0.1);
        VERIFY_NEAR(placeOf(runFor(scenario, 3.15)).x, 310, 0.1);
        for (const MotionKind kind : {MotionKind::Waypoints, MotionKind::Track}) {
            scenario.target.motion = {
                .kind = kind, .points = {{-90, 200}}, .samples = {{0, {150, 200}}, {2, {-90, 200}}}};
            VERIFY_NEAR(targetOf(runFor(scenario, 3)).x, 310, 1e-6);
        }
    }
};

CHASELAB_SUITE(MotionFaultsTest)

} // namespace chaselab::internal::test

#include "motion_faults_test.moc"
