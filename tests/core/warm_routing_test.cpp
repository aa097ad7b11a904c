#include "tests/core/allocations.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"
#include "tests/support/terrains.h"

namespace chaselab::internal::test {

class WarmRoutingTest : public QObject {
    Q_OBJECT

private slots:
    void aWarmStepAllocatesNothing_data() {
        QTest::addColumn<QString>("behaviour");
        QTest::addColumn<bool>("usesField");
        QTest::addColumn<bool>("isEven");
        for (const bool isEven : {true, false}) {
            QTest::addRow("field %d", isEven) << "line-of-sight" << true << isEven;
            QTest::addRow("a-star %d", isEven) << "line-of-sight" << false << isEven;
            QTest::addRow("flee %d", isEven) << "flee" << false << isEven;
        }
    }

    void aWarmStepAllocatesNothing() {
        QFETCH(QString, behaviour);
        QFETCH(bool, usesField);
        QFETCH(bool, isEven);
        Random random(3, RandomStream::Level);
        Scenario scenario =
            chaseAmong({}, {}, {100, 100}, 3, usesField ? Navigation::FlowField : Navigation::AStar);
        scenario.world = patchyWorld(random, 100, 80, 4);
        for (auto& entry : scenario.world.terrain) {
            entry.second = isEven ? TerrainKind{.name = entry.second.name, .speed = 0} : entry.second;
        }
        scenario.tickRate = 20;
        scenario.target.motion = {
            .kind = MotionKind::Waypoints, .speed = 900, .points = {{900, 900}, {100, 100}}};
        scenario.groups[0].behaviour = behaviour.toStdString();
        scenario.groups[0].start = {};
        scenario.groups[0].count = 8;
        scenario.groups[0].speed = 30;
        const std::size_t atFirst = allocationsSoFar();
        Engine engine(scenario, Executor(1));
        engine.stepFor(15);
        const std::size_t whenWarm = allocationsSoFar();
        int routing = 0;
        for (int tick = 0; tick < 80; ++tick) {
            engine.step();
            routing += std::ranges::max(engine.groups()[0].chasers.routeMode) >= RouteMode::Routing ? 1 : 0;
        }
        const std::size_t atLast = allocationsSoFar();
        QVERIFY(whenWarm > atFirst && routing > 40);
        QCOMPARE(atLast - whenWarm, 0U);
    }

    void aFieldInUsedMemoryEqualsANewOne() {
        const NavGrids grids;
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            Random random(seed, RandomStream::Level);
            const int side = 20 + random.below(30);
            const Terrain terrain(patchyWorld(random, side, seed % 2 == 0 ? 2 : 25, 4));
            const NavGrid grid(terrain.walls(), seed % 3 == 0 ? 8 : 3);
            for (const bool isWhole : {false, true}) {
                const Point goal = Point{random.unit(), random.unit()} * (10 * side);
                const std::shared_ptr<const FlowField> used = grids.fieldToward(goal, grid);
                QCOMPARE(grids.fieldToward(goal, grid), used);
                const FlowField fresh(grid, goal);
                const NavNode first = isWhole ? 0 : grid.nodeAt(goal + Point{40, 0});
                for (NavNode node = first; node < (isWhole ? std::ssize(grid) : first + 1); ++node) {
                    QCOMPARE(used->next(node), fresh.next(node));
                }
            }
        }
    }
};

CHASELAB_SUITE(WarmRoutingTest)

} // namespace chaselab::internal::test

#include "warm_routing_test.moc"
