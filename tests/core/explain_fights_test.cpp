// Explain on enemies that never catch, on shots and blows, and on what players would exploit.
#include "analysis/findings.h"
#include "scenario/settings.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class ExplainFightsTest : public QObject {
    Q_OBJECT

    static Scenario load(const std::string& name, const std::vector<std::string>& settings = {}) {
        Scenario scenario = loadScenario(CHASELAB_SOURCE_DIR "/tests/data/explain/" + name + ".chase");
        for (const std::string& setting : settings) {
            applySetting(scenario, setting);
        }
        return scenario;
    }

    static Explanation explained(const Scenario& scenario, Fixes fixes = Fixes::Sought, double seconds = 10) {
        Job job;
        return explain({scenario, seconds}, Executor(1), job, fixes);
    }

    static std::string kindsOf(const Scenario& scenario) {
        std::string kinds;
        for (const Finding& finding : explained(scenario, Fixes::Skipped).findings) {
            if (finding.kind != FindingKind::Stacked) {
                kinds += (kinds.empty() ? "" : " ") + std::string(findingId(finding.kind));
            }
        }
        return kinds;
    }

    /// It has just this finding. Applies its fix, which changes `key`, and after which it has none.
    static Finding cure(Scenario& scenario, const std::string& kind, const std::string& key) {
        const std::vector<Finding> findings = explained(scenario).findings;
        const auto finding =
            std::ranges::find(findings, kind, [](const Finding& one) { return findingId(one.kind); });
        [&] {
            QCOMPARE(kindsOf(scenario), kind);
            QVERIFY2(finding->fix, finding->message.c_str());
            VERIFY_CONTAINS(finding->fix->settings.front().path, key);
            applySettings(scenario, finding->fix->settings);
            QCOMPARE(kindsOf(scenario), "");
        }();
        return finding != findings.end() ? *finding : Finding();
    }

    static Engine played(const Scenario& scenario, const Finding& finding, int ticks) {
        const EditLog& inputs = finding.demo.value().inputs;
        Replay replay(Engine(scenario), inputs);
        for (int tick = 0; tick < ticks; ++tick) {
            replay.step(inputs);
        }
        return replay.engine();
    }

