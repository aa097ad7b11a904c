#include "behaviours/behaviour.h"
#include "math/angles.h"
#include "sim/state_digest.h"
#include "tests/support/crowd_measures.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <bitset>

namespace chaselab::internal::test {
namespace {

constexpr std::array bothCrowdModes{Crowd::Separate, Crowd::Avoid};

/// Line-of-sight chasers of radius 5, spread round a still target at (200,200).
Scenario hordeOf(int count, Crowd crowd) {
    return {.target = {.position = {200, 200}, .radius = 5},
            .groups = {{.behaviour = "line-of-sight", .count = count, .radius = 5, .crowd = crowd}}};
}

Point chaserPlace(const Engine& engine, std::size_t group, std::size_t chaser) {
    return toPoint(engine.groups()[group].chasers.position[chaser]);
}

double farthestFromTarget(const Engine& engine) {
    double farthest = 0;
    for (const Disc& disc : discsOf(engine)) {
        farthest = std::max(farthest, length(disc.centre - engine.targets().front().position));
    }
    return farthest;
}

/// True if, within `seconds`, there comes a second in which nobody moves or turns at all.
bool comesToRest(Engine& engine, int seconds) {
    for (int second = 0; second < seconds; ++second) {
        const std::vector<GroupState> before(engine.groups().begin(), engine.groups().end());
        engine.stepFor(1);
        const auto unchanged = [](const GroupState& a, const GroupState& b) {
            return a.record.distance == b.record.distance && b.record.turning - a.record.turning < 1e-4 &&
                   a.chasers.position.x == b.chasers.position.x &&
                   a.chasers.position.y == b.chasers.position.y;
        };
        if (std::ranges::equal(before, engine.groups(), unchanged)) {
            return true;
        }
    }
    return false;
}

double worstOverlapDuring(Engine& engine, double seconds) {
    double worst = 0;
    for (const double end = engine.time() + seconds; engine.time() < end;) {
        engine.step();
        worst = std::max(worst, worstOverlap(discsOf(engine)));
    }
    return worst;
}

/// The most swings of over a radian, between steps of over a quarter of the top speed, that any chaser of
/// the first group makes in 32 ticks. Ten are diagnosed as jitter.
std::size_t worstShiverDuring(Engine& engine, double seconds) {
    const std::size_t count = engine.groups()[0].chasers.size();
    std::vector<std::bitset<32>> swings(count);
    std::vector<Vec2> last(count);
    std::size_t worst = 0;
    for (const double end = engine.time() + seconds; engine.time() < end;) {
        engine.step();
        const GroupState& group = engine.groups()[0];
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 step = group.chasers.velocity[i];
            swings[i] <<= 1U;
            swings[i][0] = std::min(length(step), length(last[i])) > 0.25F * group.modes->topSpeed &&
                           dot(step, last[i]) < std::cos(1.0F) * length(step) * length(last[i]);
            last[i] = step;
            worst = std::max(worst, swings[i].count());
        }
    }
    return worst;
}

/// Chargers, evenly placed on a circle, that each dash through the target to the far side.
Scenario chargersOnACircle(int count, Crowd crowd, double turn) {
    Scenario scenario = hordeOf(count, crowd);
    Group& group = scenario.groups.front();
    group.behaviour = "charge";
    group.params = {{"range", 200.0}, {"dash", 10'000.0}, {"wind_up", 0.0}};
    for (int i = 0; i < count; ++i) {
        group.start.positions.push_back(scenario.target.position +
                                        unitVector(turn + 360.0 * i / count) * 100);
    }
    return scenario;
}

/// Two rooms with a door 20 wide between them. The horde starts in the left one.
Scenario hordeAtADoor(Crowd crowd, double radius, Navigation navigation) {
    WallGrid walls(50, 24, 10);
    fillWalls(walls, {200, 0}, {210, 240});
    fillWalls(walls, {200, 60}, {210, 80}, false);
    Scenario scenario = hordeOf(40, crowd);
    scenario.world = worldOf(walls);
    scenario.target.position = {400, 150};
    Group& group = scenario.groups.front();
    group.radius = radius;
    group.speed = 120;
    group.navigation = navigation;
    group.start = {.from = Point{10, 10}, .to = Point{190, 230}};
    return scenario;
}

/// Groups of any behaviour, size, limit and mode, in the open or among walls.
Scenario motleyCrowd(std::uint32_t seed) {
    Random random(seed, RandomStream::Crowd);
    const auto oneOf = [&]<class T>(std::initializer_list<T> values) {
        return values.begin()[random.below(static_cast<int>(values.size()))];
    };
    Scenario scenario{.seed = seed, .tickRate = oneOf({1, 30, 60, 10'000}), .groups = {}};
    scenario.race = oneOf({RaceLayout::Overlaid, RaceLayout::Overlaid, RaceLayout::Split});
    scenario.world.edges = oneOf({Edges::Open, Edges::Solid});
    if (random.below(2) == 0) {
        scenario.world = worldOf(scatteredWalls(random, 20, 20, 20, 0.1));
    }
    scenario.target.radius = 5;
    scenario.target.motion.kind = oneOf({MotionKind::Manual, MotionKind::Wander, MotionKind::Dodge});
    for (int index = 0; index < 3; ++index) {
        Group group{.name = std::to_string(index),
                    .behaviour = behaviours()[random.below(static_cast<int>(behaviours().size()))].id,
                    .count = oneOf({1, 9, 9, 30, 30, 70, 270}),
                    .radius = oneOf({0.0, 1e-4, 1.5, 2.0, 9.0}),
                    .speed = oneOf({0.0, 60.0, 200.0, 100'000.0}),
                    .navigation = oneOf({Navigation::Direct, Navigation::FlowField}),
                    .crowd = oneOf({Crowd::None, Crowd::Separate, Crowd::Avoid, Crowd::Avoid}),
                    .neighbourRange = oneOf({1.0, 5.0, 50.0}),
                    .onCatch = oneOf({OnCatch::Continue, OnCatch::Stop, OnCatch::Respawn})};
        group.turnRate = oneOf({std::optional<double>(), std::optional(200.0)});
        group.acceleration = oneOf({std::optional<double>(), std::optional(300.0)});
        group.lifetime = oneOf({std::optional<double>(), std::optional(0.2)});
        if (random.below(3) == 0) {
            group.start.positions = {{150, 150}};
        }
        scenario.groups.push_back(group);
    }
    validate(scenario);
    return scenario;
}

} // namespace

class CrowdTest : public QObject {
    Q_OBJECT
private slots:
    void aBlobComesToRestRoundTheTarget() {
        for (const Crowd crowd : bothCrowdModes) {
            for (const char* behaviour :
                 {"simple", "line-of-sight", "arrive", "pursue", "intercept", "pack"}) {
                for (const int tickRate : {5, std::string_view(behaviour) == "line-of-sight" ? 120 : 60}) {
                    Scenario scenario = hordeOf(10, crowd);
                    scenario.seed = scenario.tickRate = tickRate;
                    scenario.groups[0].behaviour = behaviour;
                    scenario.groups[0].start = {.from = Point{140, 140}, .to = Point{260, 260}};
                    Engine engine(scenario);
                    QVERIFY2(comesToRest(engine, 30), behaviour);
                    QVERIFY2(worstOverlap(discsOf(engine)) <= 0.05, behaviour); // Centres 9.5 apart.
                    QVERIFY2(farthestFromTarget(engine) < 30 + 2 * 60.0 / tickRate, behaviour);
                    QVERIFY(engine.groups()[0].score().caught > 0);
                }
            }
        }
    }

    void hundredsRestWithAnyLimit() {
        for (int limit = 0; limit < 4; ++limit) {
            Scenario scenario = hordeOf(300, bothCrowdModes[limit % 2]);
            Group& group = scenario.groups[0];
            group.speed = 150;
            group.acceleration = limit == 1 ? std::optional(1500.0) : std::nullopt;
            group.turnRate = limit == 2 ? std::optional(900.0) : std::nullopt;
            for (int row = 0; row < 15; ++row) {
                for (int column = 0; column < 20; ++column) {
                    group.start.positions.push_back({5.0 + 20 * column, 50.0 + 21 * row});
                }
            }
            group.onCatch = limit >= 3 ? OnCatch::Stop : OnCatch::Continue;
            Engine engine(scenario);
            QVERIFY2(comesToRest(engine, 30), qPrintable(QString::number(limit)));
            QVERIFY(worstOverlap(discsOf(engine)) <= 0.05);
            QVERIFY(farthestFromTarget(engine) < 140); // The tightest packing reaches 91.
        }
    }

    void aMovingCrowdDoesNotShiver_data() {
        QTest::addColumn<bool>("avoids");
        QTest::addColumn<QString>("scene");
        for (const bool avoids : {false, true}) {
            for (const char* scene : {"still", "wandering", "door"}) {
                QTest::addRow("%s, %s", avoids ? "avoid" : "separate", scene) << avoids << QString(scene);
            }
        }
    }

    void aMovingCrowdDoesNotShiver() {
        QFETCH(const bool, avoids);
        QFETCH(const QString, scene);
        const Crowd crowd = avoids ? Crowd::Avoid : Crowd::Separate;
        Scenario scenario =
            scene == "door" ? hordeAtADoor(crowd, 5, Navigation::FlowField) : hordeOf(40, crowd);
        scenario.groups[0].speed = 100;
        if (scene == "wandering") {
            scenario.target.motion.kind = MotionKind::Wander;
            scenario.target.motion.speed = 40;
        }
        Engine engine(scenario);
        const std::size_t swings = worstShiverDuring(engine, 4);
        QVERIFY2(swings < 10, qPrintable(QString::number(swings)));
        QVERIFY(engine.groups()[0].score().caught > 0);
    }

    void aFileSurroundsTheTargetRatherThanQueue() {
        for (const Crowd crowd : bothCrowdModes) {
            Scenario scenario = hordeOf(40, crowd);
            for (int i = 0; i < 40; ++i) {
                scenario.groups[0].start.positions.push_back({150.0 - 15 * i, 200});
            }
            Engine engine(scenario);
            QVERIFY(comesToRest(engine, 40));
            QVERIFY(farthestFromTarget(engine) < 70); // A queue would be 390 long.
        }
    }

    void chasersOnOneSpotPart() {
        for (const Crowd crowd : bothCrowdModes) {
            for (const int count : {2, 3, 40}) {
                for (const double speed : {0, 60}) {
                    for (const Point spot : {Point{5, 5}, Point{200, 200}, Point{-90'000, 90'000}}) {
                        Scenario scenario = hordeOf(count, crowd);
                        scenario.groups[0].speed = speed;
                        scenario.groups[0].start.positions = {spot};
                        Engine engine(scenario);
                        Engine again(scenario);
                        engine.stepFor(count < 40 ? 0.5 : 2);
                        again.stepFor(engine.time());
                        QVERIFY(worstOverlap(discsOf(engine)) <= 0.1);
                        QVERIFY(std::isfinite(engine.groups()[0].score().distance));
                        QCOMPARE(stateHash(engine), stateHash(again));
                    }
                }
            }
        }
    }

    void avoidersPassHeadOn() {
        for (const double turn : {0, 90, 45, 17}) {
            for (const int tickRate : {20, 60, 1000}) {
                Scenario scenario = chargersOnACircle(2, Crowd::Avoid, turn);
                scenario.tickRate = tickRate;
                Engine engine(scenario);
                QVERIFY(worstOverlapDuring(engine, 3) < 1e-4);
                // Alone, each would be 80 past the middle by now.
                QVERIFY(dot(chaserPlace(engine, 0, 0) - Point{200, 200}, unitVector(turn)) < -70);
                QVERIFY(dot(chaserPlace(engine, 0, 1) - Point{200, 200}, unitVector(turn)) > 70);
            }
        }
    }

    void aSymmetricStandOffResolves() {
        for (const Crowd crowd : bothCrowdModes) {
            for (const int count : {2, 3, 4, 8, 24}) {
                const Scenario scenario = chargersOnACircle(count, crowd, 0);
                Engine engine(scenario);
                // In a big knot, those on the way out shoulder through.
                QVERIFY(worstOverlapDuring(engine, 15) < (count <= 8 ? 0.05 : 0.3));
                for (int i = 0; i < count; ++i) {
                    const Point outward = (scenario.groups[0].start.positions[i] - Point{200, 200}) / 100;
                    QVERIFY2(dot(chaserPlace(engine, 0, i) - Point{200, 200}, outward) < -100,
                             qPrintable(QString::number(count)));
                }
            }
        }
    }

    void aHordeGetsThroughADoor() {
        for (const Crowd crowd : bothCrowdModes) {
            for (const auto& [navigation, radius] :
                 {std::pair(Navigation::FlowField, 3.0), std::pair(Navigation::AStar, 5.0),
                  std::pair(Navigation::FlowField, 8.0)}) {
                const Scenario scenario = hordeAtADoor(crowd, radius, navigation);
                Engine engine(scenario);
                for (bool through = false; !through;) {
                    engine.step();
                    QVERIFY2(engine.time() < 30, qPrintable(QString::number(radius)));
                    through = true;
                    for (const Disc& disc : discsOf(engine)) {
                        QVERIFY(distanceToWalls(scenario.world.walls, disc.centre, radius) > radius - 0.01);
                        through &= disc.centre.x > 210;
                    }
                }
                QVERIFY(comesToRest(engine, 15));
                QVERIFY(worstOverlap(discsOf(engine)) <= 0.05);
            }
        }
    }

    void aHeapInACornerRestsInsideTheBorder() {
        for (const Crowd crowd : bothCrowdModes) {
            Scenario scenario = hordeOf(60, crowd);
            scenario.world.edges = Edges::Solid;
            scenario.target.position = {5, 5};
            Engine engine(scenario);
            QVERIFY(comesToRest(engine, 30));
            QVERIFY(worstOverlap(discsOf(engine)) <= 0.05);
            for (const Disc& disc : discsOf(engine)) {
                QVERIFY(std::min(disc.centre.x, disc.centre.y) > 4.999);
            }
        }
    }

    void aLoneChaserIsUnaffected() {
        for (const Crowd crowd : bothCrowdModes) {
            Scenario scenario = hordeAtADoor(crowd, 5, Navigation::FlowField);
            scenario.groups[0].count = 1;
            Engine engine(scenario);
            scenario.groups[0].crowd = Crowd::None;
            Engine plain(scenario);
            engine.stepFor(6);
            plain.stepFor(6);
            QVERIFY(plain.groups()[0].score().firstCatch);
            QCOMPARE(engine.groups()[0].score().firstCatch, plain.groups()[0].score().firstCatch);
        }
    }

    void groupsOfAnySizeAndModeMakeRoom() {
        Scenario scenario = hordeOf(60, Crowd::Separate);
        scenario.groups[0].radius = 2;
        scenario.groups.push_back(
            {.name = "b", .behaviour = "pursue", .count = 15, .radius = 2.5, .crowd = Crowd::Avoid});
        scenario.groups.push_back({.name = "c",
                                   .behaviour = "line-of-sight",
                                   .count = 10,
                                   .radius = 7,
                                   .speed = 90,
                                   .crowd = Crowd::Avoid});
        scenario.groups.push_back(
            {.name = "d", .behaviour = "line-of-sight", .count = 2, .radius = 40, .crowd = Crowd::Separate});
        Engine engine(scenario);
        QVERIFY(comesToRest(engine, 40));
        QVERIFY(worstOverlap(discsOf(engine)) <= 0.05);
    }

    void onlyBodiesOfTheSameArenaMeet() {
        for (int variant = 0; variant < 4; ++variant) {
            Scenario scenario = hordeOf(20, Crowd::Avoid);
            scenario.groups[0].start = {.from = Point{140, 140}, .to = Point{260, 260}};
            Engine alone(scenario);
            Group other = scenario.groups[0];
            other.name = "other";
            scenario.race = variant == 0 ? RaceLayout::Split : RaceLayout::Overlaid;
            other.crowd = variant == 1 ? Crowd::None : Crowd::Separate;
            other.radius = variant == 2 ? 0 : 5;
            scenario.groups.push_back(other);
            Engine engine(scenario);
            alone.stepFor(1);
            engine.stepFor(1);
            QCOMPARE(engine.groups()[0].chasers.position.x == alone.groups()[0].chasers.position.x,
                     variant < 3);
        }
    }

    void theStoppedAreObstaclesAndTheExpiredAreNot() {
        for (const Crowd crowd : bothCrowdModes) {
            for (const bool expires : {false, true}) {
                Scenario scenario = hordeOf(1, crowd);
                scenario.groups[0].start.positions = {{100, 200}};
                scenario.groups.push_back(scenario.groups[0]);
                Group& first = scenario.groups[1];
                first.name = "first";
                first.start.positions = {{180, 200}};
                first.onCatch = OnCatch::Stop;
                first.lifetime = expires ? std::optional(0.1) : std::nullopt;
                Engine engine(scenario);
                engine.stepFor(0.5);
                const Point rest = chaserPlace(engine, 1, 0);
                QCOMPARE(worstOverlapDuring(engine, 3) > 0.9, expires);
                QCOMPARE(chaserPlace(engine, 1, 0), rest);
                QCOMPARE(engine.groups()[0].score().caught, 1U);
            }
        }
    }

    void aFarStragglerChangesNothing() {
        Scenario scenario = hordeOf(60, Crowd::Separate);
        scenario.groups[0].radius = 0.05;
        scenario.groups[0].speed = 1;
        scenario.groups[0].start = {.from = Point{199, 199}, .to = Point{201, 201}};
        Engine engine(scenario);
        engine.addChaser(0, {-100'000, 100'000}, std::nullopt);
        engine.stepFor(8);
        QVERIFY(worstOverlap(discsOf(engine)) <= 0.05);
    }

    void anyCrowdIsFiniteClearOfWallsAndTheSameEverywhere() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const Scenario scenario = motleyCrowd(seed);
            Engine engine(scenario, Executor(1));
            for (int tick = 0; tick < 8; ++tick) {
                engine.step();
            }
            Engine snapshot = engine;
            Engine other(scenario,
                         Executor(2 + static_cast<int>(seed % 2), supportedInstructionSets()[seed / 2 % 2]));
            for (Engine* each : {&engine, &snapshot, &other}) {
                while (each->tick() < 16) {
                    each->step();
                }
            }
            RC_ASSERT(stateHash(snapshot) == stateHash(engine));
            RC_ASSERT(stateHash(other) == stateHash(engine));
            for (const Disc& disc : discsOf(engine)) {
                RC_ASSERT(std::isfinite(lengthSquared(disc.centre)));
                RC_ASSERT(scenario.world.walls.empty() || distanceToWalls(scenario.world.walls, disc.centre,
                                                                          disc.radius) > disc.radius - 0.01);
            }
        }));
    }

    void aLargeCrowdIsTheSameOnEveryExecutor() {
        Scenario scenario = hordeOf(4500, Crowd::Avoid);
        scenario.groups[0].behaviour = "pack";
        scenario.groups.push_back({.name = "heap",
                                   .count = 1500,
                                   .radius = 2,
                                   .start = {.positions = {{5, 5}}},
                                   .crowd = Crowd::Separate});
        std::optional<std::uint64_t> expected;
        int threads = 0;
        for (const InstructionSet instructions : supportedInstructionSets()) {
            Engine engine(scenario, Executor(++threads, instructions));
            engine.stepFor(0.05);
            QCOMPARE(stateHash(engine), expected.value_or(stateHash(engine)));
            expected = stateHash(engine);
        }
    }

    void theModeCanChangeWhileItRuns() {
        Scenario scenario = hordeOf(20, Crowd::None);
        Engine engine(scenario);
        for (const Crowd crowd : {Crowd::None, Crowd::Separate, Crowd::None, Crowd::Avoid}) {
            scenario.groups[0].crowd = crowd;
            scenario.groups[0].count += 5;
            engine.apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
            engine.removeChaser(0, 3);
            QVERIFY(comesToRest(engine, 20));
            VERIFY_NEAR(worstOverlap(discsOf(engine)), crowd == Crowd::None ? 1 : 0, 0.05);
        }
    }
};

CHASELAB_SUITE(CrowdTest)

} // namespace chaselab::internal::test

#include "crowd_test.moc"
