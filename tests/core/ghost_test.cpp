#include "inspect/rule_trace.h"
#include "sim/engine.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class GhostTest : public QObject {
    Q_OBJECT

    static Point middle(Point cell, double size) { return (cell + Point{0.5, 0.5}) * size; }

    static Group ghostAt(const std::string& personality, Point cell, double size) {
        return {.name = personality,
                .behaviour = "ghost",
                .params = {{"personality", personality}, {"scatter", 0.0}},
                .count = 1,
                .radius = 0.4 * size,
                .speed = 7 * size,
                .start = {.positions = {middle(cell, size)}}};
    }

    static Scenario hunt(const WallGrid& walls, Point target, std::vector<Group> ghosts) {
        return {.world = worldOf(walls),
                .target = {middle(target, walls.cell()), 0.05 * walls.cell()},
                .groups = std::move(ghosts)};
    }

    /// The target cell, as it is shown.
    static Point aimOf(const Engine& engine, std::size_t group, std::size_t index = 0) {
        const Point cell = toPoint(traceRule(engine, group, index).guides.back().points.at(0)) /
                           engine.scenario().world.walls.cell();
        return {std::floor(cell.x), std::floor(cell.y)};
    }

    static WallGrid cityBlocks(double size) {
        WallGrid walls(13, 13, size);
        for (int i = 0; i < 13 * 13; ++i) {
            walls.setWall(i % 13, i / 13, i % 13 % 3 != 0 && i / 13 % 3 != 0);
        }
        return walls;
    }

