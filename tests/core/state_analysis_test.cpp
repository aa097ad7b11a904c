// Explain, sweeps, the tuner and maps on enemies with rules and states, and on encounters.
#include "analysis/findings.h"
#include "analysis/notice_map.h"
#include "analysis/tuner.h"
#include "tests/support/chases.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class StateAnalysisTest : public QObject {
    Q_OBJECT

    static std::vector<Finding> findingsOf(const Scenario& scenario, double seconds = 8) {
        validate(scenario);
        Job job;
        return explain({scenario, seconds}, Executor(), job).findings;
    }

    static std::string kindsOf(const Scenario& scenario) {
        std::string kinds;
        for (const Finding& finding : findingsOf(scenario)) {
            kinds += (kinds.empty() ? "" : " ") + std::string(findingId(finding.kind));
        }
        return kinds;
    }

    /// At (50,100), 300 from the target.
    static Scenario withStates(std::vector<EnemyState> states) {
        Scenario scenario = duel("line-of-sight", 100, {50, 100}, {350, 100});
        scenario.groups[0].states = std::move(states);
        return scenario;
    }

    static Scenario guard() {
        Scenario scenario = withStates(
            {{.name = "walk",
              .behaviour = "patrol",
              .speed = 50,
              .next = {{"target.visible", "alert"}, {"not target.visible and state_time > 3", "rest"}}},
             {.name = "rest", .next = {{"target.visible", "alert"}, {"state_time > 1", "walk"}}},
             {.name = "alert", .next = {{"state_time > 0.5", "chase"}}},
             {.name = "chase", .behaviour = "line-of-sight", .next = {{"target.unseen_for > 2", "walk"}}}});
        scenario.routes["beat"] = {{{50, 100}, {200, 100}}};
        scenario.groups[0].route = "beat";
        scenario.groups[0].sight = Sight{80, 90};
        return scenario;
    }

    /// It has just this finding, and its fix leaves none.
    static void verifyCured(Scenario scenario, const std::string& kind, const std::string& message,
                            const std::string& fix) {
        QCOMPARE(kindsOf(scenario), kind);
        const Finding finding = findingsOf(scenario).at(0);
        VERIFY_CONTAINS(finding.message, message);
        VERIFY_CONTAINS(finding.fix.value_or(Fix()).description, fix);
        applySettings(scenario, finding.fix.value_or(Fix()).settings);
        QCOMPARE(kindsOf(scenario), "");
    }

