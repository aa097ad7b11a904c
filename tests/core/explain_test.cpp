#include "analysis/diagnosis.h"
#include "analysis/findings.h"
#include "scenario/groups.h"
#include "scenario/settings.h"
#include "tests/support/chases.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class ExplainTest : public QObject {
    Q_OBJECT

    static std::vector<Finding> findingsOf(const Scenario& scenario, double seconds = 12,
                                           const EditLog& inputs = {}) {
        Job job;
        return explain({scenario, seconds, inputs}, Executor(), job).findings;
    }

    static std::string kindsOf(const std::vector<Finding>& findings) {
        std::string kinds;
        for (const Finding& finding : findings) {
            kinds += (kinds.empty() ? "" : " ") + std::string(findingId(finding.kind));
        }
        return kinds;
    }

    static Scenario with(Scenario scenario, const std::vector<std::string>& settings) {
        for (const std::string& setting : settings) {
            applySetting(scenario, "groups.0." + setting);
        }
        return scenario;
    }

    /// A wall down the middle of a 200 x 100 room, with a gap of `door` cells at its foot.
    static Scenario dividedRoom(int door) {
        Scenario scenario = with(duel("line-of-sight", 80, {30, 20}, {170, 20}), {"radius=7"});
        scenario.world = {{200, 100}, Edges::Solid, WallGrid(20, 10, 10)};
        for (int row = 0; row < 10 - door; ++row) {
            scenario.world.walls.setWall(10, row, true);
        }
        return scenario;
    }

    static Scenario orbiting() {
        return with(duel("line-of-sight", 100, {0, 0}, {0, 50}), {"start.heading=0", "turn_rate=57.2958"});
    }

    /// It has just this finding, its twin has none, and the fix that is offered works too.
    static void verifyFinding(const std::string& kind, Scenario scenario,
                              const std::vector<std::string>& cure) {
        const std::vector<Finding> findings = findingsOf(scenario);
        QCOMPARE(kindsOf(findings), kind);
        QCOMPARE(kindsOf(findingsOf(with(scenario, cure))), "");
        QVERIFY(findings[0].fix.has_value());
        applySettings(scenario, findings[0].fix->settings);
        QCOMPARE(kindsOf(findingsOf(scenario)), "");
        QVERIFY(catchTime(scenario, 12) >= 0);
    }

