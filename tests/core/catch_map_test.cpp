#include "analysis/catch_map.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class CatchMapTest : public QObject {
    Q_OBJECT

    static CatchMap mapOf(const Scenario& scenario, int columns, int rows, double seconds, int threads = 0) {
        Job job;
        return makeCatchMap(scenario, 0, columns, rows, seconds, Executor(threads), job);
    }

private slots:
    void lineOfSightMatchesTheClosedForm() {
        const Point velocity{-36, 48};
        Scenario scenario = runner("line-of-sight", 100, {203, 190}, velocity);
        scenario.tickRate = 240;
        scenario.target.radius = scenario.groups[0].radius = 0;
        const CatchMap map = mapOf(scenario, 50, 45, 8);
        for (int cell = 0; cell < 50 * 45; ++cell) {
            const Point sight = scenario.target.position - map.centreOf(cell % 50, cell / 50);
            const double expected = (length(sight) * 100 + dot(sight, velocity)) / (100 * 100 - 60 * 60);
            VERIFY_NEAR(map.times[cell], expected, std::max(0.01 * expected, 1.0 / 240));
        }
    }

    void eachCellEqualsOneChaserRunAlone() {
        int caught = 0;
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            Scenario scenario = randomScenario(seed);
            scenario.tickRate = 30;
            scenario.world.size = {400, 300};
            scenario.target.position = {150, 150};
            if (seed % 3 == 0) {
                scenario.target.motion = {.kind = MotionKind::Dodge, .speed = 50};
            }
            if (seed % 2 == 0) {
                scenario.world.walls = WallGrid(8, 6, 50);
                scenario.world.walls.setWall(4, 2, true);
                scenario.world.walls.setWall(4, 3, true);
            }
            const CatchMap map = mapOf(scenario, 4, 3, 3, 1 + static_cast<int>(seed % 3));
            for (int cell = 0; cell < 12; ++cell) {
                QCOMPARE(double{map.times[cell]},
                         catchTime(chaseFrom(scenario, 0, map.centreOf(cell % 4, cell / 4)), 3));
                caught += map.times[cell] >= 0 ? 1 : 0;
            }
        }
        QVERIFY(caught > 50);
    }

    void missesAreEmptyInTheTableAndGreyInThePicture() {
        Scenario scenario = duel("line-of-sight", 100, {}, {100, 200});
        const CatchMap map = mapOf(scenario, 2, 1, 1);
        QCOMPARE(catchMapToCsv(map), "x,y,catch_time\n100,200,0\n300,200,\n");
        QVERIFY(catchMapToPicture(map).pixels ==
                (std::vector<std::uint32_t>{0xff5ec962, 0xff000000 | missColour}));
    }

    void theScaleDarkensEvenly() {
        const auto lightness = [](std::uint32_t colour) {
            const auto linear = [colour](unsigned shift) {
                return std::pow((((colour >> shift) & 0xffU) / 255.0 + 0.055) / 1.055, 2.4);
            };
            return 116 * std::cbrt(0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)) - 16;
        };
        for (int step = 0; step <= 20; ++step) {
            VERIFY_NEAR(lightness(scaleColour(step / 20.0)), std::lerp(73, 15, step / 20.0), 2);
        }
    }

    void aCancelledMapStops() {
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, makeCatchMap({}, 0, 100, 100, 1e5, Executor(), job));
    }
};

CHASELAB_SUITE(CatchMapTest)

} // namespace chaselab::internal::test

#include "catch_map_test.moc"
