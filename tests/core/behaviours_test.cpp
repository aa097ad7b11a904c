#include "inspect/rule_trace.h"
#include "math/angles.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class BehavioursTest : public QObject {
    Q_OBJECT

private slots:
    void arriveBrakesEvenlyAndStops() {
        for (const Similarity& view : similarities()) {
            Scenario scenario = view.of(duel("arrive", 100, {0, 0}, {300, 0}));
            scenario.tickRate = 600;
            scenario.groups[0].params["slow_radius"] = 100 * view.scale;
            // 2 s at full speed, then 2 s of braking at 50 px/s^2.
            VERIFY_NEAR(length(velocityOf(runFor(scenario, 1.9))) / view.scale, 100, 0.01);
            VERIFY_NEAR(length(velocityOf(runFor(scenario, 3))) / view.scale, 50, 0.2);
            const Engine stopped = runFor(scenario, 4.1);
            VERIFY_NEAR(gapOf(stopped), 0, 1e-3 * view.scale);
            QVERIFY(velocityOf(stopped) == Point{});
        }
    }

    void pursueNeverTurnsAwayFromAHeadOnTarget() {
        for (const Similarity& view : similarities()) {
            for (const double targetSpeed : {5, 50, 500}) {
                Scenario scenario = runner("pursue", 50, {100, 0}, {-targetSpeed, 0});
                scenario.groups[0].params["max_lead"] = 100.0;
                VERIFY_NEAR(catchTime(view.of(scenario), 5), 99 / (50 + targetSpeed), 0.002);
            }
        }
    }

    void moreLeadCatchesARunnerSooner() {
        Scenario scenario = runner("pursue", 100, {300, 0}, {0, 60});
        std::vector<double> times;
        for (const double lead : {0.0, 0.5, 2.0}) {
            scenario.groups[0].params["max_lead"] = lead;
            times.push_back(catchTime(scenario, 6));
        }
        VERIFY_NEAR(times[0], 4.6625, 0.02);
        QVERIFY(times[0] > times[1] && times[1] > times[2] && times[2] > 3.7375);
    }

    void augmentedProNavTurnsLessAgainstASwervingTarget() {
        Scenario scenario = runner("pro-nav", 300, {600, 0}, {});
        scenario.target.motion = {.kind = MotionKind::Circle, .speed = 150, .centre = {600, 300}};
        const auto finalTurnRate = [&](bool augmented) {
            scenario.groups[0].params["augmented"] = augmented;
            const double end = catchTime(scenario, 10);
            const auto turningAt = [&](double time) {
                return runFor(scenario, time).groups()[0].score().turning;
            };
            return turningAt(end - 0.05) - turningAt(end - 0.3);
        };
        QVERIFY(finalTurnRate(true) < 0.5 * finalTurnRate(false));
    }

    void surroundFormsAnEvenRingBeforeItStrikes() {
        constexpr int count = 8;
        Scenario scenario = duel("surround", 120, {0, 0}, {300, 200});
        scenario.groups[0].count = count; // All from one spot.
        scenario.groups[0].onCatch = OnCatch::Stop;
        Engine engine(scenario);
        while (groupGuides(engine, 0).at(0).size > 70 && engine.time() < 20) {
            engine.step();
        }
        std::vector<double> bearings;
        for (std::size_t i = 0; i < count; ++i) {
            VERIFY_NEAR(gapOf(engine, i), 70, 12);
            bearings.push_back(headingOf(placeOf(engine, i) - targetOf(engine)));
        }
        std::ranges::sort(bearings);
        for (std::size_t i = 1; i < count; ++i) {
            VERIFY_NEAR(bearings[i] - bearings[i - 1], 360.0 / count, 5);
        }
        QVERIFY(engine.groups()[0].score().closest.value() > 55);
        engine.stepFor(2);
        const std::vector<float>& times = engine.groups()[0].record.firstCatches;
        QCOMPARE(times.size(), count);
        VERIFY_NEAR(times.back() - times.front(), 0, 0.1);
    }

    void standoffKeepsItsDistanceAndStrafes() {
        for (const Point start : {Point{0, 0}, Point{300, 10}, Point{300, 0}}) {
            for (const double strafe : {0.5, -1.0}) {
                Scenario scenario = duel("standoff", 80, start, {300, 0});
                scenario.groups[0].params = {{"distance", 100.0}, {"strafe", strafe}};
                const Engine engine = runFor(scenario, 8);
                VERIFY_NEAR(gapOf(engine), 100, 0.5);
                const Point outward = directionOr(placeOf(engine) - targetOf(engine), {});
                VERIFY_NEAR(cross(outward, velocityOf(engine)), 80 * strafe, 0.5);
            }
        }
    }

    void standoffFollowsARunnerAndSwitchesSides() {
        Scenario scenario = runner("standoff", 100, {120, 0}, {30, 20});
        scenario.groups[0].params["switch_every"] = 2.0;
        for (const double time : {1, 3, 5}) {
            const Engine engine = runFor(scenario, time);
            VERIFY_NEAR(gapOf(engine), 120, 0.5);
            QCOMPARE(cross(placeOf(engine) - targetOf(engine), velocityOf(engine)) > 0, time != 3);
        }
    }

    void chargeWindsUpDashesStraightAndRecovers() {
        Scenario scenario = duel("charge", 300, {0, 0}, {250, 0});
        Engine engine = runFor(scenario, 1.4); // Walks 150 px in 1 s, then winds up for 0.5 s.
        VERIFY_NEAR(placeOf(engine).x, 150, 2.6);
        QVERIFY(velocityOf(engine) == Point{});
        const Point stand = placeOf(engine);
        engine.stepFor(0.2);
        VERIFY_NEAR(velocityOf(engine).x, 300, 0.01);
        engine.apply(PlaceTarget{{250, 300}});
        engine.stepFor(1); // The rest of the 0.5 s dash, and most of the 0.7 s recovery.
        VERIFY_NEAR(length(placeOf(engine) - stand - Point{150, 0}), 0, 0.01);
        QCOMPARE(engine.groups()[0].score().caught, 0);
        engine.stepFor(0.3);
        VERIFY_NEAR(length(velocityOf(engine)), 150, 0.01);
    }
};

CHASELAB_SUITE(BehavioursTest)

} // namespace chaselab::internal::test

#include "behaviours_test.moc"
