#include "sim/engine.h"
#include "sim/state_digest.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace chaselab::internal::test {

class NavigationTest : public QObject {
    Q_OBJECT

    static constexpr std::array navigations{Navigation::AStar, Navigation::FlowField};

    static Point chaserOf(const Engine& engine, std::size_t i = 0) {
        return toPoint(engine.groups()[0].chasers.position[i]);
    }

    static bool catchesWithin(Engine& engine, double seconds) {
        while (engine.time() < seconds &&
               engine.groups()[0].score().caught < engine.groups()[0].chasers.size()) {
            engine.step();
        }
        return engine.groups()[0].score().caught == engine.groups()[0].chasers.size();
    }

    static Scenario hordeInRubble(Navigation navigation, int count) {
        Random random(5, RandomStream::Level);
        Scenario scenario =
            chaseAmong(scatteredWalls(random, 40, 40, 10, 0.18), {}, {200, 200}, 3, navigation);
        scenario.groups[0].start = {};
        scenario.groups[0].count = count;
        scenario.groups[0].speed = 240;
        scenario.target.radius = 3;
        return scenario;
    }

    /// So large that a field takes three ticks to spread, and most chasers follow the one before it.
    static Scenario runnerInALargeLevel(int count) {
        Random random(2, RandomStream::Level);
        Scenario scenario = chaseAmong(scatteredWalls(random, 400, 400, 10, 0.06), {}, {2000, 2000}, 3,
                                       Navigation::FlowField);
        scenario.groups[0].start = {};
        scenario.groups[0].count = count;
        scenario.groups[0].speed = 400;
        scenario.groups[0].onCatch = OnCatch::Stop;
        scenario.target.radius = 4;
        scenario.target.motion = {
            .kind = MotionKind::Waypoints, .speed = 250, .points = {{2600, 2300}, {1500, 1700}}};
        return scenario;
    }

private slots:
    void keepsItsClearanceOnANearlyShortestWay() {
        for (const double cell : {1.0, 5.0, 10.0}) {
            WallGrid walls(std::lround(120 / cell), std::lround(100 / cell), cell);
            fillWalls(walls, {50, 40}, {70, 60});
            for (const LevelPose& pose : levelPoses()) {
                for (const Navigation navigation : navigations) {
                    Engine engine(pose.of(chaseAmong(walls, {10, 50}, {110, 50}, 5, navigation)));
                    for (int tick = 0; tick < 130; ++tick) {
                        engine.step();
                        const WallGrid& posed = engine.scenario().world.walls;
                        QVERIFY(distanceToWalls(posed, chaserOf(engine), 5 * pose.scale) >
                                4.999 * pose.scale);
                    }
                    QCOMPARE(engine.groups()[0].score().caught, 1U);
                    VERIFY_NEAR(engine.groups()[0].score().distance / pose.scale, 105.52, 0.05 * 105.52);
                }
            }
        }
    }

    void takesTheNearestDoorThatItFits() {
        for (const double cell : {5.0, 10.0}) {
            WallGrid walls(std::lround(130 / cell), std::lround(160 / cell), cell);
            fillWalls(walls, {60, 0}, {70, 160});
            fillWalls(walls, {60, 30}, {70, 40}, false);
            fillWalls(walls, {60, 110}, {70, 140}, false);
            for (const LevelPose& pose : levelPoses()) {
                for (const Navigation navigation : navigations) {
                    for (const double radius : {0.0, 5.0, 5.1, 8.0, 15.0, 15.1}) {
                        Scenario scenario = chaseAmong(walls, {20, 20}, {110, 20}, radius, navigation);
                        scenario.groups[0].speed = 120;
                        Engine engine(pose.of(scenario));
                        QCOMPARE(isCutOff(engine), radius > 15);
                        QCOMPARE(catchesWithin(engine, 3), radius <= 15);
                        QVERIFY(radius > 15 ||
                                (engine.groups()[0].score().distance > 150 * pose.scale) == (radius > 5));
                    }
                }
            }
        }
    }

    void passesASlantedGapExactlyIfItFits() {
        for (const Point span : {Point{10, 10}, {20, 10}, {30, 10}, {40, 10}, {30, 20}, {50, 30}, {20, 70}}) {
            WallGrid walls(28, 28, 10);
            fillWalls(walls, {0, 0}, {100, 100});
            fillWalls(walls, Point{100, 100} + span, {280, 280});
            for (const LevelPose& pose : levelPoses()) {
                for (const double share : {0.999, 1.002}) {
                    Scenario scenario = chaseAmong(walls, {240, 40}, {40, 240}, share * length(span) / 2,
                                                   navigations[pose.symmetry % 2]);
                    scenario.groups[0].speed = 240;
                    Engine engine(pose.of(scenario));
                    QCOMPARE(isCutOff(engine), share > 1);
                    QCOMPARE(catchesWithin(engine, 3), share < 1);
                }
            }
        }
    }

