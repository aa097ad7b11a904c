#include "math/angles.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <chaselab/simulation.h>

namespace chaselab::internal::test {
namespace {

Group bodiesAt(const std::string& name, const std::string& behaviour, std::vector<Point> places,
               const std::string& prey = {}) {
    return {.name = name,
            .behaviour = behaviour,
            .count = static_cast<int>(places.size()),
            .radius = 0.5,
            .speed = 100,
            .start = {std::move(places)},
            .target = prey.empty() ? std::nullopt : std::optional(GroupTarget{prey})};
}

Scenario encounterOf(std::vector<Group> groups) {
    return {.tickRate = 600, .target = {{9000, 9000}, 0.5}, .groups = std::move(groups)};
}

Scenario shotAt(const std::string& behaviour, const Spawn& spawn, Point target, Point velocity = {}) {
    Scenario scenario = runner(behaviour, 100, target, velocity);
    scenario.groups[0].count = 0;
    scenario.groups[0].spawn = spawn;
    return scenario;
}

std::vector<Catch> catchesOver(const Scenario& scenario, double seconds) {
    std::vector<Catch> all;
    for (Simulation simulation(scenario); simulation.time() < seconds;) {
        std::ranges::copy(simulation.step(), std::back_inserter(all));
    }
    return all;
}

} // namespace

class EncountersTest : public QObject {
    Q_OBJECT

private slots:
    void miceMeetWhenTheorySays() {
        for (const int count : {3, 4, 6}) {
            std::vector<Point> corners(count);
            for (int i = 0; i < count; ++i) {
                corners[i] = unitVector(17 + 360.0 * i / count) * (150 / unitVector(180.0 / count).y);
            }
            Scenario scenario = encounterOf({bodiesAt("mice", "line-of-sight", corners)});
            scenario.groups[0].target = {"mice", Pick::Next};
            const double exact = 299 / (100 * (1 - unitVector(360.0 / count).x));
            VERIFY_NEAR(catchTime(scenario, 7), exact, 0.005 * exact);
        }
    }

    void aWolfRunsDownASheepThatCatchesNothing() {
        for (const double bearing : {0.0, 130.0, 250.0}) {
            Scenario scenario = encounterOf({bodiesAt("sheep", "flee", {unitVector(bearing) * 200}, "wolf"),
                                             bodiesAt("wolf", "line-of-sight", {{0, 0}}, "sheep")});
            scenario.groups[0].speed = 60;
            const std::vector<Catch> catches = catchesOver(scenario, 4.99);
            QCOMPARE(catches.size(), 1U);
            QCOMPARE(catches[0].group, 1U);
            VERIFY_NEAR(catches[0].time, 4.975, 0.002);
        }
    }

    void aHunterCatchesThoughBothKeepTheirSpacing() {
        for (const Crowd hunters : {Crowd::Separate, Crowd::Avoid}) {
            for (const Crowd prey : {Crowd::Separate, Crowd::Avoid}) {
                Scenario scenario = encounterOf({bodiesAt("wolf", "line-of-sight", {{0, 0}}, "sheep"),
                                                 bodiesAt("sheep", "flee", {{100, 30}}, "wolf")});
                scenario.tickRate = 60;
                scenario.groups[0].radius = scenario.groups[1].radius = 8;
                scenario.groups[0].crowd = hunters;
                scenario.groups[1].crowd = prey;
                scenario.groups[1].speed = 60;
                QVERIFY2(catchTime(scenario, 5) > 0,
                         qPrintable(QString("%1 %2").arg(int(hunters)).arg(int(prey))));
            }
        }
    }

    void aHunterPicksAgainAndThenHolds() {
        for (const char* behaviour : {"line-of-sight", "intercept", "pro-nav", "pack"}) {
            Scenario scenario = encounterOf({bodiesAt("hunter", behaviour, {{0, 0}}, "prey"),
                                             bodiesAt("prey", "hold", {{400, 0}, {100, 0}, {250, 0}})});
            scenario.groups[0].start.heading = 0;
            scenario.groups[1].onCaught = OnCaught::Expire;
            const std::vector<Catch> catches = catchesOver(scenario, 5);
            QCOMPARE(catches.size(), 3U);
            for (std::size_t i = 0; i < 3; ++i) {
                VERIFY_NEAR(catches[i].time, 0.99 + 1.5 * i, 0.001);
                QCOMPARE(catches[i].prey, (i + 1) % 3);
            }
            const Engine engine = runFor(scenario, 5);
            VERIFY_NEAR(placeOf(engine).x, 399, 0.2);
            QCOMPARE(engine.groups()[1].score().alive, 0U);
        }
    }