private slots:
    void aGhostThatStartsMovingDoesNotReverse() {
        for (const double heading : {0, 180}) {
            const double way = heading == 0 ? 1 : -1;
            Scenario scenario =
                hunt(wallsFrom({"........."}, 10), {4 - 3 * way, 0}, {ghostAt("blinky", {4, 0}, 10)});
            scenario.groups[0].start.heading = heading;
            Engine engine(scenario);
            engine.step();
            QVERIFY(engine.groups()[0].chasers.velocity[0].x * way > 0);
        }
    }

    void eachPersonalityPicksItsCell() {
        for (const double size : {1.0, 8.0, 37.5}) {
            for (const Point facing : {Point{0, -1}, {-1, 0}, {0, 1}, {1, 0}}) {
                for (const bool overflow : {false, true}) {
                    Scenario scenario =
                        hunt(WallGrid(28, 31, size), {10, 10},
                             {ghostAt("inky", {20, 20}, size), ghostAt("blinky", {10, 14}, size),
                              ghostAt("pinky", {3, 3}, size), ghostAt("clyde", {10, 18}, size),
                              ghostAt("clyde", {15, 16}, size)});
                    scenario.groups[4].name = "near";
                    for (Group& group : scenario.groups) {
                        group.params["overflow"] = overflow;
                    }
                    scenario.target.motion = {.kind = MotionKind::Line, .velocity = facing * size};
                    Engine engine(scenario);
                    engine.step();
                    const Point ahead = overflow && facing.y < 0 ? Point{-1, -1} : facing;
                    QCOMPARE(aimOf(engine, 0), (Point{10, 6} + ahead * 4)); // Facing up: (10,2), or (6,2).
                    QCOMPARE(aimOf(engine, 1), (Point{10, 10}));
                    QCOMPARE(aimOf(engine, 2), (Point{10, 10} + ahead * 4));
                    QCOMPARE(aimOf(engine, 3), (Point{10, 10}));
                    QCOMPARE(aimOf(engine, 4), (Point{0, 30}));
                }
            }
        }
    }

    void oneGroupHoldsAllFourAndScattersInTurn() {
        Group ghosts = ghostAt("mixed", {6, 6}, 10);
        ghosts.count = 4;
        ghosts.params = {{"scatter", 1.0}, {"chase", 2.0}};
        Engine engine(hunt(cityBlocks(10), {3, 6}, {ghosts}));
        for (int round = 0; round < 2; ++round) {
            const std::array<Point, 4> corners{{{12, 0}, {0, 0}, {12, 12}, {0, 12}}};
            for (std::size_t i = 0; i < corners.size(); ++i) {
                QCOMPARE(aimOf(engine, 0, i), corners[i]);
            }
            engine.stepFor(1);
            QCOMPARE(aimOf(engine, 0), (Point{3, 6}));
            engine.stepFor(2);
        }
    }

    void tiesBreakUpLeftDownRight() {
        for (const auto& [target, first] : {std::array<Point, 2>{{{2, 2}, {0, -1}}},
                                            {{{8, 2}, {0, -1}}},
                                            {{{2, 8}, {-1, 0}}},
                                            {{{8, 8}, {0, 1}}}}) {
            Engine engine(hunt(WallGrid(11, 11, 10), target, {ghostAt("blinky", {5, 5}, 10)}));
            engine.step();
            QCOMPARE(toPoint(engine.groups()[0].chasers.heading[0]), first);
        }
    }

    void keepsToTheArenasAtItsSpeedAndNeverReverses() {
        for (const double size : {0.3, 10.0, 500.0}) {
            Group ghosts = ghostAt("mixed", {6, 6}, size);
            ghosts.count = 4;
            ghosts.params = {{"scatter", 1.0}, {"chase", 2.0}};
            Engine engine(hunt(cityBlocks(size), {3, 4}, {ghosts}));
            for (int tick = 0; tick < 600; ++tick) {
                const Chasers before = engine.groups()[0].chasers;
                engine.step();
                for (std::size_t i = 0; i < 4; ++i) {
                    const Chaser ghost = engine.groups()[0].chasers.at(i);
                    const Point cell = toPoint(ghost.position) / size - Point{0.5, 0.5};
                    QVERIFY(lesser(std::abs(std::remainder(cell.x, 3)), std::abs(std::remainder(cell.y, 3))) <
                            1e-3);
                    QVERIFY(tick == 0 || dot(ghost.heading, before.heading[i]) > -0.01);
                }
            }
            VERIFY_NEAR(engine.groups()[0].score().distance / size, 70, 1.5);
        }
    }

    void turnsBackOnlyOutOfADeadEnd() {
        Engine engine(hunt(wallsFrom({"......"}, 10), {5, 0}, {ghostAt("blinky", {2, 0}, 10)}));
        engine.step();
        engine.apply(PlaceTarget{{5, 5}});
        engine.stepFor(2);
        VERIFY_NEAR(engine.groups()[0].score().firstCatch.value_or(0), (30 + 50 - 4.5) / 70, 0.01);
    }

    void swappingCellsWithTheTargetIsACatch() {
        for (const LevelPose& pose : levelPoses()) {
            Scenario scenario = hunt(wallsFrom({"......"}, 10), {3, 0}, {ghostAt("blinky", {1, 0}, 10)});
            scenario.groups[0].radius = 0.5;
            scenario.groups[0].speed = 600;
            Engine engine(pose.of(scenario));
            engine.step();
            QCOMPARE(engine.groups()[0].score().caught, 0U);
            engine.apply(MoveTarget{pose.place({25, 5}, scenario.world.size)});
            engine.step();
            const Point swapped = pose.place({35, 5}, scenario.world.size);
            VERIFY_NEAR(length(toPoint(engine.groups()[0].chasers.position[0]) - swapped), 0,
                        1e-3 * pose.scale);
            QCOMPARE(engine.groups()[0].score().caught, 1U);
        }
    }

    void huntsUnderEveryLimitWithOrWithoutWalls() {
        for (int variant = 0; variant < 16; ++variant) {
            Scenario scenario = hunt(cityBlocks(16), {9, 10}, {ghostAt("blinky", {0, 0}, 16)});
            Group& group = scenario.groups[0];
            scenario.target.radius = 6;
            group.speed = 60;
            group.turnRate = (variant & 1) != 0 ? std::optional(720) : std::nullopt;
            group.acceleration = (variant & 2) != 0 ? std::optional(600) : std::nullopt;
            group.reaction = (variant & 4) != 0 ? std::optional(0.3) : std::nullopt;
            scenario.world.walls = (variant & 8) != 0 ? WallGrid() : scenario.world.walls;
            Engine engine(scenario);
            engine.stepFor(15);
            QCOMPARE(engine.groups()[0].score().caught, 1U);
        }
    }
};

CHASELAB_SUITE(GhostTest)

} // namespace chaselab::internal::test

#include "ghost_test.moc"