private slots:
    void orbit() {
        for (const Similarity& view : similarities()) {
            verifyFinding("orbit", view.of(orbiting()), {"break_orbit=true"});
        }
        const Finding finding = findingsOf(orbiting()).at(0);
        QCOMPARE(finding.message,
                 "circles the target: its turning radius is 100 px and the target is 50 px to its side");
        QCOMPARE(finding.fix.value().description, "Switch on Break orbit");
    }

    void anOrbitIsNamedBeforeItHasGoneRound() {
        QCOMPARE(kindsOf(findingsOf(orbiting(), 3)), "orbit");
        verifyFinding("orbit", with(orbiting(), {"lifetime=4"}), {"turn_rate=360"});
        QCOMPARE(kindsOf(findingsOf(with(orbiting(), {"break_orbit=true"}), 3)), "");
    }

    void aChaserThatCannotTurnOrStartIsTooSlow() {
        const Scenario plain = duel("line-of-sight", 100, {0, 0}, {300, 0});
        verifyFinding("too-slow", with(plain, {"start.heading=180", "turn_rate=5"}), {"turn_rate=180"});
        QCOMPARE(kindsOf(findingsOf(with(plain, {"start.heading=180", "turn_rate=0"}))), "too-slow");
        QCOMPARE(kindsOf(findingsOf(with(plain, {"acceleration=0"}))), "too-slow");
        QCOMPARE(kindsOf(findingsOf(with(plain, {"behaviour=charge", "params.walk=0"}))), "too-slow");
    }

    void slidingToAndFroBehindAWallIsStuck() {
        Scenario scenario = dividedRoom(3);
        scenario.target.motion = {
            .kind = MotionKind::Waypoints, .speed = 20, .points = {{170, 50}, {170, 20}}, .loop = true};
        verifyFinding("stuck", scenario, {"navigation=a-star"});
    }

    void aRingThatFormsIsNoOvershoot() {
        Scenario scenario =
            with(runner("surround", 150, {200, 200}, {40, 20}),
                 {"start.positions=[]", "count=5", "turn_rate=360", "on_catch=stop", "radius=5"});
        scenario.tickRate = 60;
        scenario.target.radius = 12;
        QCOMPARE(kindsOf(findingsOf(scenario)), "");
    }

    void jitter() {
        for (const int rate : {30, 144}) {
            Scenario scenario = duel("simple", 60, {100, 100}, {300, 130});
            scenario.tickRate = rate;
            verifyFinding("jitter", scenario, {"params.settle=true"});
        }
    }

    void tooSlow() {
        for (const double speed : {40, 100}) {
            Scenario scenario = runner("line-of-sight", speed, {300, 0}, {0, 100});
            scenario.tickRate = 60;
            verifyFinding("too-slow", scenario, {"speed=150"});
            // 300 v / (v^2 - 100^2) = 12 gives 113.3, and the fix has a margin of a tenth.
            VERIFY_NEAR(std::get<double>(findingsOf(scenario).at(0).fix.value().settings[0].value), 126, 2.5);
        }
        Scenario runs = runner("line-of-sight", 150, {300, 0}, {0, 100});
        runs.tickRate = 60;
        verifyFinding("too-slow", with(runs, {"reaction=0.5"}), {"reaction=null"});
        verifyFinding("too-slow", with(runs, {"lifetime=1"}), {"lifetime=9"});
        verifyFinding("too-slow", with(runs, {"behaviour=arrive"}), {"params.slow_radius=1"});
    }

    void overshoot() {
        verifyFinding("overshoot", with(duel("line-of-sight", 200, {0, 0}, {400, 0}), {"acceleration=200"}),
                      {"behaviour=arrive", "params.slow_radius=150"});
    }

    void stuck() { verifyFinding("stuck", dividedRoom(3), {"navigation=a-star"}); }

    void unreachable() {
        verifyFinding("unreachable", with(dividedRoom(1), {"navigation=flow-field"}), {"radius=4"});
        const std::vector<Finding> sealed = findingsOf(dividedRoom(0));
        QCOMPARE(kindsOf(sealed), "unreachable");
        QVERIFY(!sealed[0].fix);
    }

    void wallsThatSealAreToldFromAGapThatIsNarrow() {
        for (const double radius : {0.0, 1.0, 10.0, 14.0}) {
            Scenario sealed = loadScenario(CHASELAB_SOURCE_DIR "/tests/data/motion/sealed-wording.chase");
            sealed.groups[0].radius = radius;
            VERIFY_CONTAINS(findingsOf(sealed).at(0).message, "walls seal the target off");
        }
        for (const int door : {1, 2, 3}) {
            for (const std::string navigation : {"direct", "a-star"}) {
                const Finding narrow =
                    findingsOf(with(dividedRoom(door), {"radius=18", "navigation=" + navigation})).at(0);
                VERIFY_CONTAINS(narrow.message, "its radius of 18 px");
                QCOMPARE(std::get<double>(narrow.fix.value().settings[0].value), 5.0 * door);
            }
        }
    }

    /// It backs off until it loses sight, and then comes to look.
    void dither() {
        Scenario archer = with(duel("line-of-sight", 60, {0, 0}, {80, 0}), {"sight.range=100"});
        archer.rules["archer"] = "trait keeps_away\n"
                                 "if not target.visible:\n"
                                 "    return go_to(target.position)\n"
                                 "return target.distance < 120 ? flee_from(target.position) : hold()";
        archer.groups[0].behaviour = "archer";
        for (const Similarity& view : {Similarity(), Similarity{.mirrored = true, .degrees = 70}}) {
            Scenario scenario = view.of(archer);
            const std::vector<Finding> findings = findingsOf(scenario);
            QCOMPARE(kindsOf(findings), "dither");
            applySettings(scenario, findings[0].fix.value().settings);
            QCOMPARE(kindsOf(findingsOf(scenario)), "");
            VERIFY_CONTAINS(findings[0].fix.value().settings[0].path, "sight.range");
        }
    }

    void jam() {
        Scenario scenario = with(dividedRoom(2), {"navigation=flow-field", "crowd=separate", "count=3",
                                                  "start.positions=[[30,20],[30,50],[30,80]]"});
        scenario.groups.push_back({.name = "statue",
                                   .behaviour = "line-of-sight",
                                   .count = 1,
                                   .speed = 0,
                                   .start = {.positions = {{105, 90}}},
                                   .crowd = Crowd::Separate});
        std::vector<Finding> findings = findingsOf(scenario);
        QCOMPARE(findingId(findings.at(0).kind), "jam");
        VERIFY_CONTAINS(findings[0].message, "1 of \"statue\" is in its way");
        VERIFY_CONTAINS(findings[0].fix.value().description, "for \"statue\"");
        applySettings(scenario, findings[0].fix.value().settings);
        QVERIFY(catchTime(scenario, 12) >= 0);

        // The target is so near the door that the heap fills it.
        scenario = with(dividedRoom(2), {"navigation=flow-field", "crowd=separate", "count=30", "radius=5",
                                         "start.positions=[]", "start.from=[5,5]", "start.to=[90,95]"});
        scenario.target.position = {120, 70};
        findings = findingsOf(scenario);
        QCOMPARE(kindsOf(findings), "jam");
        VERIFY_CONTAINS(findings[0].message, "reaches back");
        QVERIFY(findings[0].fix.has_value());
    }

    void aQueueThatMovesIsNoJam() {
        const Scenario scenario =
            loadScenario(CHASELAB_SOURCE_DIR "/tests/data/motion/door-astar-slow.chase");
        for (const double seconds : {5, 10, 30}) {
            QCOMPARE(kindsOf(findingsOf(with(scenario, {"navigation=flow-field"}), seconds)).find("jam"),
                     std::string::npos);
        }
    }

    /// Each fix is sought among only the groups that matter to it, and must hold among them all.
    void fixesHoldInTheWholeScenario() {
        Scenario scenario = loadScenario(CHASELAB_SOURCE_DIR "/tests/data/motion/explain-groups.chase");
        scenario.groups.resize(3);
        scenario.groups[1].crowd = Crowd::Separate;
        const std::vector<Finding> findings = findingsOf(scenario, 8);
        QVERIFY(std::ranges::any_of(findings,
                                    [](const Finding& one) { return one.chaser.group == 2 && one.fix; }));
        for (const Finding& finding : findings) {
            if (finding.fix) {
                Trial fixed{scenario, 8};
                applySettings(fixed.scenario, finding.fix->settings);
                QVERIFY(!diagnose(fixed, {}, Engine(scenario, Executor()), Job())
                             .has(finding.chaser.group, finding.kind));
            }
        }
    }

    void stacked() {
        verifyFinding(
            "stacked",
            with(duel("line-of-sight", 100, {}, {200, 200}), {"start.positions=[]", "count=10", "radius=5"}),
            {"crowd=separate"});
    }

    void lostSight() {
        Scenario scenario =
            with(runner("line-of-sight", 100, {40, 0}, {}), {"sight.range=60", "sight.search=0.5"});
        scenario.tickRate = 60;
        scenario.target.motion = {.kind = MotionKind::Waypoints, .speed = 300, .points = {{40, 300}}};
        verifyFinding("lost-sight", scenario, {"sight.range=500"});
    }

    void healthyChasesAndBehavioursAtWorkAreSilent() {
        for (const Behaviour& behaviour : behaviours()) {
            for (const Point velocity : {Point{0, 0}, Point{0, 15}}) {
                for (const double seconds : {1, 3, 12}) {
                    Scenario scenario = runner(behaviour.id, 150, {300, 0}, velocity);
                    scenario.tickRate = 60;
                    scenario.target.radius = 10;
                    if (behaviour.id != "simple" && !behaviour.needsWalls) {
                        QCOMPARE(behaviour.id + kindsOf(findingsOf(scenario, seconds)), behaviour.id);
                        QCOMPARE(behaviour.id +
                                     kindsOf(findingsOf(with(scenario, {"turn_rate=240"}), seconds)),
                                 behaviour.id);
                    }
                }
            }
        }
    }

    void theUsersClicksArePartOfTheTrial() {
        Scenario scenario = orbiting();
        scenario.target.position = {600, 0};
        QCOMPARE(kindsOf(findingsOf(scenario)), "");
        const std::vector<Finding> findings = findingsOf(scenario, 12, {{60, PlaceTarget{{100, 50}}}});
        QCOMPARE(kindsOf(findings), "orbit");
        VERIFY_NEAR(findings[0].time, 1, 0.05);
    }
};

CHASELAB_SUITE(ExplainTest)

} // namespace chaselab::internal::test

#include "explain_test.moc"
