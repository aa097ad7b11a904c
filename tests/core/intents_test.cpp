// A behaviour keeps its character among walls and with sight.
#include "math/angles.h"
#include "tests/support/chases.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {
namespace {

Scenario motionFault(const std::string& name) {
    Scenario scenario = loadScenario(CHASELAB_SOURCE_DIR "/tests/data/motion/" + name + ".chase");
    scenario.groups[0].count = 1;
    if (!scenario.world.walls.empty()) {
        scenario.world = worldOf(scenario.world.walls);
    }
    return scenario;
}

/// The level mirrored and turned every way, under both navigation modes, with and without sight.
std::vector<Scenario> variationsOf(const Scenario& scenario, bool withSight = true) {
    std::vector<Scenario> all;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        Scenario& posed = all.emplace_back(LevelPose{symmetry}.of(scenario));
        posed.groups[0].navigation = symmetry % 3 == 0 ? Navigation::AStar : Navigation::FlowField;
        if (withSight && symmetry >= 5) {
            posed.groups[0].sight = Sight{.range = 400, .cone = symmetry == 7 ? 360.0 : 90.0};
        }
    }
    return all;
}

/// What the first chaser does over a run.
struct Outing {
    Outing(const Scenario& scenario, double seconds, double settling = 0) : engine(scenario) {
        Point course;
        for (double rest = 0; engine.time() < seconds;) {
            engine.step();
            const Point velocity = velocityOf(engine);
            const bool moves = length(velocity) > 0.05 * scenario.groups[0].speed;
            reversals += moves && dot(directionOr(velocity, {}), course) < -0.5 ? 1 : 0;
            course = moves ? directionOr(velocity, {}) : course;
            rest = moves ? 0 : rest + 1.0 / scenario.tickRate;
            longestRest = std::max(longestRest, rest);
            if (engine.time() >= settling) {
                nearest = std::min(nearest, gapOf(engine));
                furthest = std::max(furthest, gapOf(engine));
            }
        }
    }

    Engine engine;
    int reversals = 0;
    double longestRest = 0;
    double nearest = 1e9;
    double furthest = 0;
};

/// A room of 600 x 400 with a pocket that opens to the left, at y = 200.
WallGrid roomWithPocket() {
    WallGrid walls(30, 20, 20);
    fillWalls(walls, {200, 160}, {300, 240});
    fillWalls(walls, {200, 180}, {280, 220}, false);
    return walls;
}

} // namespace

class IntentsTest : public QObject {
    Q_OBJECT

private slots:
    void anArcherCirclesWithItsEyesOnTheTarget() {
        for (const double cone : {10.0, 90.0, 360.0}) {
            for (const std::optional<double> turnRate : {std::optional<double>(), {240}}) {
                Scenario scenario = motionFault("standoff-cone");
                scenario.groups[0].sight = Sight{.range = 300, .cone = cone};
                scenario.groups[0].turnRate = turnRate;
                const Outing outing(scenario, 20, 4);
                QCOMPARE(outing.reversals, 0);
                VERIFY_NEAR(outing.nearest, 120, 1);
                VERIFY_NEAR(outing.furthest, 120, 1);
                QVERIFY(outing.engine.groups()[0].score().distance > 800);
                const Point toTarget = directionOr(targetOf(outing.engine) - placeOf(outing.engine), {});
                QVERIFY(dot(toPoint(outing.engine.groups()[0].chasers.gazeOf(0)), toTarget) > 0.999);
            }
        }
    }

    void anArcherTurnsBackAtAPillarOrAWall() {
        for (const char* name : {"standoff-pillar", "standoff-wall"}) {
            Scenario fault = motionFault(name);
            std::vector<Scenario> scenarios = variationsOf(fault, false);
            // With sight, it must start where the pillar does not hide the target.
            fault.groups[0].start.positions[0] = fault.target.position + Point{120, 0};
            std::ranges::copy(variationsOf(fault), std::back_inserter(scenarios));
            for (const Scenario& scenario : scenarios) {
                const Outing outing(scenario, 30);
                // A lap takes 13 s, and each end of its arc is one turn.
                QVERIFY2(outing.reversals <= 5, qPrintable(QString::number(outing.reversals)));
                VERIFY_NEAR(outing.longestRest, 0, 0.1);
                VERIFY_NEAR(outing.nearest, 120, 3);
                VERIFY_NEAR(outing.furthest, 120, 3);
            }
        }
    }

    void navigationNeverBringsAnArcherIn() {
        for (const Scenario& scenario : variationsOf(motionFault("standoff-short-wall"))) {
            QVERIFY(Outing(scenario, 10).nearest >= 180);
        }
    }

