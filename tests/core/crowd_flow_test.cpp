// Crowds together with doors, limits and other behaviours.
#include "tests/support/chases.h"
#include "tests/support/crowd_measures.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {
namespace {

constexpr std::array flowModes{Crowd::Separate, Crowd::Avoid};

/// A file of tests/data/motion, with its random starts written out so that a pose can move them.
Scenario crowdFile(const std::string& name, Crowd crowd = Crowd::Separate, std::uint32_t seed = 1) {
    Scenario scenario = loadScenario(CHASELAB_SOURCE_DIR "/tests/data/motion/" + name + ".chase");
    scenario.seed = seed;
    if (!scenario.world.walls.empty()) {
        scenario.world = worldOf(scenario.world.walls);
    }
    const Engine engine(scenario);
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        Group& group = scenario.groups[index];
        group.crowd = crowd;
        group.start = {};
        for (int i = 0; i < group.count; ++i) {
            group.start.positions.push_back(placeOf(engine, i, index));
        }
    }
    return scenario;
}

/// When the last of the first group is past `gate`, an x before the pose; or infinity after `seconds`.
double timeToPass(const Scenario& scenario, double gate, double seconds, LevelPose pose = {}) {
    const Point onGate = pose.place({gate, 0}, scenario.world.size);
    const Point onward = pose.place({gate + 1, 0}, scenario.world.size) - onGate;
    for (Engine engine(pose.of(scenario)); engine.time() < seconds;) {
        engine.stepFor(0.1);
        bool passed = true;
        for (int i = 0; i < scenario.groups[0].count; ++i) {
            passed = passed && dot(placeOf(engine, i) - onGate, onward) > 0;
        }
        if (passed) {
            return engine.time();
        }
    }
    return std::numeric_limits<double>::infinity();
}

/// Comes to a second in which nobody moves, and never overlaps by a tenth of a diameter on the way.
void verifySettles(const Scenario& scenario, double seconds) {
    Engine engine(scenario);
    for (double distance = -1; distance != engine.groups()[0].record.distance;) {
        QVERIFY2(engine.time() < seconds, "it never comes to rest");
        distance = engine.groups()[0].record.distance;
        for (int part = 0; part < 10; ++part) {
            engine.stepFor(0.1);
            VERIFY_NEAR(worstOverlap(discsOf(engine)), 0, 0.1);
        }
    }
    QVERIFY(engine.groups()[0].score().caught > 0);
    for (int i = 0; i < scenario.groups[0].count; ++i) {
        VERIFY_NEAR(gapOf(engine, i), 0, 110); // The tightest heap of a hundred reaches 42.
    }
}

} // namespace

class CrowdFlowTest : public QObject {
    Q_OBJECT
private slots:
    void bodiesTakeTurnsAtADoorThatFitsOne() {
        for (const Crowd crowd : flowModes) {
            for (const Navigation navigation : {Navigation::FlowField, Navigation::AStar}) {
                Scenario pair = crowdFile("door-exact-fit", crowd);
                pair.groups[0].navigation = navigation;
                for (const LevelPose& pose : levelPoses()) {
                    VERIFY_NEAR(timeToPass(pair, 120, 6, pose), 3, 2);
                }
                Scenario many = crowdFile("door-astar-slow", crowd);
                many.groups[0].navigation = navigation;
                many.groups[0].count = 12;
                many.groups[0].radius = 10;
                QVERIFY(timeToPass(many, 220, 30) < 30);
            }
        }
    }

    void ownRoutesPassADoorAsFastAsAField() {
        for (const Crowd crowd : flowModes) {
            Scenario scenario = crowdFile("door-astar-slow", crowd);
            const double byRoutes = timeToPass(scenario, 220, 30);
            scenario.groups[0].navigation = Navigation::FlowField;
            const double byField = timeToPass(scenario, 220, 30);
            QVERIFY(byField < 30 && byRoutes < 1.3 * byField);
        }
    }

