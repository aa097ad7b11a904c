#include "nav/flow_field.h"
#include "parallel/executor.h"
#include "tests/support/suite.h"
#include "tests/support/terrains.h"
#include "world/terrain.h"

#include <queue>

namespace chaselab::internal::test {

class TerrainPathsTest : public QObject {
    Q_OBJECT

    /// By many small samples.
    static double tollOf(const WallMap& walls, Point from, std::span<const Point> points) {
        double toll = 0;
        for (const Point to : points) {
            constexpr int samples = 500;
            for (int i = 0; i < samples; ++i) {
                toll +=
                    walls.tollAt(from + (to - from) * ((i + 0.5) / samples)) * length(to - from) / samples;
            }
            from = to;
        }
        return toll;
    }

    static Recycled<Point> wayByField(const NavGrid& grid, Point from, Point goal) {
        const FlowField field(grid, goal);
        Recycled<Point> points;
        for (Waypoint next{from}; !next.isLast && points.size() < 1000;) {
            next = field.waypointFrom(grid, next.place, goal).value();
            points.push_back(next.place);
        }
        return points;
    }

    /// The least toll to each node in eight directions, by Dijkstra's search.
    static std::vector<double> plainTolls(const NavGrid& grid, NavNode start) {
        std::vector<double> tolls(grid.size(), 1e18);
        std::priority_queue<std::pair<double, NavNode>> waiting;
        for (waiting.emplace(tolls[start] = 0, start); !waiting.empty();) {
            const NavNode node = waiting.top().second;
            waiting.pop();
            for (int move = 0; move < NavGrid::moveCount; ++move) {
                if (const NavNode next = node + grid.offsets()[move]; (grid.moves()[node] >> move & 1) != 0) {
                    const double toll = tolls[node] + length(grid.place(next) - grid.place(node)) *
                                                          (grid.tollAt(node) + grid.tollAt(next)) / 2;
                    if (toll < tolls[next]) {
                        waiting.emplace(-(tolls[next] = toll), next);
                    }
                }
            }
        }
        return tolls;
    }

private slots:
    void aWayBendsBySnellsLaw() {
        for (const double radius : {0.5, 4.0}) {
            World world = worldOf(WallGrid(112, 160, 5));
            paintKind(world, {.name = "mud", .speed = 0.35}, {0, 310}, {560, 800});
            const NavGrid grid(Terrain(world).walls(), radius);
            const Point from{10, 10};
            const Point goal{550, 790};
            for (const auto& way : {planRoute(grid, from, goal).points, wayByField(grid, from, goal)}) {
                QCOMPARE(way.back(), goal);
                VERIFY_NEAR(tollOf(grid.walls(), from, way) / 200, 9.643, 0.03);
                const auto after = std::ranges::find_if(way, [](Point point) { return point.y >= 310; });
                const Point before = after == way.begin() ? from : after[-1];
                VERIFY_NEAR(before.x + (after->x - before.x) * (310 - before.y) / (after->y - before.y), 410,
                            15);
                QVERIFY(way.size() <= 8);
            }
        }
    }

    void waysAreClearAndBeatEightDirections() {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Random random(seed, RandomStream::Level);
            const Terrain terrain(patchyWorld(random, 36, 25, 3));
            const auto grid = NavGrids().get(terrain.walls(), seed % 3 == 0 ? 8 : 3);
            const auto anywhere = [&] {
                return terrain.nearestClear({random.between(0, 360), random.between(0, 360)}, 8);
            };
            const NavNode start = grid->entryFrom(anywhere()).value();
            const NavNode end = grid->nearestIn(grid->region(start), anywhere());
            const double plain = plainTolls(*grid, start)[end];
            const Point from = grid->place(start);
            for (const auto& way : {planRoute(*grid, from, grid->place(end)).points,
                                    wayByField(*grid, from, grid->place(end))}) {
                QCOMPARE(way.back(), grid->place(end));
                for (std::size_t i = 0; i < way.size(); ++i) {
                    QVERIFY(grid->hasClearWay(i == 0 ? from : way[i - 1], way[i]));
                }
                const double toll = tollOf(grid->walls(), from, way);
                QVERIFY2(toll <= 1.01 * plain + 1,
                         qPrintable(QString("seed %1: %2, %3").arg(seed).arg(toll).arg(plain)));
            }
        }
    }

