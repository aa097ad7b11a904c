#include "analysis/difficulty.h"
#include "analysis/tuner.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"
#include "tests/support/terrains.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class PlayerGoalsTest : public QObject {
    Q_OBJECT

    static Scenario field(Skill skill, const std::string& goals, const std::string& groups) {
        return parseScenario(
            R"({"version": 1, "tick_rate": 30, "world": {"size": [600, 400], "edges": "solid"},
            "target": {"position": [100, 200], "radius": 8, "health": 100, "motion": {"kind": "player", "speed": 100, "skill": ")" +
            std::string(keyOf(skill)) + R"(", "goals": [)" + goals + R"(]}}, "groups": [)" + groups + "]}");
    }

    static Scenario shootingRange() {
        return field(Skill::Expert, R"({"defeat": "dummy"})", R"(
            {"name": "dummy", "behaviour": "hold", "count": 1, "health": 30, "start": {"positions": [[500, 200]]}},
            {"name": "bolts", "behaviour": "straight", "count": 0, "radius": 3, "speed": 300, "damage": 10, "lifetime": 0.5,
             "on_catch": "expire", "target": {"group": "dummy"}, "spawn": {"from": "target", "trigger": true, "every": 0.5}})");
    }

    static PlayedRun played(Engine& engine, double seconds) {
        while (!verdictOn(engine) && engine.time() < seconds) {
            engine.step();
        }
        return playedRunOf(engine);
    }

    static PlayedRun played(const Scenario& scenario, double seconds) {
        Engine engine(scenario);
        return played(engine, seconds);
    }

