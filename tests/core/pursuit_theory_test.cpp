#include "analysis/theory.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class PursuitTheoryTest : public QObject {
    Q_OBJECT

    static void verifyCatch(const Scenario& scenario, double expected) {
        for (const Similarity& view : similarities()) {
            VERIFY_NEAR(catchTime(view.of(scenario), 2 * expected), expected, 0.005 * expected);
        }
    }

    static double turningUntilCatch(Scenario scenario) {
        scenario.groups[0].onCatch = OnCatch::Stop;
        Engine engine = runFor(scenario, 0);
        engine.step(); // From rest it first faces the target, and then its own course.
        const double initial = engine.groups()[0].score().turning;
        engine.stepFor(6);
        return engine.groups()[0].score().turning - initial;
    }

private slots:
    void pursuitCurveCatchesOnTime() { verifyCatch(runner("line-of-sight", 100, {300, 0}, {0, 60}), 4.6625); }

    void pursuitFollowsTheExactCurve() {
        for (const Point velocity : {Point{0, 60}, Point{-40, -50}, Point{0, 100}, Point{30, 120}}) {
            const std::vector<Point> curve = pursuitCurve({0, 0}, 100, {300, 0}, velocity, 5);
            Engine engine(runner("line-of-sight", 100, {300, 0}, velocity));
            double travelled = 0;
            QVERIFY(curve.size() > 20);
            for (std::size_t i = 1; i < curve.size(); ++i) {
                travelled += length(curve[i] - curve[i - 1]);
                while (engine.time() < travelled / 100) {
                    engine.step();
                }
                VERIFY_NEAR(length(placeOf(engine) - curve[i]), 0, 0.5);
            }
        }
    }

    void equalSpeedsLeaveHalfTheGap() {
        for (const Similarity& view : similarities()) {
            const Engine engine = runFor(view.of(runner("line-of-sight", 100, {300, 0}, {0, 100})), 12);
            QCOMPARE(engine.groups()[0].score().caught, 0);
            VERIFY_NEAR(gapOf(engine) / view.scale, 150, 0.75);
        }
    }

    void aSlowerChaserSettlesOnAnInnerCircle() {
        Scenario scenario = runner("line-of-sight", 60, {200, 0}, {});
        scenario.target.motion = {.kind = MotionKind::Circle, .speed = 100, .centre = {0, 0}};
        for (const Similarity& view : {similarities()[0], similarities()[4]}) {
            const Engine engine = runFor(view.of(scenario), 40);
            VERIFY_NEAR(length(placeOf(engine) - view.shift) / view.scale, 120, 0.6);
            VERIFY_NEAR(gapOf(engine) / view.scale, 160, 0.8);
        }
    }

    void interceptFliesStraight() {
        const Scenario scenario = runner("intercept", 100, {300, 0}, {0, 60});
        verifyCatch(scenario, 3.7375);
        VERIFY_NEAR(length(placeOf(runFor(scenario, 2)) - Point{160, 120}), 0, 0.01);
        VERIFY_NEAR(turningUntilCatch(scenario), 0, 0.5);
    }

    void interceptTakesTheEarlierRoot() {
        const Scenario scenario = runner("intercept", 10, {100, 0}, {-20, 0});
        verifyCatch(scenario, 3.3);
        VERIFY_NEAR(turningUntilCatch(scenario), 0, 0.01);
    }

    void interceptSolvesADegenerateQuadratic() {
        verifyCatch(runner("intercept", 10, {100, 0}, {-10, 0}), 4.95);
    }

    void interceptKeepsChasingWithNoSolution() {
        for (const Similarity& view : similarities()) {
            const Engine engine = runFor(view.of(runner("intercept", 10, {100, 0}, {0, 10})), 10);
            QCOMPARE(engine.groups()[0].score().caught, 0);
            const Point sight = directionOr(targetOf(engine) - placeOf(engine), {});
            VERIFY_NEAR(dot(velocityOf(engine), sight) / view.scale, 10, 0.05);
        }
    }

    void proNavHoldsACollisionCourse() {
        Scenario scenario = runner("pro-nav", 100, {300, 0}, {0, 60});
        scenario.groups[0].start.heading = 36.87;
        verifyCatch(scenario, 3.7375);
        VERIFY_NEAR(turningUntilCatch(scenario), 0, 0.5);
    }

    void proNavTurnsAtItsGainTimesTheSightLine() {
        for (const double gain : {2, 3, 5}) {
            Scenario scenario = runner("pro-nav", 100, {300, 0}, {0, 60});
            scenario.groups[0].params["gain"] = gain;
            const Engine engine = runFor(scenario, 2);
            const Point sight = targetOf(engine) - placeOf(engine);
            const Point course = velocityOf(engine);
            VERIFY_NEAR(std::atan2(course.y, course.x), gain * std::atan2(sight.y, sight.x), 0.003);
        }
    }

    void aFasterChaserCatchesEvenWhenTheTargetOutstepsTheRadii() {
        for (const char* behaviour : {"line-of-sight", "pursue", "intercept", "pro-nav"}) {
            Scenario scenario = runner(behaviour, 500, {300, 0}, {400, 0});
            scenario.tickRate = 30;
            VERIFY_NEAR(catchTime(scenario, 6), 2.99, 1.0 / 30);
        }
    }
};

CHASELAB_SUITE(PursuitTheoryTest)

} // namespace chaselab::internal::test

#include "pursuit_theory_test.moc"
