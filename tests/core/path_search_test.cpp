#include "nav/a_star.h"
#include "nav/flow_field.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include "world/terrain.h"

#include <rapidcheck.h>

#include <numbers>

namespace chaselab::internal::test {

class PathSearchTest : public QObject {
    Q_OBJECT

    static constexpr double noWay = 1e9;

    static std::shared_ptr<const NavGrid> gridOf(const World& world, double radius) {
        return std::make_shared<const NavGrid>(Terrain(world).walls(), radius);
    }

    /// By relaxing every move until nothing changes.
    static std::vector<double> plainDistances(const WallGrid& walls, int goal) {
        std::vector<double> distances(walls.cells().size(), noWay);
        distances[goal] = 0;
        for (bool changed = true; std::exchange(changed, false);) {
            for (int i = 0; i < std::ssize(distances) * 9; ++i) {
                const int x = i / 9 % walls.width();
                const int y = i / 9 / walls.width();
                const int toX = x + i % 3 - 1;
                const int toY = y + i % 9 / 3 - 1;
                if (walls.isWall(x, y) || walls.isWall(toX, toY) || walls.isWall(x, toY) ||
                    walls.isWall(toX, y)) {
                    continue;
                }
                const double through = distances[toY * walls.width() + toX] + std::hypot(toX - x, toY - y);
                if (through < distances[i / 9] - 1e-9) {
                    distances[i / 9] = through;
                    changed = true;
                }
            }
        }
        return distances;
    }

private slots:
    void neverCutsACorner() {
        for (const LevelPose& pose : levelPoses()) {
            for (const double radius : {0.0, 0.2, 0.5}) {
                const Scenario scenario =
                    pose.of(chaseAmong(wallsFrom({".#", ".."}, 1), {0.5, 0.5}, {1.5, 1.5}, radius));
                const auto grid = gridOf(scenario.world, scenario.groups[0].radius);
                const Point from = scenario.groups[0].start.positions[0];
                const Point to = scenario.target.position;
                QCOMPARE(findPath(*grid, grid->nodeAt(from), grid->nodeAt(to)).length, 2.0);
                VERIFY_NEAR(planRoute(*grid, from, to).lengthLeft(from, 0) / pose.scale, 2, 1e-9);
            }
        }
    }

    void searchesAgreeWithPlainRelaxation() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            WallGrid walls =
                scatteredWalls(random, 1 + random.below(12), 1 + random.below(12), 1, random.between(0, 0.4));
            const int goal = random.below(walls.width() * walls.height());
            walls.setWall(goal % walls.width(), goal / walls.width(), false);
            const auto grid = gridOf(worldOf(walls), 0.3);
            const FlowField field(grid, grid->place(goal));
            const std::vector<double> expected = plainDistances(walls, goal);
            for (NavNode start = 0; start < std::ssize(expected); ++start) {
                const GridPath path = findPath(*grid, start, goal);
                RC_ASSERT(std::abs((path.nodes.empty() ? noWay : path.length) - expected[start]) < 1e-6);
                double walked = 0;
                NavNode node = start;
                for (; field.next(node) != node; node = field.next(node)) {
                    walked += length(grid->place(field.next(node)) - grid->place(node));
                }
                RC_ASSERT(std::abs((node == goal ? walked : noWay) - expected[start]) < 0.01);
                if (!path.nodes.empty()) {
                    const Point from = grid->place(start);
                    RC_ASSERT(planRoute(*grid, from, grid->place(goal)).lengthLeft(from, 0) <=
                              path.length + 1e-6);
                }
            }
        }));
    }

    void aWideDiscStandsOnlyWhereItFits() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            const WallGrid walls = scatteredWalls(random, 12, 9, 10, random.between(0, 0.15));
            const double radius = random.between(5.01, 25);
            const auto grid = gridOf(worldOf(walls), radius);
            for (NavNode node = 0; node < std::ssize(*grid); ++node) {
                const double spare = distanceToWalls(walls, grid->place(node), radius + 1) - radius;
                RC_ASSERT((grid->region(node) != 0 ? -spare : spare) < 1e-3);
            }
        }));
    }

    void searchesOpenFloorInAStraightRun() {
        const auto grid = gridOf(worldOf(WallGrid(200, 100, 1)), 0);
        const GridPath path = findPath(*grid, 0, 200 * 100 - 1);
        VERIFY_NEAR(path.length, 100 + 99 * std::numbers::sqrt2, 1e-9);
        QCOMPARE(path.work, 200);
    }
};

CHASELAB_SUITE(PathSearchTest)

} // namespace chaselab::internal::test

#include "path_search_test.moc"