    void restsAtTheNearestPlaceToASealedTarget() {
        WallGrid walls(16, 12, 10);
        fillWalls(walls, {60, 30}, {120, 90});
        fillWalls(walls, {70, 40}, {110, 80}, false);
        for (const LevelPose& pose : levelPoses()) {
            for (const Navigation navigation : navigations) {
                for (const double radius : {0.5, 7.0}) {
                    const Scenario scenario = chaseAmong(walls, {15, 60}, {104, 57}, radius, navigation);
                    Engine engine(pose.of(scenario));
                    engine.stepFor(4);
                    const Point rest = chaserOf(engine);
                    VERIFY_NEAR(length(rest - pose.place({120 + radius, 57}, scenario.world.size)), 0,
                                0.01 * pose.scale);
                    const double travelled = engine.groups()[0].score().distance;
                    engine.stepFor(1);
                    VERIFY_NEAR(engine.groups()[0].score().distance, travelled, 1e-3 * pose.scale);
                    QVERIFY(isCutOff(engine));
                }
            }
        }
    }

    void withAClearWayTheBehaviourSteers() {
        WallGrid walls(40, 40, 10);
        walls.setWall(39, 0, true);
        Scenario scenario = chaseAmong(walls, {20, 50}, {200, 50}, 2);
        scenario.groups[0].behaviour = "intercept";
        scenario.target.motion = {.kind = MotionKind::Line, .velocity = {0, 30}};
        Engine direct(scenario);
        direct.stepFor(3);
        for (const Navigation navigation : navigations) {
            scenario.groups[0].navigation = navigation;
            Engine engine(scenario);
            engine.stepFor(3);
            QCOMPARE(chaserOf(engine), chaserOf(direct));
            QVERIFY(!isRouted(engine));
        }
    }