    void aWayRoundLavaNeverTouchesIt() {
        World world = worldOf(WallGrid(60, 60, 10));
        paintKind(world, standardKind("lava"), {200, 150}, {400, 450});
        const NavGrid grid(Terrain(world).walls(), 3);
        Random random(1, RandomStream::Level);
        for (int tries = 0; tries < 20; ++tries) {
            const Point from{random.between(5, 195), random.between(5, 595)};
            const Point goal{random.between(405, 595), random.between(5, 595)};
            for (const auto& way : {planRoute(grid, from, goal).points, wayByField(grid, from, goal)}) {
                VERIFY_NEAR(tollOf(grid.walls(), from, way), (Route{goal, way}.lengthLeft(from, 0)), 1e-6);
            }
        }
    }

    void anUnevenFieldAnswersAlikeHoweverItIsAsked() {
        Random random(4, RandomStream::Level);
        const NavGrid grid(Terrain(patchyWorld(random, 70, 60, 0)).walls(), 3);
        const FlowField inOrder(grid, {300, 300});
        const FlowField scattered(grid, {300, 300});
        scattered.spreadToward(std::vector<Point>{{20, 20}, {650, 100}}, 0.3);
        std::vector<std::pair<NavNode, bool>> answers(grid.size());
        Executor(3).forEach(grid.size(), [&](std::size_t i) {
            const auto node = static_cast<NavNode>(i * 7919 % grid.size());
            answers[node].second = scattered.isNear(grid.place(node));
            answers[node].first = scattered.next(node);
        });
        for (NavNode node = 0; node < std::ssize(grid); ++node) {
            QCOMPARE(answers[node].first, inOrder.next(node));
            QCOMPARE(answers[node].second, inOrder.isNear(grid.place(node)));
        }
    }

    void mendingForDoorsEqualsBuildingAfresh() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Random random(seed, RandomStream::Level);
            const World world = patchyWorld(random, 30, 15, 6);
            World painted = world;
            painted.doors.clear();
            for (const bool open : {true, false}) {
                for (const auto& entry : world.doors) {
                    const GridBox box = cellsOfDoor(world.walls, entry.second);
                    for (int y = box.from.y; y <= box.to.y && entry.second.open == open; ++y) {
                        for (int x = box.from.x; x <= box.to.x; ++x) {
                            if (!open || painted.walls.isWall(x, y)) {
                                painted.walls.setWall(x, y, !open);
                            }
                        }
                    }
                }
            }
            const double radius = random.between(1, 22);
            const auto mended = NavGrids().get(Terrain(world).walls(), radius);
            const auto fresh = NavGrids().get(Terrain(painted).walls(), radius);
            std::map<std::uint32_t, std::uint32_t> freshOf;
            std::map<std::uint32_t, std::uint32_t> mendedOf;
            for (NavNode node = 0; node < std::ssize(*fresh); ++node) {
                const Point place = fresh->place(node);
                QCOMPARE(mended->walls().isClear(place, radius), fresh->walls().isClear(place, radius));
                if (const auto [a, b] = std::pair(mended->region(node), fresh->region(node));
                    mended->place(node) == place) {
                    QCOMPARE(a == 0, b == 0);
                    QCOMPARE(freshOf.try_emplace(a, b).first->second, b);
                    QCOMPARE(mendedOf.try_emplace(b, a).first->second, a);
                }
            }
        }
    }

    void bodiesThatAgreeShareTheirWalls() {
        World world = worldOf(WallGrid(10, 10, 10));
        paintKind(world, standardKind("water"), {0, 0}, {20, 20});
        addKind(world.terrain, standardKind("mud"));
        const Terrain terrain(world);
        QVERIFY(terrain.profile().isEven());
        QCOMPARE(terrain.seenBy({.terrain = {{"mud", 0.1}}}).walls(), terrain.walls());
        QCOMPARE(terrain.seenBy({.flies = true}).walls(), terrain.sightWalls());
        QVERIFY(terrain.sightWalls() != terrain.walls());
    }
};

CHASELAB_SUITE(TerrainPathsTest)

} // namespace chaselab::internal::test

#include "terrain_paths_test.moc"
