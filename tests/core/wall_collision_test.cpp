#include "sim/engine.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include "world/wall_shadow.h"

#include <rapidcheck.h>

namespace chaselab::internal::test {

class WallCollisionTest : public QObject {
    Q_OBJECT

    static Point chaserOf(const Engine& engine, std::size_t i = 0) {
        return toPoint(engine.groups()[0].chasers.position[i]);
    }

private slots:
    void roomIsCountedInKingsMoves() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Random random(seed, RandomStream::Level);
            const WallGrid walls =
                scatteredWalls(random, 1 + random.below(20), 1 + random.below(20), 1, 0.02);
            const WallMap map(walls, worldOf(walls).size);
            const int width = walls.width();
            for (int cell = 0; cell < std::ssize(walls.cells()); ++cell) {
                const int row = cell / width;
                int moves = 254;
                for (int wall = 0; wall < std::ssize(walls.cells()); ++wall) {
                    if (walls.cells()[wall] != 0) {
                        moves = lesser(moves, greater(std::abs(wall % width - cell % width),
                                                      std::abs(wall / width - row)));
                    }
                }
                QCOMPARE(map.roomAt({cell % width + 0.5, row + 0.5}), moves - 1.0);
            }
        }
    }

    void aShadowHoldsOnlyWhatCannotBeSeen() {
        int hidden = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed, RandomStream::Level);
            const WallGrid walls = scatteredWalls(random, 12, 12, 10, 0.1 + 0.2 * (seed % 3));
            const WallMap map(walls, worldOf(walls).size);
            // Half are on the lines of the grid, so that looks graze corners and run along faces.
            const auto anyPlace = [&] {
                return toVec2(random.below(2) == 0 ? Point{random.unit(), random.unit()} * 120
                                                   : Point{5.0 * random.below(25), 5.0 * random.below(25)});
            };
            const Point eye = toPoint(anyPlace());
            const Point way = toPoint(anyPlace()) - eye;
            const std::optional<WallHit> hit = map.firstHit(eye, way, 0);
            const WallShadow shadow = hit ? WallShadow(map, eye, way, *hit, 15) : WallShadow();
            for (int look = 0; look < 200; ++look) {
                if (const Vec2 place = anyPlace(); shadow.hides(place)) {
                    QVERIFY(!map.hasClearWay(eye, toPoint(place), 0));
                    QVERIFY(length(toPoint(place) - eye) > 15);
                    ++hidden;
                }
            }
        }
        QVERIFY(hidden > 3000);
    }

    void aThinWallStopsAnySpeed() {
        WallGrid walls(20, 10, 10);
        fillWalls(walls, {100, 0}, {110, 100});
        for (const LevelPose& pose : levelPoses()) {
            for (const double radius : {0.0, 0.5, 12.0}) {
                Scenario scenario = chaseAmong(walls, {20, 20}, {180, 70}, radius);
                scenario.groups[0].speed = 3000;
                Engine engine(pose.of(scenario));
                engine.stepFor(1);
                const Point expected = pose.place({100 - radius, 70}, scenario.world.size);
                VERIFY_NEAR(length(chaserOf(engine) - expected), 0, 0.01 * pose.scale);
            }
        }
    }

    void aPointCannotSlipBetweenCellsThatMeetAtACorner() {
        const WallGrid walls = wallsFrom({"...#", "..#.", ".#..", "#..."}, 10);
        for (const LevelPose& pose : levelPoses()) {
            Engine engine(pose.of(chaseAmong(walls, {5, 5}, {35, 35}, 0)));
            engine.stepFor(2);
            QCOMPARE(engine.groups()[0].score().caught, 0U);
        }
    }

    void seamsDoNotSlowASlide() {
        WallGrid walls(40, 4, 10);
        fillWalls(walls, {0, 30}, {400, 40});
        const Terrain terrain(worldOf(walls));
        Point place{10, 27};
        for (int tick = 0; tick < 300; ++tick) {
            place = toPoint(toVec2(terrain.slide(place, {1.25, 2}, 3)));
        }
        VERIFY_NEAR(place.x, 385, 1e-3);
        VERIFY_NEAR(place.y, 27, 1e-3);
    }

    void aDiscRollsIntoAGapOfItsOwnWidth() {
        const WallGrid walls = wallsFrom({".....", ".....", "##.##", "##.##", "....."}, 10);
        for (const LevelPose& pose : levelPoses()) {
            for (const double radius : {5.0, 5.05}) {
                Engine engine(pose.of(chaseAmong(walls, {22, 6}, {25, 48}, radius)));
                engine.stepFor(3);
                QCOMPARE(engine.groups()[0].score().caught, radius == 5 ? 1U : 0U);
            }
        }
    }

    void discsStayClearAndOnTheirSide() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            const double cell = std::array{0.3, 10.0, 4000.0}[random.below(3)];
            WallGrid walls = scatteredWalls(random, 20, 20, cell, random.between(0, 0.25));
            for (int i = 0; i < 20; ++i) {
                walls.setWall(i, i, true);
            }
            const Terrain terrain(worldOf(walls));
            const double radius = cell * std::array{0.0, 0.2, 0.5, 0.8}[random.below(4)];
            Point place = terrain.nearestClear(Point{random.unit(), random.unit()} * (20 * cell), radius);
            const bool above = place.x > place.y;
            for (int tick = 0; tick < 100; ++tick) {
                const double stride = cell * std::array{0.001, 0.3, 2.0, 500.0}[random.below(4)];
                const Point step = Point{random.below(9) - 4.0, random.below(9) - 4.0} * stride;
                const Point reached = toPoint(toVec2(terrain.slide(place, step, radius)));
                RC_ASSERT(length(reached - place) <= length(step) + 1e-4 * cell);
                place = reached;
                RC_ASSERT(distanceToWalls(walls, place, cell) > greater(radius - 1e-4 * cell, 0));
                RC_ASSERT((place.x > place.y) == above);
            }
        }));
    }

    void theNearestClearPlaceIsNearlyTheNearest() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            const WallGrid walls = scatteredWalls(random, 8, 6, 10, random.between(0.05, 0.6));
            const double radius = random.between(0, 14);
            const Point wanted{random.between(0, 80), random.between(0, 60)};
            const Point found = Terrain(worldOf(walls)).nearestClear(wanted, radius);
            for (int i = 0; i < 17 * 13; ++i) {
                const int row = i / 17;
                if (const Point other{i % 17 * 5.0, row * 5.0};
                    distanceToWalls(walls, other, 15) > radius + 1e-3) {
                    RC_ASSERT(distanceToWalls(walls, found, 15) > radius - 1e-3);
                    RC_ASSERT(length(found - wanted) <= length(other - wanted) + 5);
                }
            }
        }));
    }

    void aWallPaintedOnBodiesPushesThemOut() {
        Scenario scenario = chaseAmong(WallGrid(20, 20, 10), {62, 100}, {100, 135}, 4);
        Engine engine(scenario);
        fillWalls(scenario.world.walls, {50, 50}, {150, 150});
        engine.apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
        VERIFY_NEAR(length(chaserOf(engine) - Point{46, 100}), 0, 1e-3);
        VERIFY_NEAR(length(engine.targets()[0].position - Point{100, 150.5}), 0, 1e-3);
    }

    void aDiscThatFitsNowhereStaysPut() {
        Engine engine(chaseAmong(wallsFrom({"....", ".##.", "...."}, 10), {20, 15}, {5, 5}, 9));
        engine.stepFor(1);
        QCOMPARE(chaserOf(engine), (Point{20, 15}));
    }

    void startsAndEveryTargetMotionKeepClear() {
        Random random(3, RandomStream::Level);
        Scenario scenario = chaseAmong(scatteredWalls(random, 20, 20, 10, 0.2), {}, {100, 100}, 4);
        scenario.groups[0].start = {};
        scenario.groups[0].count = 20;
        scenario.target.radius = 3;
        for (const MotionKind kind : {MotionKind::Line, MotionKind::Circle, MotionKind::Waypoints,
                                      MotionKind::Wander, MotionKind::Dodge, MotionKind::Track}) {
            scenario.target.motion = {.kind = kind,
                                      .velocity = {400, 170},
                                      .centre = {80, 80},
                                      .points = {{10, 10}, {190, 150}},
                                      .samples = {{0, {10, 10}}, {1, {300, 150}}},
                                      .loop = true};
            Engine engine(scenario);
            for (int tick = 0; tick < 200; ++tick, engine.step()) {
                QVERIFY(distanceToWalls(scenario.world.walls, engine.targets()[0].position, 4) > 2.999);
                for (std::size_t i = 0; i < 20; ++i) {
                    QVERIFY(distanceToWalls(scenario.world.walls, chaserOf(engine, i), 5) > 3.999);
                }
            }
        }
    }
};

CHASELAB_SUITE(WallCollisionTest)

} // namespace chaselab::internal::test

#include "wall_collision_test.moc"
