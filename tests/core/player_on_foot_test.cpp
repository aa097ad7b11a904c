// The simulated player and the search for a sneak, under gravity.
#include "analysis/sneak.h"
#include "tests/support/chases.h"
#include "tests/support/platform_levels.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class PlayerOnFootTest : public QObject {
    Q_OBJECT

    /// In cells of 16 px. `t` is the player, who jumps 65 px high, and each `c` starts one of the first
    /// group.
    static Scenario drawn(const std::vector<std::string>& rows, const std::string& groups,
                          std::vector<PlayerGoal> goals) {
        Scenario scenario = parseScenario(R"({"version": 1, "groups": [)" + groups + "]}");
        scenario.target = {
            .radius = 7,
            .motion = {.kind = MotionKind::Player, .skill = Skill::Expert, .goals = std::move(goals)},
            .body = {.health = 3, .invulnerable = 0.5, .jump = 360}};
        WallGrid grid(std::ssize(rows[0]), std::ssize(rows), 16);
        Group& first = scenario.groups[0];
        for (int cell = 0; cell < grid.width() * grid.height(); ++cell) {
            const int column = cell % grid.width();
            const int row = cell / grid.width();
            const Point place{16.0 * column + 8, 16.0 * row + 9};
            if (const char symbol = rows[row][column]; symbol == 't') {
                scenario.target.position = place;
            } else if (symbol == 'c') {
                first.start.positions.push_back(place);
            } else if (symbol != '.') {
                grid.setKind(column, row, symbol == '#' ? WallGrid::wallCell : symbol);
            }
        }
        first.count = std::ssize(first.start.positions);
        scenario.world = sideWorldOf(grid);
        return scenario;
    }

    struct Played {
        bool isDone = false;
        double damage = 0;
        int mostTurns = 0; ///< In any one second.
    };

    static Played play(const Scenario& scenario, double seconds) {
        Engine engine(scenario);
        const std::size_t goals = scenario.target.motion.goals.size();
        Played played;
        int turns = 0;
        for (double way = 0; engine.time() < seconds && !engine.outcome() && !played.isDone;) {
            engine.step();
            const TargetState& player = engine.targets()[0];
            turns = (engine.tick() % scenario.tickRate == 0 ? 0 : turns) + (player.step.x * way < 0 ? 1 : 0);
            way = player.step.x != 0 ? player.step.x : way;
            played.mostTurns = std::max(played.mostTurns, turns);
            played.isDone = goals > 0 && player.player.goalsDone == goals;
        }
        played.damage = engine.allGroups().back().record.damageTaken;
        return played;
    }

    static std::string foeAnd(const std::string& foe, const std::string& weapon) {
        return R"({"name": "foe", "radius": 7, "health": 3, "damage": 1, )" + foe +
               R"(}, {"name": "weapon", "behaviour": "straight", "radius": 2, "damage": 1, "on_catch": "expire",)" +
               R"("target": {"group": "foe"}, "spawn": {"from": "target", "every": 0.4, "trigger": true}, )" +
               weapon + "}";
    }

    static constexpr const char* gun = R"("flies": true, "speed": 300, "lifetime": 0.5, "on_wall": "expire")";
    static constexpr const char* sword =
        R"("flies": true, "speed": 0, "lifetime": 0.1, "reach": {"range": 26})";
    static constexpr const char* stone = R"("speed": 300, "lifetime": 1, "on_wall": "expire")";