    /// The shortest way of each of them turns round the same post.
    void aHordeUsesTheWholeOfAWideDoor() {
        WallGrid walls(40, 20, 20);
        fillWalls(walls, {300, 0}, {320, 240});
        fillWalls(walls, {300, 320}, {320, 400});
        for (const Navigation navigation : {Navigation::FlowField, Navigation::AStar}) {
            Scenario scenario = chaseAmong(walls, {}, {560, 20}, 6, navigation);
            Group& horde = scenario.groups[0];
            horde.count = 100;
            horde.speed = 100;
            horde.crowd = Crowd::Separate;
            horde.start = {.from = Point{120, 10}, .to = Point{280, 200}};
            std::array<int, 3> byThird{};
            std::vector<bool> passed(horde.count);
            for (Engine engine(scenario); std::ranges::count(passed, false) > 0; engine.step()) {
                QVERIFY(engine.time() < 9); // Two abreast, they take 12 s.
                for (int i = 0; i < horde.count; ++i) {
                    if (const Point place = placeOf(engine, i); !passed[i] && place.x > 310) {
                        passed[i] = true;
                        ++byThird.at(static_cast<std::size_t>((place.y - 240) * 3 / 80));
                    }
                }
            }
            QVERIFY(byThird[0] < 60 && byThird[2] > 0);
        }
    }

    void groupsThatFitTheSameGapsShareAField() {
        Scenario scenario = crowdFile("door-astar-slow", Crowd::None);
        scenario.target.motion = {.kind = MotionKind::Line, .velocity = {0, 60}};
        scenario.groups[0].navigation = Navigation::FlowField;
        const Engine alone = runFor(scenario, 2);
        scenario.groups.resize(3, Group(scenario.groups[0]));
        scenario.groups[0].name = "wide";
        scenario.groups[0].radius = 11;
        scenario.groups[1].name = "slim";
        scenario.groups[1].radius = 3;
        const Engine engine = runFor(scenario, 2);
        QVERIFY(engine.groups()[2].pursuits[0].wayfinding.field ==
                engine.groups()[1].pursuits[0].wayfinding.field);
        QVERIFY(engine.groups()[2].pursuits[0].wayfinding.field !=
                engine.groups()[0].pursuits[0].wayfinding.field);
        QVERIFY(placeOf(engine, 7, 2) == placeOf(alone, 7));
    }

    void chasersThatStepByAxesDoNotQueueBackToTheDoor() {
        QVERIFY(timeToPass(crowdFile("simple-door"), 310, 30) < 30);
        Scenario settling = crowdFile("simple-door");
        settling.groups[0].params = {{"settle", true}, {"normalize", true}};
        QVERIFY(timeToPass(settling, 310, 30, {5, 3}) < 30);
    }

    void aCrowdWithLimitsSettles() {
        for (const Crowd crowd : flowModes) {
            Scenario scenario = crowdFile("crowd-limits", crowd);
            verifySettles(scenario, 40);
            Scenario fast = scenario;
            fast.groups[0].speed = 150;
            fast.groups[0].behaviour = "pursue";
            verifySettles(Similarity{.mirrored = true, .degrees = 37}.of(fast), 40);

            WallGrid walls(40, 40, 10);
            fillWalls(walls, {200, 0}, {210, 190});
            fillWalls(walls, {200, 220}, {210, 400});
            scenario.world = worldOf(walls);
            scenario.target.position = {330, 120};
            scenario.groups[0].navigation = Navigation::FlowField;
            verifySettles(scenario, 50);
        }
    }

    /// The same chase, slid so that it lies across a corner of the world.
    void crowdsMeetAcrossTheEdgesOfAWorldThatWraps() {
        for (const Crowd crowd : {Crowd::None, Crowd::Separate, Crowd::Avoid}) {
            Scenario middle = duel(crowd == Crowd::None ? "pack" : "line-of-sight", 60, {}, {200, 200});
            middle.world.edges = Edges::Wrap;
            middle.groups[0].count = 5;
            middle.groups[0].radius = 8;
            middle.groups[0].crowd = crowd;
            middle.groups[0].start.positions = {{120, 190}, {125, 215}, {190, 130}, {216, 120}, {140, 150}};
            Scenario corner = middle;
            corner.target.position = {0, 0};
            for (Point& start : corner.groups[0].start.positions) {
                start = start + Point{200, 200};
            }
            const Engine expected = runFor(middle, crowd == Crowd::None ? 0.7 : 1.4);
            Engine engine = runFor(corner, expected.time());
            for (int i = 0; i < 5; ++i) {
                const Point place = placeOf(expected, i);
                VERIFY_NEAR(
                    length(engine.terrain().nearestCopy(placeOf(engine, i) + Point{200, 200}, place) - place),
                    0, 0.05);
            }
            engine.stepFor(6);
            for (int pair = 0; pair < 25 && crowd != Crowd::None; ++pair) {
                const Point place = placeOf(engine, pair / 5);
                QVERIFY(pair / 5 == pair % 5 ||
                        length(engine.terrain().nearestCopy(placeOf(engine, pair % 5), place) - place) > 15);
            }
        }
    }