private slots:
    void flickerIsCuredWithoutLeavingALoop() {
        const Scenario scenario = withStates(
            {{.name = "chase", .behaviour = "line-of-sight", .next = {{"target.distance < 100", "flee"}}},
             {.name = "flee", .behaviour = "flee", .next = {{"target.distance > 100", "chase"}}}});
        for (const Similarity& view : {Similarity(), Similarity{.mirrored = true, .degrees = 70}}) {
            verifyCured(view.of(scenario), "flicker", "flickers between",
                        "to \"target.distance < "); // It flees only once it has caught.
        }
        Scenario peeking = withStates(
            {{.name = "watch", .next = {{"target.visible", "flee"}}},
             {.name = "flee", .behaviour = "flee", .speed = 0, .next = {{"not target.visible", "look"}}},
             {.name = "look", .behaviour = "spin", .next = {{"target.visible", "flee"}}}});
        peeking.rules["spin"] = "return facing(hold(), vec(1, 0))";
        peeking.groups[0].sight = Sight{400, 90};
        verifyCured(peeking, "flicker", "\"not target.visible\"", "target.unseen_for > 1");
        QCOMPARE(kindsOf(withStates({{.name = "on", .next = {{"state_time > 0.1", "off"}}},
                                     {.name = "off", .next = {{"state_time > 0.1", "on"}}}})),
                 "");
    }

    void deadStatesAreThoseThatCannotBeEntered() {
        const auto sentry = [](std::vector<Transition> next) {
            return withStates({{.name = "wait", .next = std::move(next)}, {.name = "a"}, {.name = "b"}});
        };
        verifyCured(sentry({{"target.distance < 100", "a"}, {"50 > target.distance", "b"}}), "dead-state",
                    "can never enter \"b\"", "Swap");
        // Of two timers only one can win, so a change of either would just kill the other state.
        const Finding timers = findingsOf(sentry({{"state_time > 5", "a"}, {"state_time > 2", "b"}})).at(0);
        VERIFY_CONTAINS(timers.message, "\"state_time > 2\" is always taken");
        QVERIFY(!timers.fix);
        verifyCured(sentry({{"state_time > 9", "a"}, {"not target.visible", "b"}}), "dead-state",
                    "is never true", "Switch on");
        VERIFY_CONTAINS(findingsOf(sentry({{"true", "a"}})).at(0).message,
                        "\"b\": no transition leads to it");
        for (const char* never : {"false", "target.distance < 0", "arrived", "time > 3 and time < 2"}) {
            QCOMPARE(kindsOf(sentry({{never, "a"}, {"time > 1", "b"}})), "dead-state");
        }
        for (const char* unneeded :
             {"target.distance < 50", "random() < 0.0001 and random() > 0.5", "me.position.x > me.home.x"}) {
            QCOMPARE(kindsOf(sentry({{unneeded, "a"}, {"target.distance < 100", "b"}})), "");
        }
        Scenario tokens = sentry({{"true", "a"}, {"true", "b"}});
        tokens.groups[0].states[1].limit = 1;
        QCOMPARE(kindsOf(tokens), "");
    }

    void aBadValueNamesItsLine() {
        Scenario scenario = duel("odd", 100, {0, 0}, {300, 0});
        scenario.rules["odd"] = "param share = 1 in 0..2\nlet way = vec(1, 0) / share\nreturn move(way * "
                                "min(speed, target.distance))";
        scenario.groups[0].params["share"] = 0.0;
        verifyCured(scenario, "bad-value", "line 2 of \"odd\"", "Raise Share from 0 to 1");
        scenario.groups[0].params.clear();
        scenario.rules["odd"] = "\nreturn move(vec(1, 0) / 0)";
        QCOMPARE(findingsOf(scenario).at(0).line, 2);
    }

    void onlyAHunterMisses() {
        QCOMPARE(kindsOf(guard()), "");
        for (const char* behaviour : {"patrol", "wander", "hold", "flee", "evade", "hide", "return"}) {
            Scenario scenario = guard();
            scenario.groups[0].states.clear();
            scenario.groups[0].behaviour = behaviour;
            QCOMPARE(behaviour + kindsOf(scenario), behaviour);
        }
        Scenario slow = withStates({{.name = "wait", .next = {{"time > 1", "run"}}},
                                    {.name = "run", .behaviour = "line-of-sight", .speed = 30}});
        slow.target.motion = {.kind = MotionKind::Line, .velocity = {40, 0}};
        verifyCured(slow, "too-slow", "in its state \"run\"", "px/s in \"run\"");

        Scenario walled = guard();
        walled.world = worldOf(wallsFrom({"........", "..#.....", "..#.....", "........"}, 50));
        verifyCured(walled, "stuck", "on its way to (200, 100)", "Navigation");
    }

    void encountersAreJudgedByTheirOwnPrey() {
        Scenario scenario = duel("line-of-sight", 100, {0, 0}, {5000, 5000});
        scenario.groups.push_back({.name = "sheep",
                                   .behaviour = "flee",
                                   .count = 2,
                                   .radius = 0.5,
                                   .start = {.positions = {{100, 0}, {0, 900}}},
                                   .onCaught = OnCaught::Expire});
        scenario.groups[0].target = GroupTarget{"sheep"};
        scenario.groups.insert(scenario.groups.begin(), {.name = "aside", .behaviour = "hold", .count = 1});
        QCOMPARE(kindsOf(scenario), "");
        scenario.groups[1].speed = 50;
        verifyCured(scenario, "too-slow", "50 px/s against the target's 60 px/s", "Raise Speed");

        Scenario waves = duel("line-of-sight", 100, {0, 0}, {200, 200});
        waves.groups[0].count = 0;
        waves.groups[0].spawn = Spawn{.every = 0.3, .ring = 150};
        waves.groups[0].onCatch = OnCatch::Expire;
        QCOMPARE(kindsOf(waves), "");
        waves.groups[0].lifetime = 1;
        verifyCured(waves, "too-slow", "expires after 1 s", "Raise Lifetime");

        Scenario wrapped = duel("line-of-sight", 100, {10, 200}, {100, 200});
        wrapped.world.edges = Edges::Wrap;
        wrapped.target.motion = {.kind = MotionKind::Line, .velocity = {100, 0}};
        verifyCured(wrapped, "too-slow", "the gap stays at 90 px", "Raise Speed");
    }

    /// The target comes from 300 at 50, so it wakes at (300 - range) / 50.
    void sweepsAndTheTunerAimAtStates() {
        Scenario scenario = withStates({{.name = "sleep", .next = {{"target.distance < 100", "chase"}}},
                                        {.name = "chase", .behaviour = "line-of-sight"}});
        scenario.target.motion = {.kind = MotionKind::Line, .velocity = {-50, 0}};
        const std::vector<Variable> range{{"groups.0.states.0.next.0.numbers.0", 10, 250, 4}};
        const Gauge waking(StateMetric::TimeUntil, "chase");
        Job job;
        const Sweep sweep = runSweep(scenario, range, 5, 1, Executor(), job);
        QVERIFY(!sweep.cells[0].groups[0][waking]);
        for (const SweepCell& cell : std::span(sweep.cells).subspan(1)) {
            VERIFY_NEAR(cell.groups[0].valueOf(waking).value_or(-1), (300 - cell.values[0]) / 50, 0.02);
            VERIFY_NEAR(cell.groups[0].valueOf({StateMetric::TimeIn, "chase"}).value_or(-1),
                        5 - (300 - cell.values[0]) / 50, 0.02);
        }
        VERIFY_CONTAINS(sweepToCsv(sweep), ",time_until:chase,time_until:chase_min,");
        const Tuning tuning =
            tune(scenario, range, std::vector<Goal>{{.metric = waking, .value = 3}}, 5, Executor(), job);
        QVERIFY(tuning.met);
        VERIFY_NEAR(tuning.values[0], 150, 2);
    }

    void theNoticeMapShowsBlindSpots() {
        Scenario scenario = guard();
        scenario.world.size = {300, 200};
        Job job;
        const CatchMap map = makeNoticeMap(scenario, 0, 15, 9, 3, Executor(), job);
        for (int cell = 0; cell < 15 * 9; ++cell) {
            // Walking along x at 50, it sees the place once that is in range, if it is then inside the cone.
            const Point offset = map.centreOf(cell % 15, cell / 15) - Point{50, 100};
            const double walked = greater(offset.x - std::sqrt(greater(80 * 80 - offset.y * offset.y, 0)), 0);
            const bool isSeen = offset.x - walked >= std::abs(offset.y) && walked < 150;
            VERIFY_NEAR(map.times[cell], isSeen ? walked / 50 : -1, 0.04);
        }
        // The second way to say it needs a whole run for each cell, and must agree.
        scenario.world = worldOf(wallsFrom({"......", "..#...", "......", "......"}, 50));
        scenario.groups[0].start.positions = {{50, 110}};
        scenario.routes["beat"] = {{{50, 110}, {250, 130}}};
        scenario.groups[0].states[0].next.push_back({"actual.distance < 40", "alert"});
        const CatchMap seen = makeNoticeMap(scenario, 0, 9, 6, 8, Executor(), job);
        scenario.groups[0].states[0].next.back().when = "distance(me.position, actual.position) < 40";
        QCOMPARE(makeNoticeMap(scenario, 0, 9, 6, 8, Executor(), job).times, seen.times);
        scenario.groups[0].states[0].next.back().when = "actual.distance < 500";
        QCOMPARE(makeNoticeMap(scenario, 0, 3, 2, 8, Executor(), job).times, std::vector<float>(6, 0));
    }
};

CHASELAB_SUITE(StateAnalysisTest)

} // namespace chaselab::internal::test

#include "state_analysis_test.moc"
