#include "import/track/jump_finder.h"
#include "import/track/track_scenario.h"
#include "import/track/track_table.h"
#include "math/angles.h"
#include "target/track_jumps.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class TargetMotionTest : public QObject {
    Q_OBJECT

    static Scenario alone(Motion motion, Point position = {100, 100}) {
        return {.target = {.position = position, .radius = 5, .motion = std::move(motion)}, .groups = {}};
    }

    static double missBy(const Scenario& scenario, double seconds, Point expected) {
        return length(targetOf(runFor(scenario, seconds)) - expected);
    }

    static Scenario dodging(double reaction) {
        Scenario scenario = duel("line-of-sight", 400, {0, 0}, {300, 0});
        scenario.target = {
            {300, 0}, 10, {.kind = MotionKind::Dodge, .speed = 150, .reaction = reaction, .range = 200}};
        scenario.groups[0].start.heading = 0;
        scenario.groups[0].turnRate = 10;
        return scenario;
    }

private slots:
    void aLineBouncesOffSolidEdgesOnly() {
        Scenario scenario = alone({.kind = MotionKind::Line, .velocity = {60, 30}}, {335, 100});
        VERIFY_NEAR(missBy(scenario, 2, {455, 160}), 0, 1e-9);
        scenario.world.edges = Edges::Solid;
        VERIFY_NEAR(missBy(scenario, 2, {335, 160}), 0, 1.01);
    }

    void aCircleGoesThroughThePositionWithIncreasingHeading() {
        const double speed = 50 * std::numbers::pi; // A quarter turn each second.
        const Scenario scenario = alone({.kind = MotionKind::Circle, .speed = speed, .centre = {0, 100}});
        VERIFY_NEAR(missBy(scenario, 1, {0, 200}), 0, 1e-9);
        VERIFY_NEAR(missBy(scenario, 100, {100, 100}), 0, 1e-6);
    }

    void waypointsAreWalkedAtOneSpeed() {
        Scenario scenario = alone({.kind = MotionKind::Waypoints,
                                   .speed = 70,
                                   .points = {{200, 100}, {200, 200}, {100, 200}, {100, 100}}});
        VERIFY_NEAR(missBy(scenario, 2, {200, 140}), 0, 1e-9);
        VERIFY_NEAR(missBy(scenario, 7, {100, 100}), 0, 1e-9);
        scenario.target.motion.loop = true;
        VERIFY_NEAR(missBy(scenario, 7, {190, 100}), 0, 1e-9);
        scenario.target.motion.points = {{100, 100}, {100, 100}};
        VERIFY_NEAR(missBy(scenario, 1, {100, 100}), 0, 0);
    }

    void aTrackIsInterpolatedFromItsFirstSample() {
        Scenario scenario =
            alone({.kind = MotionKind::Track, .samples = {{10, {0, 0}}, {11, {60, 0}}, {13, {60, 40}}}});
        VERIFY_NEAR(missBy(scenario, 0, {0, 0}), 0, 0);
        VERIFY_NEAR(missBy(scenario, 2, {60, 20}), 0, 1e-9);
        VERIFY_NEAR(missBy(scenario, 3.5, {60, 40}), 0, 1e-9);
        scenario.target.motion.loop = true;
        Engine engine(scenario);
        for (int tick = 0; tick < 210; ++tick) {
            engine.step();
            QVERIFY(length(engine.targets()[0].step) < 1.001); // Starting over is no sprint.
        }
        VERIFY_NEAR(length(targetOf(engine) - Point{30, 0}), 0, 1e-9);
    }

    void nothingLeadsOrCatchesAJumpOnTheWay() {
        for (const int tickRate : {7, 60, 1000}) {
            for (const bool walled : {false, true}) {
                Scenario scenario = duel("intercept", 1, {200, 200}, {});
                scenario.tickRate = tickRate;
                scenario.target.radius = 1;
                scenario.target.motion = {
                    .kind = MotionKind::Track,
                    .samples = {{0, {380, 200}}, {0.25, {398, 200}}, {0.27, {2, 200}}, {1.27, {74, 200}}},
                    .jumpSpeed = 1000};
                if (walled) {
                    scenario.world.walls = WallGrid(4, 4, 100);
                    scenario.world.walls.setWall(1, 1, true);
                    scenario.world.walls.setWall(1, 2, true);
                }
                Engine engine(scenario);
                int jumps = 0;
                while (engine.time() < 1.5) {
                    engine.step();
                    const Sighting seen = engine.targets()[0].seenWithDelay(0);
                    jumps += seen.jumped ? 1 : 0;
                    VERIFY_NEAR(length(seen.velocity) * tickRate, 0, 72.01);
                }
                QCOMPARE(jumps, 1);
                QCOMPARE(engine.groups()[0].score().catches, 0U);
                VERIFY_NEAR(length(targetOf(engine) - Point{74, 200}), 0, 1e-9);
                scenario.target.motion.jumpSpeed.reset();
                QCOMPARE(catchTime(scenario, 1.5) >= 0, true);
            }
        }
    }

    void theImporterTellsJumpsFromDashesAndUnevenClocks() {
        const auto trackOf = [](const std::function<Point(int)>& stepAt, double lateBy = 0) {
            std::vector<TrackSample> samples{{0, {50, 50}}};
            for (int i = 1; i < 60; ++i) {
                samples.push_back(
                    {i / 60.0 + (i % 7 == 0 ? lateBy : 0), samples.back().position + stepAt(i)});
            }
            return samples;
        };
        const TrackTable table = TrackTable::load(CHASELAB_SOURCE_DIR "/tests/data/motion/wrap-jump.csv");
        const Track logged = table.read(table.suggestedChoices());
        VERIFY_CONTAINS(logged.notes.at(0), "Took the step at 0.267 s as a jump");
        const double between = scenarioForTrack(logged.samples, std::nullopt).target.motion.jumpSpeed.value();
        QVERIFY(between > 85 && between < 23'000);

        const auto dashes = [](int i) { return Point{i >= 20 && i < 28 ? 12.0 : i < 40 ? 1.0 : 0.0, 0}; };
        QVERIFY(!findTrackJumps(trackOf(dashes)));
        QVERIFY(!findTrackJumps(trackOf([](int /*i*/) { return Point{1, 1}; }, 0.0166)));
        QVERIFY(!findTrackJumps(trackOf([](int i) { return Point{i % 10 == 0 ? 32.0 : 0.0, 0}; })));
        const std::vector<TrackSample> wraps = trackOf([&](int i) {
            return i == 10 ? Point{300, 0} : i == 11 ? Point{0, 200} : dashes(i);
        });
        QCOMPARE(findTrackJumps(wraps).value().count, 2U);
        for (const std::optional<Point> fit : {std::optional<Point>(), std::optional(Point{20, 20})}) {
            const Motion motion = scenarioForTrack(wraps, fit).target.motion;
            for (std::size_t i = 1; i < motion.samples.size(); ++i) {
                QCOMPARE(isTrackJump(motion, i), i == 10 || i == 11);
            }
        }
    }

    void wanderingKeepsItsSpeedStaysInTheWorldAndFollowsTheSeed() {
        Scenario scenario = alone({.kind = MotionKind::Wander, .speed = 90});
        std::vector<Point> ends;
        for (const std::uint32_t seed : {1, 2, 1}) {
            scenario.seed = seed;
            Engine engine(scenario);
            for (int tick = 0; tick < 3600; ++tick) {
                engine.step();
                VERIFY_NEAR(length(engine.targets()[0].step), 1.5, 1e-9);
                VERIFY_NEAR(targetOf(engine).x, 200, 200);
                VERIFY_NEAR(targetOf(engine).y, 200, 200);
            }
            ends.push_back(targetOf(engine));
        }
        QVERIFY(ends[0] == ends[2] && ends[0] != ends[1]);
    }

    void aDodgerEscapesOnlyIfItReactsInTime() {
        QCOMPARE(catchTime(dodging(0.1), 1.5), -1);
        QVERIFY(catchTime(dodging(0.6), 1.5) > 0);
        // The shot comes into range at 0.25 s.
        VERIFY_NEAR(missBy(dodging(0.2), 0.43, {300, 0}), 0, 0);
        const Engine engine = runFor(dodging(0.2), 0.5);
        VERIFY_NEAR(length(engine.targets()[0].step) * 60, 150, 1e-9);
        // 0.4 away and 0.6 aside is 56 degrees, give or take 15 of wobble.
        VERIFY_NEAR(std::abs(headingOf(engine.targets()[0].step)), 56.3, 16);
    }

    void keysAndDragsMoveTheTargetWithARealVelocity() {
        Engine engine(alone({.speed = 120}));
        engine.apply(SteerTarget{{3, 4}});
        engine.stepFor(1);
        VERIFY_NEAR(length(targetOf(engine) - Point{172, 196}), 0, 1e-9);
        engine.apply(SteerTarget{});
        for (int tick = 1; tick <= 60; ++tick) {
            engine.apply(DragTarget{Point{172.0 + 2 * tick, 196}});
            engine.step();
        }
        VERIFY_NEAR(engine.targets()[0].step.x, 2, 1e-6);
        engine.stepFor(1);
        VERIFY_NEAR(length(targetOf(engine) - Point{292, 196}), 0, 1e-9);
    }

    void splitPanesGiveEachGroupItsOwnTarget() {
        Scenario race = dodging(0.1);
        race.groups.push_back(
            {.name = "other", .behaviour = "intercept", .count = 1, .start = {.positions = {{300, 150}}}});
        race.race = RaceLayout::Split;
        const Engine together = runFor(race, 2);
        for (std::size_t group = 0; group < 2; ++group) {
            Scenario single = race;
            single.groups = {race.groups[group]};
            const Engine apart = runFor(single, 2);
            QVERIFY(targetOf(together, group) == targetOf(apart));
            QVERIFY(together.groups()[group].score() == apart.groups()[0].score());
        }
        QVERIFY(targetOf(together, 0) != targetOf(together, 1));
    }
};

CHASELAB_SUITE(TargetMotionTest)

} // namespace chaselab::internal::test

#include "target_motion_test.moc"
