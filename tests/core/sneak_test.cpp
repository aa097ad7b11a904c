#include "analysis/notice_map.h"
#include "analysis/sneak.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"
#include "tests/support/terrains.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class SneakTest : public QObject {
    Q_OBJECT

    /// A causeway along y = 50. The guard's view covers 150 px of it, but for 2 s in every 5.
    static Scenario causeway(double speed) {
        Scenario scenario =
            parseScenario(R"({"version": 1, "target": {"position": [30, 50], "radius": 10}, "groups": [
            {"name": "guard", "count": 1, "radius": 5, "speed": 0, "flies": true, "start": {"positions": [[200, 10]]}, "sight": {"range": 85}, "states": [
             {"name": "watch", "next": [{"when": "target.visible", "to": "alarm"}, {"when": "state_time > 3", "to": "doze"}]},
             {"name": "doze", "sight": {"range": 1}, "next": [{"when": "state_time > 2", "to": "watch"}]},
             {"name": "alarm"}]}]})");
        scenario.world = worldOf(WallGrid(20, 5, 20));
        paintKind(scenario.world, standardKind("water"), {0, 0}, {400, 40});
        paintKind(scenario.world, standardKind("water"), {0, 60}, {400, 100});
        scenario.target.motion.speed = speed;
        return scenario;
    }

    static Sneak sneakTo(const Scenario& scenario, Point goal, double seconds) {
        Job job;
        return findSneak(scenario, goal, seconds, job);
    }

    /// By a run of its own: the target keeps to its speed and arrives, and no guard gets to its last state.
    static void verifyUnnoticed(const Scenario& scenario, const Sneak& sneak, Point goal) {
        QVERIFY2(sneak.isFound(), describe(sneak, scenario).c_str());
        Engine engine(withSneakPath(scenario, sneak.path));
        while (engine.time() < sneak.time) {
            engine.step();
            QVERIFY(length(engine.targets()[0].step) * scenario.tickRate <
                    scenario.target.motion.speed + 0.01);
            const Chasers& guards = engine.groups()[0].chasers;
            QCOMPARE(std::ranges::count(guards.state, scenario.groups[0].states.size() - 1), 0);
        }
        VERIFY_NEAR(length(engine.targets()[0].position - goal), 0, 0.1);
    }

private slots:
    void aGapInTimeIsTakenAfterAWaitIfItIsLongEnough() {
        const Sneak sneak = sneakTo(causeway(100), {370, 50}, 12);
        verifyUnnoticed(causeway(100), sneak, {370, 50});
        QVERIFY(std::ranges::adjacent_find(sneak.path, {}, &TrackSample::position) != sneak.path.end());
        VERIFY_NEAR(sneak.slack.value(), 0.2, 0.1); // Half of what 1.5 s leaves of 2, less its caution.
        QVERIFY(sneakTo(causeway(60), {370, 50}, 20).result == Sneak::Result::Watched);
    }

    void itSaysWhatClosesTheWay() {
        Scenario scenario = causeway(100);
        QVERIFY(sneakTo(scenario, {370, 50}, 3).result == Sneak::Result::TooFar);
        QVERIFY(sneakTo(scenario, {370, 90}, 30).result == Sneak::Result::Walled);
        scenario.groups[0].states[0].next.pop_back();
        const Sneak sneak = sneakTo(scenario, {370, 50}, 30);
        VERIFY_CONTAINS(describe(sneak, scenario), "\"guard\" number 0 closes it");
        VERIFY_NEAR(sneak.pinch.value().place.x, 125, 8);
    }

    void itWaitsForADoor() {
        Scenario scenario = causeway(100);
        scenario.groups[0].sight = Sight{.range = 1};
        scenario.world.doors["gate"] = {{200, 40}, {220, 60}, false, "time > 4"};
        const Sneak sneak = sneakTo(scenario, {370, 50}, 10);
        verifyUnnoticed(scenario, sneak, {370, 50});
        VERIFY_NEAR(sneak.time, 5.85, 0.1);
        VERIFY_CONTAINS(describe(sneakTo(scenario, {370, 50}, 3.9), scenario), "door");
    }

    void itLearnsHowFarAGuardHears() {
        const Scenario scenario =
            parseScenario(R"json({"version": 1, "target": {"position": [30, 200], "radius": 5}, "groups": [
            {"count": 1, "start": {"positions": [[200, 200]]}, "states": [
             {"name": "sleep", "next": [{"when": "distance(me.position, target.position) < 90", "to": "alarm"}]}, {"name": "alarm"}]}]})json");
        const Sneak sneak = sneakTo(scenario, {370, 200}, 10);
        verifyUnnoticed(scenario, sneak, {370, 200});
        // Two tangents and the arc between them.
        VERIFY_NEAR(sneak.time * 120 / (2 * std::sqrt(170 * 170 - 90 * 90) + 180 * std::asin(90.0 / 170)),
                    1.04, 0.04);
    }

    void noGuardNoticesAWayThatIsFound() {
        int found = 0;
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            Random random(seed, RandomStream::Start);
            Scenario scenario = parseScenario(
                R"({"version": 1, "tick_rate": 30, "target": {"position": [10, 10], "radius": 5}, "groups": [
                {"count": 3, "radius": 6, "navigation": "a-star", "turn_rate": 240, "sight": {"range": 90, "cone": 80}, "states": [
                 {"name": "patrol", "behaviour": "patrol", "next": [{"when": "target.visible", "to": "alarm"}]}, {"name": "alarm"}]}]})");
            scenario.world = worldOf(scatteredWalls(random, 24, 6, 20, 0.08));
            fillWalls(scenario.world.walls, {460, 100}, {480, 120}, false);
            for (const std::string name : {"a", "b", "c"}) {
                const Point post{random.between(150, 400), random.between(10, 110)};
                scenario.routes[name] = {{post, {random.between(100, 450), random.between(10, 110)}}};
                scenario.groups[0].routes.push_back(name);
                scenario.groups[0].start.positions.push_back(post);
            }
            if (const Sneak sneak = sneakTo(scenario, {470, 110}, 15); sneak.isFound()) {
                verifyUnnoticed(scenario, sneak, {470, 110});
                ++found;
            }
        }
        QCOMPARE_GE(found, 2);
    }

    void theBlindSpotMapCountsAllGroupsForALap() {
        const Scenario scenario = parseScenario(
            R"({"version": 1, "routes": {"beat": {"points": [[50, 50], [350, 50]], "loop": false}}, "groups": [
            {"name": "walker", "count": 1, "speed": 30, "start": {"positions": [[50, 50]]}, "sight": {"range": 40}, "states": [
             {"name": "patrol", "behaviour": "patrol", "route": "beat", "params": {"wait": 0}, "next": [{"when": "target.visible", "to": "alarm"}]}, {"name": "alarm"}]},
            {"name": "sentry", "behaviour": "line-of-sight", "count": 1, "start": {"positions": [[350, 350]]}, "sight": {"range": 40}}]})");
        Job job;
        const double lap = longestLap(scenario, job);
        VERIFY_NEAR(lap, 20.5, 0.5);
        const CatchMap map = makeNoticeMap(scenario, {}, 4, 4, lap, Executor(), job);
        QCOMPARE(std::ranges::count(map.times, -1), 11);
        VERIFY_NEAR(map.times[3], 260.0 / 30, 0.05);
        QCOMPARE(map.times[15], 0);
    }
};

CHASELAB_SUITE(SneakTest)

} // namespace chaselab::internal::test

#include "sneak_test.moc"
