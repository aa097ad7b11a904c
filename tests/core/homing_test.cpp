#include "math/angles.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class HomingTest : public QObject {
    Q_OBJECT

    static Scenario shot(double speed, double heading, double turnRate, Point target) {
        Scenario scenario = duel("line-of-sight", speed, {0, 0}, target);
        scenario.groups[0].start.heading = heading;
        scenario.groups[0].turnRate = turnRate;
        return scenario;
    }

private slots:
    void aFastShotCannotPassThrough() {
        for (const char* behaviour : {"line-of-sight", "pursue", "intercept", "pro-nav"}) {
            Scenario scenario = shot(3000, 0, 90, {125, 0});
            scenario.groups[0].behaviour = behaviour;
            scenario.target.radius = 9.5;
            for (const Similarity& view : similarities()) {
                VERIFY_NEAR(catchTime(view.of(scenario), 1), 115.0 / 3000, 1e-5);
            }
        }
    }

    void aFastTargetCannotPassThrough() {
        Scenario scenario = duel("line-of-sight", 0, {0, 0}, {-125, 0.6});
        scenario.target.motion = {.kind = MotionKind::Line, .velocity = {3000, 0}};
        for (const Similarity& view : similarities()) {
            VERIFY_NEAR(catchTime(view.of(scenario), 1), 124.2 / 3000, 1e-5);
            VERIFY_NEAR(runFor(view.of(scenario), 1).groups()[0].score().closest.value() / view.scale, 0.6,
                        1e-3);
        }
    }

    void turnsTheShortWayRound() {
        for (const Similarity& view : similarities()) {
            for (const double heading : {359, 179, -181}) {
                const Engine engine =
                    runFor(view.of(shot(1, heading, 30, unitVector(heading + 2) * 5000)), 1);
                VERIFY_NEAR(engine.groups()[0].score().turning, 2, 0.02);
            }
        }
    }

    void orbitsATargetInsideItsTurningCircle() {
        for (const Similarity& view : similarities()) {
            const Score score = runFor(view.of(shot(100, 0, 57.2958, {0, 50})), 30).groups()[0].score();
            QCOMPARE(score.caught, 0);
            VERIFY_NEAR(score.closest.value() / view.scale, 50, 0.1);
            VERIFY_NEAR(score.turning, 30 * 57.2958, 1);
        }
    }

    void breakingOrbitFliesClearAndCatches() {
        Scenario scenario = shot(100, 0, 57.2958, {0, 50});
        scenario.groups[0].breakOrbit = true;
        for (const Similarity& view : similarities()) {
            for (const int rate : {30, 60, 600}) {
                scenario.tickRate = rate;
                // Straight for 86.6 px, then 300 degrees of the circle: 6.1 s.
                VERIFY_NEAR(catchTime(view.of(scenario), 7), 6.15, 0.15);
                VERIFY_NEAR(runFor(view.of(scenario), 0.8).groups()[0].score().turning, 0, 0.01);
            }
        }
    }

    void breakingOrbitCatchesWhereverTheTargetIs() {
        Random random(2, RandomStream::Tune);
        for (int round = 0; round < 100; ++round) {
            Scenario scenario = shot(100, 0, 57.2958, {random.between(-150, 150), random.between(-220, 220)});
            scenario.groups[0].breakOrbit = true;
            scenario.groups[0].behaviour = std::array{"line-of-sight", "intercept", "pursue"}[round % 3];
            // At most a diameter straight on and one whole turn.
            QVERIFY2(catchTime(scenario, 2 + 6.3) >= 0, qPrintable(QString::number(round)));
        }
    }

    void turnRateIsPerSecond() {
        for (const int rate : {30, 60, 144, 10'000}) {
            Scenario scenario = shot(10, 0, 180, {0, 90'000});
            scenario.tickRate = rate;
            Engine engine(scenario);
            while (headingOf(velocityOf(engine)) < 89.99) {
                engine.step();
            }
            VERIFY_NEAR(engine.time(), 0.5, 1.0 / rate);
        }
    }

    void accelerationIsPerSecondSquared() {
        for (const int rate : {30, 144, 1000}) {
            Scenario scenario = duel("line-of-sight", 100, {0, 0}, {3000, 4000});
            scenario.tickRate = rate;
            scenario.groups[0].acceleration = 50;
            VERIFY_NEAR(length(velocityOf(runFor(scenario, 1))), 50, 0.01);
            VERIFY_NEAR(length(placeOf(runFor(scenario, 3))), 200, 51.0 / rate);
        }
    }

    void reactionDelaysWhatTheChaserKnows() {
        Scenario scenario = runner("line-of-sight", 500, {100, 0}, {0, 60});
        scenario.groups[0].reaction = 0.5;
        VERIFY_NEAR(length(placeOf(runFor(scenario, 0.4)) - Point{100, 0}), 0, 1e-4);
        VERIFY_NEAR(gapOf(runFor(scenario, 3)), 30, 0.001);
    }

    void aChaserExpiresAtItsLifetime() {
        Scenario scenario = duel("line-of-sight", 100, {0, 0}, {300, 0});
        scenario.groups[0].lifetime = 2;
        Engine engine = runFor(scenario, 5);
        VERIFY_NEAR(placeOf(engine).x, 200, 0.01);
        QCOMPARE(engine.groups()[0].chasers.status[0], ChaserStatus::Expired);
        engine.apply(PlaceTarget{placeOf(engine)});
        engine.step();
        QCOMPARE(engine.groups()[0].score().caught, 0);
    }
};

CHASELAB_SUITE(HomingTest)

} // namespace chaselab::internal::test

#include "homing_test.moc"
