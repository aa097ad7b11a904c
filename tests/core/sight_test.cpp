#include "math/angles.h"
#include "sim/engine.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class SightTest : public QObject {
    Q_OBJECT

    static Point chaserOf(const Engine& engine) { return toPoint(engine.groups()[0].chasers.position[0]); }
    static void stepWhile(Engine& engine, SightState state) {
        while (sightOf(engine) == state && engine.time() < 20) {
            engine.step();
        }
    }

private slots:
    void seesOnlyWithinRangeAndCone() {
        for (const double heading : {0.0, 100.0, 180.0, 359.0}) {
            for (const double cone : {20.0, 180.0, 300.0, 360.0}) {
                for (const double bearing : {0.0, 9.0, -11.0, 89.0, -91.0, -149.0, 151.0, 180.0}) {
                    for (const double distance : {99.0, 101.0}) {
                        Engine engine(Scenario{
                            .target = {.position = unitVector(heading + bearing) * distance, .radius = 1},
                            .groups = {{.count = 1,
                                        .start = {.positions = {{0, 0}}, .heading = heading},
                                        .sight = Sight{.range = 100, .cone = cone}}}});
                        engine.step();
                        const bool sees = distance < 100 && std::abs(bearing) <= cone / 2;
                        QCOMPARE(sightOf(engine), sees ? SightState::Sees : SightState::NeverSeen);
                        QCOMPARE(chaserOf(engine) != Point{}, sees);
                    }
                }
            }
        }
    }

    void goesToWhereItLastSawTheTargetSearchesAndGivesUp() {
        WallGrid walls(24, 20, 10);
        fillWalls(walls, {0, 100}, {240, 110});
        fillWalls(walls, {0, 100}, {30, 110}, false);
        for (const LevelPose& pose : levelPoses()) {
            for (const Navigation navigation :
                 {Navigation::Direct, Navigation::AStar, Navigation::FlowField}) {
                Scenario scenario = chaseAmong(walls, {20, 50}, {180, 50}, 4, navigation);
                scenario.groups[0].sight = Sight{.range = 400, .search = 2};
                const Point lastSeen = pose.place({180, 50}, scenario.world.size);
                Engine engine(pose.of(scenario));
                engine.stepFor(0.5);
                QCOMPARE(sightOf(engine), SightState::Sees);
                engine.apply(PlaceTarget{pose.place({200, 150}, scenario.world.size)});
                engine.step();
                QCOMPARE(sightOf(engine), SightState::GoingToLastSeen);
                stepWhile(engine, SightState::GoingToLastSeen);
                VERIFY_NEAR(length(chaserOf(engine) - lastSeen), 0, 2 * pose.scale);
                const double arrival = engine.time();
                VERIFY_NEAR(arrival, 160 / 60.0, 0.05);
                stepWhile(engine, SightState::Searching);
                VERIFY_NEAR(engine.time() - arrival, 2, 0.02);
                QCOMPARE(sightOf(engine), SightState::GaveUp);
                const Point rest = chaserOf(engine);
                QVERIFY(length(rest - lastSeen) < 17 * pose.scale);
                engine.stepFor(1);
                QCOMPARE(chaserOf(engine), rest);
                engine.apply(PlaceTarget{pose.place({100, 50}, scenario.world.size)});
                engine.stepFor(2);
                QCOMPARE(engine.groups()[0].score().caught, 1U);
            }
        }
    }

    void walksRoundToAPlaceSeenThroughASlit() {
        WallGrid walls(20, 20, 10);
        fillWalls(walls, {100, 0}, {110, 160});
        fillWalls(walls, {100, 40}, {110, 50}, false);
        fillWalls(walls, {0, 160}, {40, 200});
        fillWalls(walls, {10, 170}, {30, 190}, false);
        for (const Navigation navigation : {Navigation::Direct, Navigation::AStar, Navigation::FlowField}) {
            Scenario scenario = chaseAmong(walls, {40, 45}, {170, 45}, 8, navigation);
            scenario.groups[0].sight = Sight{};
            Engine engine(scenario);
            engine.step();
            engine.apply(PlaceTarget{{20, 180}});
            engine.step();
            stepWhile(engine, SightState::GoingToLastSeen);
            QCOMPARE(sightOf(engine), SightState::Searching);
            VERIFY_NEAR(chaserOf(engine).x, navigation == Navigation::Direct ? 93.76 : 170, 2);
        }
    }
};

CHASELAB_SUITE(SightTest)

} // namespace chaselab::internal::test

#include "sight_test.moc"