    void ofTwoHuntersInOneTickTheEarlierWins() {
        for (const auto& [second, winner] : {std::pair{-100.0, 0U}, {-99.9, 1U}}) {
            Scenario scenario = encounterOf({bodiesAt("a", "line-of-sight", {{100, 0}}, "prey"),
                                             bodiesAt("b", "line-of-sight", {{second, 0}}, "prey"),
                                             bodiesAt("prey", "hold", {{0, 0}})});
            scenario.tickRate = 10;
            scenario.groups[2].onCaught = OnCaught::Expire;
            const std::vector<Catch> catches = catchesOver(scenario, 2);
            QCOMPARE(catches.size(), 1U);
            QCOMPARE(catches[0].group, winner);
        }
    }

    void aFastShotHitsPreyThatWasNotTheNearest() {
        Scenario scenario = encounterOf(
            {bodiesAt("shot", "straight", {{0, 0}}, "prey"), bodiesAt("prey", "hold", {{0, 5}, {40, 0}})});
        scenario.tickRate = 60;
        scenario.groups[0].speed = 3000;
        scenario.groups[0].start.heading = 0;
        scenario.groups[0].onCatch = OnCatch::Expire;
        VERIFY_NEAR(catchTime(scenario, 1), 39.0 / 3000, 1e-6);
    }

    void withSightItPicksTheNearestThatItSeesAndWithAReactionItIsLate() {
        Scenario scenario = encounterOf({bodiesAt("hunter", "line-of-sight", {{0, 0}}, "prey"),
                                         bodiesAt("prey", "hold", {{-50, 0}, {150, 0}, {120, 10}})});
        scenario.groups[0].start.heading = 0;
        scenario.groups[0].sight = Sight{.cone = 90};
        QCOMPARE(catchesOver(scenario, 1.3).at(0).prey, 2U);

        // The same chase as after the scenario's own target.
        Scenario plain = runner("line-of-sight", 100, {200, 0}, {0, 60});
        plain.groups[0].reaction = 0.4;
        scenario = encounterOf({bodiesAt("hunter", "line-of-sight", {{0, 0}}, "prey"),
                                bodiesAt("prey", "straight", {{200, 0}})});
        scenario.groups[0].reaction = 0.4;
        scenario.groups[1].speed = 60;
        scenario.groups[1].start.heading = 90;
        VERIFY_NEAR(length(placeOf(runFor(scenario, 2)) - placeOf(runFor(plain, 2))), 0, 0.1);
    }

