#include "nav/a_star.h"
#include "nav/flow_field.h"
#include "parallel/executor.h"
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

    /// Wide enough for a row to take several words, and with a border that may cut the last cells short.
    static std::shared_ptr<const WallMap> randomWalls(Random& random) {
        const WallGrid walls =
            scatteredWalls(random, 1 + random.below(70), 1 + random.below(14), 10, random.between(0, 0.12));
        const Point cut = random.below(2) == 0 ? Point{} : Point{random.between(0, 9), random.between(0, 9)};
        return std::make_shared<const WallMap>(walls, worldOf(walls).size - cut);
    }

    static double randomRadius(Random& random) {
        return random.below(4) == 0 ? 5.0 * random.below(6) : random.between(0, 30);
    }

    /// For each node, the first one that it is joined to; -1 where the disc does not fit.
    static std::vector<NavNode> plainRegions(const NavGrid& grid) {
        std::vector<NavNode> firsts(grid.size(), -1);
        for (NavNode first = 0; first < std::ssize(grid); ++first) {
            for (std::vector waiting{first}; !waiting.empty();) {
                const NavNode node = waiting.back();
                waiting.pop_back();
                for (int move = 0; move < NavGrid::moveCount && firsts[node] < 0; ++move) {
                    if ((grid.moves()[node] >> move & 1U) != 0) {
                        waiting.push_back(node + grid.offsets()[move]);
                    }
                }
                firsts[node] = firsts[node] < 0 && grid.fitsAt(node) ? first : firsts[node];
            }
        }
        return firsts;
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
            const FlowField field(*grid, grid->place(goal));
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

    void clearPointsAreJustThoseWhereTheDiscFits() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            const std::shared_ptr<const WallMap> walls = randomWalls(random);
            const double radius = 1 + randomRadius(random);
            const BitRows points = clearPoints(*walls, radius);
            const BitRows widest = clearPoints(*walls, widestAlike(*walls, radius));
            for (int i = 0; i < points.width() * points.height(); ++i) {
                const int column = i % points.width();
                const int row = i / points.width();
                const Point place{5.0 * column, 5.0 * row};
                const double room = std::min({distanceToWalls(walls->grid(), place, radius + 1),
                                              walls->size().x - place.x, walls->size().y - place.y});
                RC_ASSERT(points.at(column, row) == (room >= radius - walls->slack()));
                RC_ASSERT(points.at(column, row) == widest.at(column, row));
            }
        }));
    }

    void movesAndRegionsFollowFromWhereTheDiscFits() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            const NavGrid grid(randomWalls(random), randomRadius(random));
            const auto fits = [&](int x, int y) {
                return x >= 0 && y >= 0 && x < grid.width() && y < grid.height() &&
                       grid.region(y * grid.width() + x) != 0;
            };
            const std::vector<NavNode> firsts = plainRegions(grid);
            const Point goal = grid.walls().size() * random.unit();
            std::uint32_t regions = 0;
            for (NavNode node = 0; node < std::ssize(grid); ++node) {
                const int x = node % grid.width();
                const int y = node / grid.width();
                unsigned moves = 0;
                for (int move = 0; move < NavGrid::moveCount && fits(x, y); ++move) {
                    const int toX = x + NavGrid::moveX[move];
                    const int toY = y + NavGrid::moveY[move];
                    moves |= fits(toX, toY) && fits(x, toY) && fits(toX, y) ? 1U << move : 0;
                }
                RC_ASSERT(grid.moves()[node] == moves);
                RC_ASSERT(grid.region(node) == (firsts[node] < 0       ? 0
                                                : firsts[node] == node ? ++regions
                                                                       : grid.region(firsts[node])));
                if (const std::uint32_t region = grid.region(node); region != 0) {
                    const NavNode nearest = grid.nearestIn(region, goal);
                    RC_ASSERT(grid.region(nearest) == region);
                    RC_ASSERT(nearest == grid.nodeAt(goal) ||
                              length(grid.place(nearest) - goal) <= length(grid.place(node) - goal));
                }
            }
        }));
    }

    void aSharedGraphJoinsWhatTheRadiusAloneWould() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            const std::shared_ptr<const WallMap> walls = randomWalls(random);
            const double radius = randomRadius(random);
            const NavGrid shared(walls, radius);
            const NavGrid own(std::make_shared<const NavGraph>(walls, radius), radius);
            RC_ASSERT(shared.size() == own.size());
            std::map<std::uint32_t, std::uint32_t> ownOf;
            std::map<std::uint32_t, std::uint32_t> sharedOf;
            for (NavNode node = 0; node < std::ssize(own); ++node) {
                // A node that only one of them has nudged into a gap has no counterpart.
                if (const auto [a, b] = std::pair(shared.region(node), own.region(node));
                    shared.place(node) == own.place(node)) {
                    RC_ASSERT((a == 0) == (b == 0));
                    RC_ASSERT(ownOf.try_emplace(a, b).first->second == b);
                    RC_ASSERT(sharedOf.try_emplace(b, a).first->second == a);
                }
            }
        }));
    }

    void radiiThatPassTheSameGapsShareAGraph() {
        const std::shared_ptr<const WallMap> walls = Terrain(worldOf(WallGrid(30, 30, 10))).walls();
        const NavGrids grids;
        const auto graphOf = [&](double radius) { return grids.get(walls, radius)->graph(); };
        // Gaps are 10, 10 x the square root of 2, 20, ... px wide.
        QVERIFY(graphOf(0) == graphOf(5) && graphOf(5.01) == graphOf(7.07) && graphOf(7.08) == graphOf(10));
        QVERIFY(graphOf(5) != graphOf(5.01) && graphOf(7.07) != graphOf(7.08));
    }

    void aFieldAnswersAlikeHoweverItIsAsked() {
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            Random random(seed, RandomStream::Level);
            const auto grid = gridOf(worldOf(scatteredWalls(random, 110, 90, 10, seed < 3 ? 0.33 : 0.04)),
                                     seed < 3 ? 3 : 8);
            const Point goal{random.between(0, 1100), random.between(0, 900)};
            const FlowField inOrder(*grid, goal);
            std::vector<std::pair<NavNode, bool>> expected(grid->size());
            for (NavNode node = 0; node < std::ssize(*grid); ++node) {
                expected[node].first = inOrder.next(node);
                expected[node].second = inOrder.isNear(grid->place(node));
            }
            const FlowField scattered(*grid, goal);
            scattered.catchUpWith(inOrder, 0.05 * seed);
            std::vector<std::pair<NavNode, bool>> answers(grid->size());
            Executor(3).forEach(grid->size(), [&](std::size_t i) {
                const auto node = static_cast<NavNode>(i * 7919 % grid->size());
                answers[node].second = scattered.isNear(grid->place(node));
                answers[node].first = scattered.next(node);
            });
            QVERIFY(answers == expected);
        }
    }

    /// A field keeps only the last bits of each cost.
    void aFieldIsShortestOverLongWays() {
        Random random(1, RandomStream::Level);
        const auto grid = gridOf(worldOf(scatteredWalls(random, 300, 300, 1, 0.25)), 0.3);
        const FlowField field(*grid, {3, 3});
        double longest = 0;
        for (int tries = 0; tries < 60; ++tries) {
            const NavNode start = random.below(300 * 300);
            double walked = 0;
            NavNode node = start;
            for (; field.next(node) != node; node = field.next(node)) {
                walked += length(grid->place(field.next(node)) - grid->place(node));
            }
            VERIFY_NEAR(walked, findPath(*grid, start, node).length, 1e-4 * walked);
            longest = greater(longest, walked);
        }
        QVERIFY(longest > 400);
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