private slots:
    void everySkillCrossesAMazeWithinATenthOfTheShortestTime() {
        for (const Skill skill : allSkills) {
            Scenario scenario = field(skill, R"({"reach": [260, 20]})", "");
            scenario.world = worldOf(wallsFrom({".#...#.", ".#.#.#.", ".#.#.#.", "...#..."}, 40));
            scenario.target.position = {20, 20};
            // The string that is pulled tight round the corners of the walls, for a body of no size.
            const double shortest = (2 * std::hypot(20, 100) + 2 * std::hypot(40, 80) + 3 * 40) / 100;
            scenario.target.radius = 2;
            const PlayedRun run = played(scenario, 10);
            QVERIFY(run.outcome == Outcome::Win);
            VERIFY_NEAR(run.time / shortest, 1.04, 0.06);
        }
    }

    void itGoesRoundLavaAndThroughItsOwnDoor() {
        Scenario scenario = field(Skill::Novice, R"({"reach": [500, 200]})", "");
        scenario.world = worldOf(WallGrid(30, 20, 20));
        paintKind(scenario.world, standardKind("lava"), {160, 140}, {220, 260});
        scenario.world.doors["gate"] = {{300, 0}, {320, 400}};
        QVERIFY(!played(scenario, 8).outcome);
        scenario.target.body.opens = {"gate"};
        const PlayedRun run = played(scenario, 8);
        QVERIFY(run.outcome == Outcome::Win);
        QCOMPARE(run.damage, 0);
    }

    void itCollectsAllOfAGroupAndThenGoesOn() {
        Engine engine(field(Skill::Average, R"({"collect": "coins"}, {"reach": [100, 50]})",
                            R"({"name": "coins", "behaviour": "hold", "count": 4, "on_catch": "expire"})"));
        const PlayedRun run = played(engine, 30);
        QVERIFY(run.outcome == Outcome::Win);
        QCOMPARE(engine.groups()[0].score().caught, 4);
        VERIFY_NEAR(length(run.place - Point{100, 50}), 0, 8);
    }

    void itComesJustWithinItsWeaponsRange() {
        const PlayedRun run = played(shootingRange(), 10);
        QVERIFY(run.outcome == Outcome::Win);
        VERIFY_NEAR(length(run.place - Point{500, 200}), 130, 30); // Its bolts reach 163 px.
    }

    void itHoldsItsFireWhileTheUserHasTheControls() {
        Scenario scenario = shootingRange();
        scenario.target.position = {400, 200};
        Engine steered(scenario);
        steered.apply(SteerTarget{{0, 1}});
        steered.stepFor(0.5);
        steered.apply(SteerTarget{});
        steered.stepFor(1.5);
        QCOMPARE(steered.groups()[1].spawned, 0);
        steered.stepFor(1);
        QVERIFY(steered.groups()[1].spawned > 0);

        Engine tapped(scenario);
        tapped.apply(Attack{.direction = {-1, 0}});
        tapped.stepFor(1.8);
        QCOMPARE(tapped.groups()[1].spawned, 1);
    }

    void itStepsOutOfABlowThatItSeesComing() {
        const auto damageAfter = [](const std::string& timer) {
            return played(field(Skill::Expert, R"({"reach": [100, 200]}, {"defeat": "ogre"})", R"(
                {"name": "ogre", "count": 1, "start": {"positions": [[190, 200]]}, "states": [
                 {"name": "wind-up", "next": [{"when": ")" + timer + R"(", "to": "slam"}]},
                 {"name": "slam", "damage": 30, "reach": {"range": 130}, "next": [{"when": "state_time > 0.1", "to": "rest"}]},
                 {"name": "rest"}]})"),
                          2)
                .damage;
        };
        QCOMPARE(damageAfter("state_time > 1.2"), 0);
        QCOMPARE(damageAfter("(1.2 <= state_time)"), 0);
        QCOMPARE(damageAfter("state_time > 0.4"), 30); // Too soon for anyone.
        QCOMPARE(damageAfter("time > 1.2"), 30);       // Nothing shows it.
    }

    void itDoesNotSeeThroughWalls() {
        Scenario scenario = field(
            Skill::Expert, "",
            R"({"name": "wolf", "behaviour": "hold", "count": 1, "start": {"positions": [[220, 200]]}})");
        scenario.world = worldOf(WallGrid(30, 20, 20));
        QCOMPARE(runFor(scenario, 0.2).targets()[0].player.glances.back().threats.size(), 1);
        fillWalls(scenario.world.walls, {160, 100}, {180, 300});
        QCOMPARE(runFor(scenario, 0.2).targets()[0].player.glances.back().threats.size(), 0);
    }

    void itTakesCoverFromATurret() {
        Scenario scenario = field(Skill::Average, "", R"(
            {"name": "turret", "behaviour": "hold", "count": 1, "start": {"positions": [[400, 200]]}},
            {"name": "shots", "behaviour": "straight", "count": 0, "radius": 3, "speed": 400, "damage": 1, "lifetime": 2,
             "on_catch": "expire", "on_wall": "expire", "spawn": {"from": "turret", "every": 0.5}})");
        scenario.world = worldOf(WallGrid(30, 20, 20));
        fillWalls(scenario.world.walls, {160, 40}, {180, 160});
        const Engine engine = runFor(scenario, 6);
        QVERIFY(!engine.terrain().walls()->hasClearWay(engine.targets()[0].position, {400, 200}, 0));
    }

    void aSneakingPlayerGoesRoundAView() {
        Scenario scenario = field(Skill::Expert, R"({"reach": [500, 200]})", R"(
            {"name": "guard", "count": 1, "start": {"positions": [[300, 130]], "heading": 90}, "speed": 0, "sight": {"range": 130, "cone": 60},
             "states": [{"name": "watch", "next": [{"when": "target.visible", "to": "alarm"}]}, {"name": "alarm"}]})");
        for (const bool sneaks : {false, true}) {
            scenario.target.motion.sneak = sneaks;
            Engine engine(scenario);
            QVERIFY(played(engine, 15).outcome == Outcome::Win);
            QCOMPARE(engine.groups()[0].chasers.stateOf(0), sneaks ? 0 : 1);
        }
    }

    void moreSkillWinsMore() {
        Scenario scenario = field(Skill::Average, R"({"reach": [500, 200]})", R"(
            {"name": "turret", "behaviour": "hold", "count": 1, "start": {"positions": [[330, 20]]}},
            {"name": "shots", "behaviour": "straight", "count": 0, "radius": 6, "speed": 260, "damage": 100, "lifetime": 1.5,
             "on_catch": "expire", "spawn": {"from": "turret", "every": 1.2, "aim": "lead"}})");
        Job job;
        const Difficulty difficulty = measureDifficulty(scenario, 10, 16, Executor(), job);
        QCOMPARE_LT(difficulty[0].winRate.value, difficulty[1].winRate.value);
        QCOMPARE_LT(difficulty[1].winRate.value, difficulty[2].winRate.value);
        scenario.seed = difficulty[1].runs[5].seed;
        QCOMPARE(played(scenario, 10).time, difficulty[1].runs[5].time);
    }

    void aShareHasWilsonsInterval() {
        VERIFY_NEAR(shareWithInterval(81, 263).low, 0.2553, 1e-4); // Newcombe (1998), example 1.
        VERIFY_NEAR(shareWithInterval(81, 263).high, 0.3662, 1e-4);
        VERIFY_NEAR(shareWithInterval(0, 20).high, 0.1611, 1e-4);
    }

    void aSweepScoresTheTargetForEachSkill() {
        // A leech that cannot be shaken off takes 10 at once, and 10 each second.
        Scenario scenario = field(
            Skill::Average, "",
            R"({"name": "leech", "behaviour": "hold", "count": 1, "reach": {"range": 900}, "damage": 10, "damage_every": 1})");
        scenario.end.win = "time > 2.5";
        Job job;
        const Sweep sweep = runSweep(scenario, std::vector<Variable>{{"target.health", 20, 40, 2}}, 4, 1,
                                     Executor(), job, true);
        QCOMPARE(sweep.groupNames[1], "target@novice");
        const GroupMetrics& frail = sweep.cells[0].groups[1];
        const GroupMetrics& sturdy = sweep.cells[1].groups[5];
        QVERIFY(frail.valueOf(Metric::WinRate) == 0 && !frail[Metric::TimeToWin]);
        VERIFY_NEAR(frail.valueOf(Metric::Survival).value(), 1, 0.05);
        QVERIFY(sturdy.valueOf(Metric::WinRate) == 1 && sturdy.valueOf(Metric::DamageTaken) == 30);
        VERIFY_NEAR(sturdy.valueOf(Metric::TimeToWin).value(), 2.5, 0.05);
        QVERIFY(sturdy.valueOf(Metric::Survival) == 4);
    }
};

CHASELAB_SUITE(PlayerGoalsTest)

} // namespace chaselab::internal::test

#include "player_goals_test.moc"