    void theNearestAndTheMatesAreThoseOfAPlainSearch() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed, RandomStream::Level);
            const Terrain terrain(World{.edges = seed % 2 == 0 ? Edges::Wrap : Edges::Open});
            std::vector<Point> places(1 + random.below(seed < 4 ? 10 : 700));
            for (Point& place : places) {
                place = Point{random.unit(), random.unit()} * (random.below(3) == 0 ? 400 : 7);
            }
            const Engine engine(encounterOf({bodiesAt("herd", "hold", places)}));
            const Herd herd(std::array{HerdSource{&engine.groups()[0].chasers}}, terrain,
                            bestInstructionSet(), true);
            for (int question = 0; question < 30; ++question) {
                const Point from = Point{random.unit(), random.unit()} * (question % 2 == 0 ? 400 : 9);
                const double range = random.between(0, 150);
                double nearest = 1e9;
                HerdSums sums;
                for (const Point place : places) {
                    const Point offset = terrain.nearestCopy(place, from) - from;
                    nearest = std::min(nearest, length(offset));
                    sums = length(offset) <= range ? HerdSums{sums.count + 1, sums.offset + offset} : sums;
                }
                VERIFY_NEAR(length(toPoint(herd.nearest(toVec2(from), {}).position) - from), nearest, 1e-3);
                QCOMPARE(herd.sumsWithin(toVec2(from), range).count, sums.count);
                QCOMPARE(static_cast<double>(herd.countWithin(toVec2(from), range)), sums.count);
                VERIFY_NEAR(length(herd.sumsWithin(toVec2(from), range).offset - sums.offset), 0, 0.05);
            }
        }
    }

    void aWrappingWorldIsCrossedTheShortWay() {
        for (const auto& [from, to] :
             {std::pair{Point{390, 50}, Point{10, 50}}, {{50, 5}, {50, 385}}, {{394, 8}, {6, 392}}}) {
            Scenario scenario =
                encounterOf({bodiesAt("a", "line-of-sight", {from}), bodiesAt("b", "intercept", {from}, "c"),
                             bodiesAt("c", "hold", {to})});
            scenario.world.edges = Edges::Wrap;
            scenario.target.position = to;
            scenario.groups[1].sight = Sight{.range = 30};
            const Engine engine = runFor(scenario, 0.3);
            for (std::size_t group = 0; group < 2; ++group) {
                VERIFY_NEAR(engine.groups()[group].score().firstCatch.value_or(0), 0.19, 0.001);
                VERIFY_NEAR(length(placeOf(engine, 0, group) - to), 0, 0.01);
            }
        }
        Scenario runs = runner("line-of-sight", 100, {390, 50}, {60, 0});
        runs.world.edges = Edges::Wrap;
        runs.groups[0].start.positions = {{349, 50}};
        VERIFY_NEAR(catchTime(runs, 2), 1, 0.005);
        VERIFY_NEAR(targetOf(runFor(runs, 1)).x, 50, 1e-6);
    }

    void wavesComeOnTime() {
        for (const int rate : {7, 60, 600}) {
            for (const auto& [spawn, spawned] : {std::pair{Spawn{.batch = 3, .every = 2}, 15U},
                                                 {{.batch = 3, .delay = 1.5, .every = 2}, 12U},
                                                 {{.every = 0.1, .until = 0.3}, 4U},
                                                 {{.batch = 2, .delay = 3}, 2U},
                                                 {{.batch = 3, .every = 1, .max = 7}, 7U},
                                                 {{.every = 0.01, .until = 5}, 501U}}) {
                Scenario scenario = shotAt("hold", spawn, {300, 0});
                scenario.tickRate = rate;
                QCOMPARE(runFor(scenario, 9).groups()[0].score().spawned, spawned);
            }
        }
    }

    void aRingAndAFanAreWhereTheyShouldBe() {
        const Engine ring = runFor(shotAt("straight", {.batch = 50, .ring = 200}, {300, 70}), 1);
        const Engine fan = runFor(shotAt("straight", {.batch = 3, .spread = 60}, {0, 300}), 1);
        Point middle;
        for (std::size_t i = 0; i < 50; ++i) {
            VERIFY_NEAR(gapOf(ring, i), 100, 0.05);
            VERIFY_NEAR(headingOf(placeOf(fan, i % 3)), 60 + 30.0 * (i % 3), 0.01);
            middle = middle + placeOf(ring, i) / 50;
        }
        VERIFY_NEAR(length(middle - targetOf(ring)), 0, 30);
    }

    void aLedShotHits() {
        for (const Similarity& similarity : similarities()) {
            VERIFY_NEAR(
                catchTime(similarity.of(shotAt("straight", {.aim = SpawnAim::Lead}, {300, 0}, {0, 60})), 5),
                3.7375, 0.01);
        }
        QCOMPARE(catchTime(shotAt("straight", {}, {300, 0}, {0, 60}), 5), -1);
    }

    void aLateLockDoesNotTurnEarly() {
        Scenario scenario = shotAt("hold", {.delay = 1}, {300, 0}, {0, 60});
        scenario.groups[0].states = {
            {.name = "launch", .behaviour = "straight", .next = {{"state_time >= 0.5", "lock"}}},
            {.name = "lock", .behaviour = "pro-nav"}};
        VERIFY_NEAR(runFor(scenario, 1.5).groups()[0].score().turning, 0, 1e-4);
        QVERIFY(runFor(scenario, 1.51).groups()[0].score().turning > 0.1);
        QVERIFY(catchTime(scenario, 8) > 0);
    }

    void anArcherFiresOnlyInItsState() {
        Scenario scenario = shotAt(
            "straight", {.every = 0.25, .from = "archer", .inState = "shoot", .aim = SpawnAim::Heading},
            {9000, 0});
        scenario.groups.push_back(bodiesAt("archer", "hold", {{10, 0}, {20, 0}}));
        scenario.groups[1].start.heading = 90;
        scenario.groups[1].states = {{.name = "wait", .next = {{"me.index == 1 and time > 1.1", "shoot"}}},
                                     {.name = "shoot"}};
        const Engine engine = runFor(scenario, 1.9);
        QCOMPARE(engine.groups()[0].score().spawned, 3U);
        VERIFY_NEAR(length(placeOf(engine) - Point{20, 65}), 0, 0.01);
    }

    void aShotDiesAtAWallAndNeverHitsThroughIt() {
        WallGrid walls(40, 20, 5);
        fillWalls(walls, {100, 0}, {105, 100});
        for (const LevelPose& pose : levelPoses()) {
            for (const auto& [x, hits] : {std::pair{107.0, 0U}, {97.0, 1U}}) {
                Scenario scenario = chaseAmong(walls, {10, 50}, {x, 50}, 0.5);
                Group& shot = scenario.groups[0];
                shot.behaviour = "pro-nav";
                shot.speed = std::min(3000.0, 100'000 / pose.scale - 1);
                shot.onWall = OnWall::Expire;
                shot.onCatch = OnCatch::Expire;
                const Engine engine = runFor(pose.of(scenario), 0.5);
                QCOMPARE(engine.groups()[0].score().catches, hits);
                QCOMPARE(engine.groups()[0].score().alive, 0U);
                VERIFY_NEAR(
                    length(placeOf(engine) - pose.place({hits > 0 ? 96 : 99.5, 50}, scenario.world.size)), 0,
                    0.01 * pose.scale);
            }
        }
    }

    void atASolidEdgeAShotBouncesOrLeaves() {
        Scenario scenario = duel("straight", 100 * std::sqrt(2.0), {300.5, 350.5}, {5, 5});
        scenario.world.edges = Edges::Solid;
        scenario.groups[0].start.heading = 45;
        scenario.groups[0].onWall = OnWall::Bounce;
        VERIFY_NEAR(length(placeOf(runFor(scenario, 2)) - Point{298.5, 248.5}), 0, 0.02);
        scenario.groups[0].onWall = OnWall::Expire;
        const Engine engine = runFor(scenario, 2);
        QCOMPARE(engine.groups()[0].score().alive, 0U);
        VERIFY_NEAR(placeOf(engine).y, 401.5, 1);
    }

    void idsFollowChasersThroughBirthsAndDeaths() {
        Scenario scenario = shotAt("mine", {.batch = 2, .every = 0.05}, {9000, 0});
        scenario.rules["mine"] = "return move(vec(me.index, 1))";
        scenario.groups[0].lifetime = 0.2;
        Simulation simulation(scenario);
        while (simulation.time() < 1.01) {
            simulation.step();
        }
        simulation.removeChaser(0, 0);
        QCOMPARE(simulation.chaserId(0, simulation.addChaser(0, {0, 0})), 42U);
        simulation.step();
        QCOMPARE(simulation.score(0).alive, 8U);
        QVERIFY(!simulation.findChaser(0, 34) && !simulation.findChaser(0, 3));
        for (std::size_t id = 35; id <= 42; ++id) {
            VERIFY_NEAR(simulation.velocity(0, simulation.findChaser(0, id).value_or(99)).x, id, 1e-4);
        }
    }

    void endlessWavesLeaveMemoryFlat() {
        Scenario scenario = shotAt("line-of-sight", {.batch = 100, .every = 0.01, .ring = 5}, {0, 0});
        scenario.tickRate = 60;
        scenario.groups[0].onCatch = OnCatch::Expire;
        Engine engine = runFor(scenario, 2);
        const std::size_t bytes = stateBytes(engine);
        engine.stepFor(18);
        QCOMPARE(stateBytes(engine), bytes);
        const Score score = engine.groups()[0].score();
        QCOMPARE(score.caught + score.alive, 200'000U);
        VERIFY_NEAR(score.medianCatch.value_or(0), 0.04, 1e-4);
        VERIFY_NEAR(score.distance, 4, 0.02);
    }

    void aGroupThatSpawnsFromItselfStopsAtTheLimit() {
        Scenario scenario = shotAt("hold", {.batch = 1500, .every = 0.001, .from = "blue"}, {300, 0});
        scenario.groups[0].count = 1;
        const Engine engine = runFor(scenario, 2.0 / 600);
        QCOMPARE(engine.groups()[0].score().alive, 2'000'000U);
        QVERIFY(engine.groups()[0].spawningPaused);
    }

    void anEncounterGivesTheSameBitsEverywhere() {
        const Scenario scenario{.world = {.size = {2000, 2000}, .edges = Edges::Wrap},
                                .groups = {{.name = "wolves",
                                            .behaviour = "pursue",
                                            .count = 4200,
                                            .radius = 2,
                                            .reaction = 0.05,
                                            .target = GroupTarget{"sheep"}},
                                           {.name = "sheep",
                                            .behaviour = "evade",
                                            .count = 4200,
                                            .radius = 2,
                                            .speed = 30,
                                            .spawn = Spawn{.batch = 50, .every = 0.05},
                                            .target = GroupTarget{"wolves"},
                                            .onCaught = OnCaught::Expire}}};
        Engine reference(scenario, Executor(1, InstructionSet::Baseline));
        Engine engine(scenario, Executor(3));
        reference.stepFor(0.2);
        engine.stepFor(0.2);
        QCOMPARE(stateHash(engine), stateHash(reference));
        const Score sheep = engine.groups()[1].score();
        QVERIFY(sheep.alive < 4200);
        QCOMPARE(engine.groups()[0].score().catches, sheep.spawned - sheep.alive);
    }
};

CHASELAB_SUITE(EncountersTest)

} // namespace chaselab::internal::test

#include "encounters_test.moc"