    void aBullWalksRoundAWallAndWarnsBeforeEveryDash() {
        for (Scenario scenario : variationsOf(motionFault("charge-no-warning"), false)) {
            scenario.groups[0].onCatch = OnCatch::Continue;
            int dashes = 0;
            int restTicks = 0;
            bool wasDashing = false;
            for (Engine engine(scenario); engine.time() < 20;) {
                engine.step();
                const double speed = length(velocityOf(engine));
                if (speed > 40.1 && !wasDashing) {
                    ++dashes;
                    QVERIFY(restTicks >= 30);
                }
                wasDashing = speed > 40.1;
                restTicks = speed == 0 ? restTicks + 1 : 0;
            }
            QVERIFY(dashes >= 4);
        }
    }

    void aWindUpOutlastsTheSightOfTheTarget() {
        Scenario scenario = duel("charge", 200, {0, 0}, {80, 0});
        scenario.groups[0].sight = Sight{.range = 150, .cone = 60};
        Engine engine(scenario);
        engine.stepFor(0.25);
        engine.apply(PlaceTarget{{0, 500}});
        engine.stepFor(0.25);
        QVERIFY(placeOf(engine) == Point{});
        engine.stepFor(0.75);
        VERIFY_NEAR(placeOf(engine).x, 150, 0.01);
    }

    void breakingAnOrbitNeverParksInACorner() {
        for (const char* behaviour : {"line-of-sight", "intercept", "pro-nav", "arrive"}) {
            for (int heading = 0; heading < 360; heading += 20) {
                Scenario scenario = motionFault("corner-freeze");
                scenario.groups[0].behaviour = behaviour;
                scenario.groups[0].start.heading = heading;
                QVERIFY2(catchTime(scenario, 30) > 0, qPrintable(behaviour + QString::number(heading)));
            }
        }
    }

    void aGuidedShotFollowsItsRoute() {
        for (Scenario scenario : variationsOf(motionFault("pronav-wall"), false)) {
            const double guided = catchTime(scenario, 10);
            scenario.groups[0].behaviour = "line-of-sight";
            QVERIFY(guided > 0);
            QVERIFY(guided < 1.3 * catchTime(scenario, 10));
        }
    }

    void goToIsRoutedAndMoveIsNot() {
        Scenario base = chaseAmong(roomWithPocket(), {230, 200}, {20, 20}, 6);
        base.groups[0].behaviour = "mine";
        for (const Navigation navigation : {Navigation::AStar, Navigation::FlowField}) {
            base.groups[0].navigation = navigation;
            base.rules["mine"] = "return go_to(vec(400, 200), 90)";
            VERIFY_NEAR(length(placeOf(runFor(base, 5)) - Point{400, 200}), 0, 1e-3);
            VERIFY_NEAR(length(velocityOf(runFor(base, 0.2))), 90, 0.01);
            base.rules["mine"] = "return move(vec(100, 0))";
            VERIFY_NEAR(placeOf(runFor(base, 5)).x, 274, 0.01);
        }
    }

    void nothingIsSeenFromOutsideTheLevel() {
        Scenario scenario = chaseAmong(roomWithPocket(), {50, 50}, {20, 20}, 6);
        scenario.groups[0].behaviour = "mine";
        scenario.rules["mine"] =
            "let far = can_see(vec(1e9, -1e9), vec(-1e20, 3)) or can_see(vec(-9, 9), vec(-9, 99))\n"
            "return move(vec(far ? 60 : 0, can_see(vec(9, 9), vec(9, 99)) ? 60 : 0))";
        VERIFY_NEAR(length(placeOf(runFor(scenario, 1)) - Point{50, 110}), 0, 1e-3);
    }

    void navigationKeepsAFugitiveOutOfAPocket() {
        Scenario scenario = chaseAmong(roomWithPocket(), {180, 200}, {120, 200}, 6);
        scenario.groups[0].behaviour = "flee";
        VERIFY_NEAR(gapOf(runFor(scenario, 10)), 154, 0.1);
        for (const Scenario& routed : variationsOf(scenario, false)) {
            const Outing outing(routed, 15);
            QVERIFY(gapOf(outing.engine) > 450);
            QCOMPARE(outing.reversals, 0);
        }
    }

    void hideGetsAWallInBetween() {
        Scenario scenario = chaseAmong(roomWithPocket(), {250, 100}, {60, 200}, 6);
        scenario.groups[0].behaviour = "hide";
        for (const Scenario& posed : variationsOf(scenario, false)) {
            const Outing outing(posed, 6);
            QVERIFY(!outing.engine.terrain().walls()->hasClearWay(placeOf(outing.engine),
                                                                  targetOf(outing.engine), 0));
            QVERIFY(outing.longestRest > 2);
        }
    }
};

CHASELAB_SUITE(IntentsTest)

} // namespace chaselab::internal::test

#include "intents_test.moc"