private slots:
    void itJumpsForPrizesInTheAirAndOverSpikes() {
        const Scenario scenario =
            drawn({"..........................", "......................c...", "..........................",
                   "..........................", "....................====..", "....c......c..............",
                   "..........................", "t......c..................", "##########^^^#############"},
                  R"({"name": "coins", "behaviour": "hold", "radius": 3, "flies": true})",
                  {{.kind = GoalKind::Collect, .group = "coins"}});
        const Played played = play(scenario, 8);
        QVERIFY(played.isDone);
        QCOMPARE(played.damage, 0);
    }

    void itDefeatsAFoeUnhurt_data() {
        QTest::addColumn<QString>("foe");
        QTest::addColumn<QString>("weapon");
        const char* turret = R"("behaviour": "hold")";
        QTest::newRow("a turret, with a gun") << turret << gun;
        QTest::newRow("a turret, with a sword") << turret << sword;
        QTest::newRow("a turret, with stones") << turret << stone;
        QTest::newRow("a hunter, with a gun")
            << R"("behaviour": "line-of-sight", "speed": 70, "jump": 360, "navigation": "a-star")" << gun;
    }

    void itDefeatsAFoeUnhurt() {
        QFETCH(QString, foe);
        QFETCH(QString, weapon);
        const Played played = play(
            drawn({"..........................", "..........................", "......................c...",
                   "..................########", "..........................", "t........................."},
                  foeAnd(foe.toStdString(), weapon.toStdString()),
                  {{.kind = GoalKind::Defeat, .group = "foe"}}),
            10);
        QVERIFY(played.isDone);
        QCOMPARE(played.damage, 0);
        QCOMPARE_LE(played.mostTurns, 3);
    }

    void corneredByAToughHunterItJumpsOverAndFightsOn() {
        const std::string air(26, '.');
        Scenario scenario = drawn({air, air, air, air, air, air, "t.....................c..."},
                                  foeAnd(R"("behaviour": "line-of-sight", "speed": 70)", gun),
                                  {{.kind = GoalKind::Defeat, .group = "foe"}});
        scenario.groups[0].body.health = 20;
        const Played played = play(scenario, 20);
        QVERIFY(played.isDone);
        QCOMPARE(played.damage, 0);
    }

    void itJumpsToStrikeWhatHangsAboveIt() {
        QVERIFY(play(drawn({"............", "........c...", "............", "............", "............",
                            "............", "t..........."},
                           foeAnd(R"("behaviour": "hold", "flies": true)", sword),
                           {{.kind = GoalKind::Defeat, .group = "foe"}}),
                     8)
                    .isDone);
    }

    void moreSkillIsHurtLessOnTheWayPastWalkers() {
        Scenario scenario =
            drawn({"................................", "................................",
                   "................................", "................................",
                   "................................", "t.......c......c.......c....c..."},
                  R"({"behaviour": "straight", "radius": 7, "speed": 60, "damage": 1, "on_wall": "bounce"})",
                  {{.place = {500, 89}}});
        scenario.target.body.health = 100;
        std::vector<double> damage;
        for (const Skill skill : {Skill::Novice, Skill::Average, Skill::Expert}) {
            scenario.target.motion.skill = skill;
            damage.push_back(0);
            for (scenario.seed = 1; scenario.seed <= 6; ++scenario.seed) {
                const Played played = play(scenario, 20);
                QVERIFY(played.isDone);
                damage.back() += played.damage;
            }
        }
        QCOMPARE_GT(damage[0], damage[1]);
        QCOMPARE(damage[2], 0);
    }

    void aSneakWaitsForAGuardToDozeAndThenJumps() {
        const char* guard =
            R"({"name": "guard", "radius": 5, "flies": true, "sight": {"range": 90}, "states": [)"
            R"({"name": "watch", "next": [{"when": "target.visible", "to": "alarm"}, {"when": "state_time > 3", "to": "doze"}]},)"
            R"({"name": "doze", "sight": {"range": 1}, "next": [{"when": "state_time > 2", "to": "watch"}]}, {"name": "alarm"}]})";
        Scenario scenario =
            drawn({"............c...........", "........................", "........................",
                   "...................#####", "........................", "t.......................",
                   "###########^^^##########"},
                  guard, {});
        const Point goal{360, 41};
        Job job;
        const Sneak sneak = findSneak(scenario, goal, 12, job);
        QVERIFY2(sneak.isFound(), describe(sneak, scenario).c_str());
        QCOMPARE_GT(sneak.time, 4);
        Engine engine(withSneakPath(scenario, sneak.path));
        while (engine.time() < sneak.time) {
            engine.step();
            QCOMPARE_LT(std::abs(engine.targets()[0].step.x) * scenario.tickRate, 120.01);
            QCOMPARE_LT(engine.groups()[0].chasers.stateOf(0), 2U);
        }
        VERIFY_NEAR(length(targetOf(engine) - goal), 0, 0.1);
        QCOMPARE(engine.allGroups().back().record.damageTaken, 0);
        scenario.groups[0].states[0].next.pop_back();
        QVERIFY(findSneak(scenario, goal, 12, job).result == Sneak::Result::Watched);
        scenario.target.body.jump = 0;
        QVERIFY(findSneak(scenario, goal, 12, job).result == Sneak::Result::Walled);
    }
};

CHASELAB_SUITE(PlayerOnFootTest)

} // namespace chaselab::internal::test

#include "player_on_foot_test.moc"