    void catchesWhateverItCanReachUnderAnyLimit() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            const double radius = std::array{0.0, 3.0, 5.0, random.between(5, 13)}[random.below(4)];
            const WallGrid walls = scatteredWalls(random, 20, 20, 10, radius > 5 ? 0.08 : 0.3);
            const auto anywhere = [&] { return Point{random.between(0, 200), random.between(0, 200)}; };
            Scenario scenario =
                chaseAmong(walls, anywhere(), anywhere(), radius, navigations[random.below(2)]);
            Group& group = scenario.groups[0];
            group.speed = std::array{60, 150, 3000}[random.below(3)];
            scenario.target.radius = 3;
            const int limits = random.below(8);
            group.turnRate = (limits & 1) != 0 && group.speed < 3000 ? std::optional(360) : std::nullopt;
            group.acceleration = (limits & 2) != 0 ? std::optional(400) : std::nullopt;
            group.reaction = (limits & 4) != 0 ? std::optional(0.3) : std::nullopt;
            Engine engine(scenario);
            const bool reachable = !isCutOff(engine);
            // One that cannot turn in time may circle a target in plain view, which is its behaviour's doing.
            bool inView = false;
            while (engine.time() < (reachable ? 60 : 1) && !inView) {
                engine.step();
                inView = engine.groups()[0].chasers.routeMode[0] == RouteMode::Clear ||
                         engine.groups()[0].score().caught > 0;
            }
            RC_ASSERT(inView || !reachable);
            RC_ASSERT(!reachable || limits % 4 != 0 || catchesWithin(engine, 30));
        }));
    }

    void replansForAMovingTargetAndNewWalls() {
        for (const Navigation navigation : navigations) {
            WallGrid walls(20, 20, 10);
            fillWalls(walls, {100, 30}, {110, 170});
            Scenario scenario = chaseAmong(walls, {20, 60}, {180, 60}, 4, navigation);
            Engine engine(scenario);
            engine.stepFor(0.5);
            QVERIFY(isRouted(engine) && chaserOf(engine).y < 60);
            fillWalls(scenario.world.walls, {100, 0}, {110, 30});
            engine.apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
            engine.stepFor(1);
            QVERIFY(chaserOf(engine).y > 80);
            engine.apply(PlaceTarget{{120, 10}});
            QVERIFY(catchesWithin(engine, 7));
        }
    }

    void aLargeGroupAllArrivesAlikeOnAnyThreads() {
        for (const Navigation navigation : navigations) {
            const Scenario scenario = hordeInRubble(navigation, 4500);
            Engine one(scenario, Executor(1));
            Engine many(scenario, Executor(3));
            one.stepFor(0.3);
            many.stepFor(0.3);
            QCOMPARE(stateHash(one), stateHash(many));
            one.stepFor(2.5);
            for (std::size_t i = 0; i < 4500; ++i) {
                QVERIFY(one.groups()[0].chasers.firstCatch[i] >= 0 || isCutOff(one, i));
            }
        }
    }

    void aCopyRunsOnAlikeThroughChangesOfCount() {
        for (const Navigation navigation : navigations) {
            Scenario scenario = hordeInRubble(navigation, 30);
            scenario.groups[0].onCatch = OnCatch::Respawn;
            scenario.groups[0].sight = Sight{.range = 300};
            scenario.target.motion = {.kind = MotionKind::Waypoints, .points = {{20, 20}, {380, 300}}};
            Engine engine(scenario);
            engine.stepFor(0.5);
            Engine copy = engine;
            scenario.groups[0].count = 50;
            for (Engine* run : {&engine, &copy}) {
                run->removeChaser(0, 3);
                run->addChaser(0, {100, 100}, std::nullopt);
                run->stepFor(1);
                run->apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
                run->stepFor(2);
            }
            QVERIFY(engine.groups()[0].score().catches > 0);
            QCOMPARE(stateHash(copy), stateHash(engine));
        }
    }

    void aChaserGoesTheSameWayAloneAndInAGroup() {
        for (const Navigation navigation : navigations) {
            Scenario scenario = hordeInRubble(navigation, 40);
            scenario.target.motion.kind = MotionKind::Wander;
            Engine group(scenario);
            scenario.groups[0].count = 1;
            scenario.groups[0].start.positions = {chaserOf(group, 17)};
            Engine alone(scenario);
            group.stepFor(1);
            alone.stepFor(1);
            QCOMPARE(chaserOf(alone), chaserOf(group, 17));
        }
    }

    void aFieldThatSpreadsOverTicksLeadsWithoutAHitch() {
        constexpr int count = 60;
        Engine engine(runnerInALargeLevel(count));
        std::vector<Vec2> last(count);
        std::vector<int> reversals(count);
        int steps = 0;
        double way = 0;
        bool hasSpread = false;
        while (engine.time() < 15) {
            engine.step();
            const GroupState& state = engine.groups()[0];
            hasSpread = hasSpread || state.pursuits[0].wayfinding.olderField;
            for (int i = 0; i < count; ++i) {
                if (const Vec2 step = state.chasers.velocity[i]; state.chasers.firstCatch[i] < 0) {
                    reversals[i] += dot(step, last[i]) < -0.5F * length(step) * length(last[i]) ? 1 : 0;
                    last[i] = step;
                    way += length(step);
                    ++steps;
                }
            }
        }
        QVERIFY(hasSpread);
        QCOMPARE(engine.groups()[0].score().caught, std::size_t{count});
        QVERIFY(std::ranges::max(reversals) <= 1);
        QVERIFY(way / steps > 0.9 * 400 / 60);
    }

    void aSpreadingFieldIsAlikeInCopiesAndOnAnyThreads() {
        const Scenario scenario = runnerInALargeLevel(9000);
        Engine engine(scenario, Executor(3));
        std::vector<Engine> copies;
        while (engine.tick() < 24) {
            engine.step();
            if (engine.tick() >= 10 && engine.tick() < 14) {
                copies.push_back(engine);
            }
        }
        copies.emplace_back(scenario, Executor(1));
        for (Engine& copy : copies) {
            while (copy.tick() < engine.tick()) {
                copy.step();
            }
            QCOMPARE(stateHash(copy), stateHash(engine));
        }
    }

    void aRunSharesTheWallsOfAnotherOnlyInTheSameWorld() {
        const Scenario scenario = hordeInRubble(Navigation::FlowField, 20);
        Engine own(scenario);
        own.stepFor(0.5);
        Engine sharing(scenario, own);
        Engine moved(scenario, Engine(runnerInALargeLevel(1)));
        QVERIFY(&sharing.terrain() == &own.terrain() && &sharing.navGrids() == &own.navGrids());
        for (Engine* engine : {&sharing, &moved}) {
            engine->stepFor(0.5);
            QCOMPARE(stateHash(*engine), stateHash(own));
        }
    }

    void aWaypointsTargetFindsItsWayRound() {
        Scenario scenario = chaseAmong(wallsFrom({".#...", ".#.#.", "...#."}, 20), {10, 10}, {10, 10}, 1);
        scenario.target.radius = 10;
        scenario.target.motion = {.kind = MotionKind::Waypoints, .speed = 100, .points = {{90, 50}}};
        for (const LevelPose& pose : levelPoses()) {
            Engine engine(pose.of(scenario));
            engine.stepFor(2.05);
            VERIFY_NEAR(length(engine.targets()[0].position - pose.place({90, 50}, scenario.world.size)), 0,
                        1e-3 * pose.scale);
        }
    }

    void keysSlipTheTargetIntoCorridors() {
        const WallGrid walls = wallsFrom({".......", "###.###", "###.###", "###.###"}, 20);
        for (const LevelPose& pose : levelPoses()) {
            for (const auto& [start, keys] :
                 {std::array<Point, 2>{{{55, 10}, {0, 1}}}, {{{85, 10}, {0, 1}}}, {{{10, 10}, {1, 1}}}}) {
                for (const double radius : {8.0, 10.0}) {
                    Scenario scenario = chaseAmong(walls, {130, 10}, start, 1);
                    scenario.target.radius = radius;
                    Engine engine(pose.of(scenario));
                    engine.apply(SteerTarget{pose.place(keys, {})});
                    engine.stepFor(1.2);
                    const Point end = pose.place({70, 80 - radius}, scenario.world.size);
                    VERIFY_NEAR(length(engine.targets()[0].position - end), 0, 2.01 * pose.scale);
                }
            }
        }
    }
};

CHASELAB_SUITE(NavigationTest)

} // namespace chaselab::internal::test

#include "navigation_test.moc"