private slots:
    void aChaserThatNeverCatchesIsExplainedAndThenCatchesFromOtherStarts() {
        for (const auto& [file, kind, key] : std::vector<std::array<std::string, 3>>{
                 {"silent-with-no-catch", "no-catch", "states.0.next.0"},
                 {"stops-short-speed-fix", "no-catch", "params.reach"},
                 {"leash-loop", "loop", "states.1.next.0"},
                 {"approach-flee-loop", "loop", "states.0.next.0"},
                 {"flicker-fix-hides-loop", "flicker", "states.0.next.0"},
                 {"flicker-fix-freezes", "flicker", "states.1.next.0"},
                 {"wind-up-misses-runner", "always-dodged", "states.2"}}) {
            Scenario scenario = load(file);
            cure(scenario, kind, key);
            const Point enemy = scenario.groups[0].start.positions[0];
            const Point way = scenario.target.position - enemy;
            for (const double share : {0.95, 1.0, 1.05}) {
                scenario.target.position = enemy + way * share;
                QVERIFY2(catchTime(scenario, 15) >= 0, file.c_str());
            }
        }
    }

    void theSameFaultsAreFoundAgainstOtherPlayers() {
        QCOMPARE(kindsOf(load("silent-with-no-catch",
                              {"target.motion.kind=line", "target.motion.velocity=[30,0]"})),
                 "loop");
        QCOMPARE(kindsOf(load("stops-short-speed-fix",
                              {"target.motion.kind=line", "target.motion.velocity=[10,0]"})),
                 "no-catch");
        Scenario dodging =
            load("silent-with-no-catch", {"target.motion.kind=dodge", "target.motion.speed=40"});
        const Finding finding = cure(dodging, "no-catch", "states.0.next.0");
        QVERIFY(finding.demo.has_value());
        // More speed is no cure for a guard that would stop short anyway.
        const Scenario quick = load("silent-with-no-catch", {"target.motion.kind=dodge"});
        QCOMPARE(kindsOf(quick), "too-slow no-catch");
        QVERIFY(!explained(quick).findings.at(0).fix);
    }

    void aMissThatIsNoFaultStillGetsANote() {
        const Explanation far = explained(duel("line-of-sight", 10, {0, 0}, {301, 0}));
        QVERIFY(far.findings.empty());
        VERIFY_CONTAINS(far.notes.at(0).message,
                        "still on its way when the time is up. At its nearest it is 200 px");
        VERIFY_CONTAINS(explained(load("leash-loop", {"target.position=[390,200]"})).notes.at(0).message,
                        "never gives chase");
        QVERIFY(explained(duel("line-of-sight", 100, {0, 0}, {300, 0})).notes.empty());
        QVERIFY(explained(duel("flee", 100, {0, 0}, {300, 0})).notes.empty());
    }

    void anUnknownCauseIsOwnedUpTo() {
        Scenario scenario = duel("round", 100, {0, 0}, {200, 0});
        scenario.rules["round"] = "let way = target.position - me.position\n"
                                  "return target.distance > 80 ? go_to(target.position) : "
                                  "move(rotate(unit(way, me.heading), 90) * speed)";
        const Finding finding = explained(scenario, Fixes::Skipped).findings.at(0);
        VERIFY_CONTAINS(finding.message, "no cause that Explain knows");
        VERIFY_NEAR(length(finding.evidence.value().enemy - Point{200, 0}), 79, 2);
    }

    void aFixKeepsWhatAnEnemyIsFor() {
        Scenario ownRule = runner("mine", 50, {300, 0}, {60, 0});
        ownRule.tickRate = 60;
        ownRule.rules["mine"] = "return go_to(target.position)";
        for (const Scenario& scenario :
             {load("fix-turns-prey-into-hunter", {"groups.1.count=12"}), ownRule}) {
            const std::vector<Finding> findings = explained(scenario, Fixes::Sought, 6).findings;
            QVERIFY(!findings.empty());
            for (const Finding& finding : findings) {
                Scenario fixed = scenario;
                applySettings(fixed, finding.fix.value_or(Fix()).settings);
                QCOMPARE(fixed.groups.back().behaviour, scenario.groups.back().behaviour);
                QVERIFY(fixed.rules == scenario.rules);
            }
        }
    }

    void shotsThatNeverHit() {
        Scenario clipped = load("arrows-clip-corner");
        cure(clipped, "blocked-shot", "radius");
        QVERIFY(clipped.groups[1].radius < 3); // The line of fire is 3 px from the corner.
        Scenario late = load("shots-never-lead");
        cure(late, "no-lead", "spawn.aim");
        QVERIFY(runFor(late, 10).groups()[1].score().caught >= 10);
        Scenario spent = load("shots-never-lead", {"target.motion.kind=manual", "groups.1.lifetime=0.3"});
        cure(spent, "no-catch", "lifetime");
        // Enough for a player who is a tenth further off, and not much more.
        QVERIFY(spent.groups[1].lifetime > (165.0 - 11) / 200 && spent.groups[1].lifetime < 1);
    }

    void overkill() {
        Scenario scenario = load("all-pick-same-prey");
        cure(scenario, "overkill", "target.pick");
        QCOMPARE(runFor(scenario, 3).groups()[1].score().alive, 0U);
    }

    void whatDependsOnTheTickRate() {
        Scenario waits = load("random-wait-rerolls", {"groups.0.count=4"});
        cure(waits, "tick-dependent", "when");
        QCOMPARE(waits.groups[0].states[0].next[0].when, "state_time > 1 + 2 * roll(0, 1)");
        waits.groups[0].states[0].next[0].when = "random() < 0.02";
        cure(waits, "tick-dependent", "when");
        QCOMPARE(waits.groups[0].states[0].next[0].when, "random() < 1.2 * dt");

        for (const int rate : {30, 60, 144}) {
            Scenario shots = load("in-state-shots-tick-rate", {"tick_rate=" + std::to_string(rate)});
            cure(shots, "tick-dependent", "states.1.enter");
            VERIFY_NEAR(static_cast<double>(runFor(shots, 10).groups()[1].spawned), 20.5, 1.5);
        }
        Scenario stream = load("in-state-shots-tick-rate");
        stream.groups[1].spawn.reset();
        stream.groups[0].states.clear();
        stream.groups[0].behaviour = "hose";
        stream.rules["hose"] = "fire(\"arrows\", target.position - me.position)\nreturn hold()";
        QCOMPARE(kindsOf(stream), "tick-dependent");
    }

    /// To leave a radius of 60 at 100 px/s takes 0.6 s, after a reaction of 0.18 s.
    void unfair() {
        const Scenario before = load("unfair");
        Scenario scenario = before;
        const Finding finding = cure(scenario, "unfair", "states.0.next.0");
        VERIFY_CONTAINS(finding.message, "takes 0.6 s");
        QCOMPARE(played(before, finding, 90).groups()[0].score().hits, 1U);
        QCOMPARE(played(scenario, finding, 90).groups()[0].score().hits, 0U);
        QCOMPARE(kindsOf(load("unfair", {"groups.0.states.0.next.0.numbers.0=0.72"})), "unfair");
        QCOMPARE(kindsOf(load("unfair", {"groups.0.states.0.next.0.numbers.0=0.82"})), "");
    }

    void stunLocks() {
        const Scenario staggered = load("staggered");
        const Scenario pushed =
            load("safe-past-notice", {"groups.0.states.0.next.0.when=true", "groups.1.knockback=400"});
        for (const auto& [before, key] : {std::pair(staggered, "invulnerable"), std::pair(pushed, "mass")}) {
            Scenario scenario = before;
            const Finding finding = cure(scenario, "stun-lock", key);
            QCOMPARE(played(before, finding, 900).groups()[0].score().hits, 0U);
            QVERIFY(played(scenario, finding, 900).groups()[0].score().hits > 0);
        }
        Scenario pinned = load("pinned");
        VERIFY_CONTAINS(cure(pinned, "stun-lock", "target.invulnerable").message, "keeps the player");
        QCOMPARE(kindsOf(load("pinned", {"groups.0.speed=50"})), "");
    }

    /// The others, who do reach the player, must not soak up the shots that would show it.
    void closingTheDungeonsPathMakesASafeSpot() {
        Scenario dungeon = loadScenario(CHASELAB_SOURCE_DIR "/resources/lessons/19-a-dungeon-room.chase");
        for (const int row : {1, 2}) {
            dungeon.world.walls.setWall(15, row, true);
        }
        QCOMPARE(kindsOf(dungeon), "safe-spot unreachable");
    }

    void safeSpots() {
        for (const auto& [file, key] :
             {std::pair("safe-nook", "radius"), std::pair("safe-past-notice", "states.0.next.0")}) {
            const Scenario before = load(file);
            Scenario scenario = before;
            const Finding finding = cure(scenario, "safe-spot", key);
            const Score safe = played(before, finding, 600).groups()[0].score();
            QVERIFY(safe.hitsTaken > 10 && safe.hits == 0);
            QVERIFY(played(scenario, finding, 600).groups()[0].score().hits > 0);
        }
        // A nook that the player cannot enter either, or shoot out of, is no safe spot.
        QCOMPARE(kindsOf(load("safe-nook", {"target.radius=12"})), "");
        QCOMPARE(kindsOf(load("safe-nook", {"groups.1.lifetime=0.01"})), "");
    }
};

CHASELAB_SUITE(ExplainFightsTest)

} // namespace chaselab::internal::test

#include "explain_fights_test.moc"