    void aHunterInACrowdCatchesPreyThatIsInItToo() {
        for (const double preySpeed : {0, 60}) {
            Scenario scenario = duel("line-of-sight", 100, {0, 0}, {900, 900});
            scenario.groups[0].radius = 8;
            scenario.groups[0].crowd = Crowd::Separate;
            scenario.groups[0].target = GroupTarget{"sheep"};
            scenario.groups.push_back({.name = "sheep",
                                       .behaviour = "flee",
                                       .count = 1,
                                       .radius = 8,
                                       .speed = preySpeed,
                                       .start = {.positions = {{96, 72}}},
                                       .crowd = Crowd::Separate});
            scenario.groups[1].target = GroupTarget{"blue"};
            VERIFY_NEAR(catchTime(scenario, 5), (120 - 16) / (100 - preySpeed), 0.06);
        }
    }

    void aPushObeysTheSpeedLimit() {
        for (const Crowd crowd : flowModes) {
            for (const int count : {2, 12}) {
                for (const int tickRate : {20, 60, 240}) {
                    Scenario scenario = crowdFile("push", crowd);
                    scenario.tickRate = tickRate;
                    scenario.groups[0].count = count;
                    scenario.groups.push_back(scenario.groups[0]);
                    scenario.groups[1].name = "statue";
                    scenario.groups[1].speed = 0;
                    scenario.groups[1].count = 1;
                    Engine engine(scenario);
                    while (engine.time() < 9) {
                        engine.step();
                        for (int i = 0; i <= count; ++i) {
                            VERIFY_NEAR(length(velocityOf(engine, i % count, i / count)), 0, 15);
                        }
                    }
                    VERIFY_NEAR(worstOverlap(discsOf(engine)), 0, 0.1);
                }
            }
        }
    }

    void bullsInACrowdKeepAttacking() {
        for (const Crowd crowd : flowModes) {
            for (const std::uint32_t seed : {1, 2}) {
                Engine engine = runFor(crowdFile("charge-crowd", crowd, seed), 10);
                for (int round = 0; round < 3; ++round) {
                    const Score before = engine.groups()[0].score();
                    engine.stepFor(8);
                    const Score after = engine.groups()[0].score();
                    QVERIFY(after.catches >= before.catches + 4); // A bull attacks every 2 s.
                    QVERIFY(after.distance > before.distance + 150);
                    VERIFY_NEAR(worstOverlap(discsOf(engine)), 0, 0.25);
                }
            }
        }
    }

    void aHordeGetsPastThoseThatKeepTheirDistance() {
        const Engine open = runFor(crowdFile("archers-dam-horde"), 40);
        for (int i = 0; i < 200; ++i) {
            QVERIFY(placeOf(open, i).x < 650);     // Past the last wall.
            QVERIFY(gapOf(open, i % 25, 1) < 280); // No bull is left among the archers, at 300.
        }
        // Here they stand in a corridor that they fill.
        for (const double strafe : {0.0, 0.7}) {
            WallGrid walls(30, 9, 20);
            fillWalls(walls, {160, 0}, {360, 80});
            fillWalls(walls, {160, 100}, {360, 180});
            Scenario scenario = chaseAmong(walls, {}, {540, 90}, 6, Navigation::FlowField);
            Group& horde = scenario.groups[0];
            horde.count = 12;
            horde.crowd = Crowd::Separate;
            horde.start = {.from = Point{10, 10}, .to = Point{120, 170}};
            scenario.groups.push_back({.name = "archers",
                                       .behaviour = "standoff",
                                       .params = {{"distance", 250.0}, {"strafe", strafe}},
                                       .count = 2,
                                       .radius = 9,
                                       .start = {.positions = {{280, 90}, {300, 90}}},
                                       .navigation = Navigation::FlowField,
                                       .crowd = Crowd::Separate});
            QVERIFY(timeToPass(scenario, 360, 40) < 40);
        }
    }
};

CHASELAB_SUITE(CrowdFlowTest)

} // namespace chaselab::internal::test

#include "crowd_flow_test.moc"
