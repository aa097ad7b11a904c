#include "analysis/tuner.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/error.h>

namespace chaselab::internal::test {

class PlayerTest : public QObject {
    Q_OBJECT

    static Scenario shotAtPlayer(const std::string& behaviour, double speed, double turnRate) {
        return {.world = {{640, 400}, Edges::Solid},
                .target = {{420, 200}, 10, {.kind = MotionKind::Player, .speed = 130}},
                .groups = {{.behaviour = behaviour,
                            .count = 1,
                            .radius = 5,
                            .speed = speed,
                            .start = {.from = Point{20, 40}, .to = Point{220, 360}},
                            .turnRate = turnRate,
                            .lifetime = 3,
                            .onCatch = OnCatch::Stop}}};
    }

    static Scenario hordeAfterPlayer(int count) {
        Scenario scenario = shotAtPlayer("intercept", 105, 0);
        scenario.groups = {{.behaviour = "intercept",
                            .count = count,
                            .radius = 8,
                            .speed = 105,
                            .onCatch = OnCatch::Respawn}};
        return scenario;
    }

    static std::uint64_t hitsOn(Skill skill, Scenario scenario, double seconds, std::uint32_t seeds) {
        scenario.target.motion.skill = skill;
        std::uint64_t hits = 0;
        for (scenario.seed = 1; scenario.seed <= seeds; ++scenario.seed) {
            hits += runFor(scenario, seconds).groups()[0].score().catches;
        }
        return hits;
    }

    static void verifySkillPays(const Scenario& scenario, double seconds, std::uint32_t seeds) {
        const std::uint64_t average = hitsOn(Skill::Average, scenario, seconds, seeds);
        QCOMPARE_GT(hitsOn(Skill::Novice, scenario, seconds, seeds), average);
        QCOMPARE_GT(average, hitsOn(Skill::Expert, scenario, seconds, seeds));
    }

private slots:
    void eachSkillIsHitLessByEachKindOfShot() {
        verifySkillPays(shotAtPlayer("line-of-sight", 600, 0), 1, 40);
        verifySkillPays(shotAtPlayer("line-of-sight", 220, 130), 3, 20);
        verifySkillPays(shotAtPlayer("intercept", 220, 60), 3, 20);
        verifySkillPays(shotAtPlayer("pro-nav", 220, 60), 3, 20);
    }

    void eachSkillIsHitLessByAHorde() { verifySkillPays(hordeAfterPlayer(10), 15, 4); }

    void itReactsLateAndGathersSpeed() {
        for (const Skill skill : allSkills) {
            Scenario scenario = shotAtPlayer("line-of-sight", 220, 60);
            scenario.target.motion.skill = skill;
            Engine engine(scenario);
            engine.stepFor(traitsOf(skill).reaction);
            QCOMPARE(targetOf(engine), scenario.target.position);
            double fastest = 0;
            while (engine.time() < 2) {
                const Point before = engine.targets()[0].step;
                engine.step();
                QCOMPARE_LE(length(engine.targets()[0].step - before) * 60 * 60, 130 / 0.15 + 1e-6);
                fastest = greater(fastest, length(engine.targets()[0].step) * 60);
            }
            VERIFY_NEAR(fastest, 130, 1e-6);
        }
    }

    void itSlipsBetweenTwoThreats() {
        // Fleeing either one alone would run it into the other.
        Scenario scenario = hordeAfterPlayer(2);
        scenario.groups[0].speed = 70;
        scenario.groups[0].start.positions = {{320, 200}, {520, 200}};
        QCOMPARE(hitsOn(Skill::Expert, scenario, 5, 3), 0);
    }

    void itStaysInAnOpenWorldAndOutOfWalls() {
        for (const bool hasWalls : {false, true}) {
            Scenario scenario = hordeAfterPlayer(5);
            scenario.world.edges = Edges::Open;
            if (hasWalls) {
                scenario.world.walls = WallGrid(16, 10, 40);
                for (int row = 2; row < 8; ++row) {
                    scenario.world.walls.setWall(8, row, true);
                }
            }
            for (Engine engine(scenario); engine.time() < 15;) {
                engine.step();
                VERIFY_NEAR(length(insideBorder(targetOf(engine), 10.0, {640, 400}) - targetOf(engine)), 0,
                            0.01);
                QVERIFY(engine.terrain().isClear(targetOf(engine), 10));
            }
        }
    }

    void itSeesAShotAcrossTheEdgeOfAWorldThatWraps() {
        Scenario scenario = shotAtPlayer("straight", 300, 0);
        scenario.world.edges = Edges::Wrap;
        scenario.target.position = {20, 200};
        scenario.groups[0].start = {.positions = {{460, 200}}, .heading = 0};
        QCOMPARE(hitsOn(Skill::Expert, scenario, 1, 5), 0);
        scenario.target.motion.speed = 0;
        QCOMPARE(hitsOn(Skill::Expert, scenario, 1, 5), 5);
    }

    void leftAloneItLeavesACornerAndRests() {
        for (const Skill skill : allSkills) {
            for (const Point start : {Point{10, 10}, Point{-300, 900}}) {
                Scenario scenario = hordeAfterPlayer(0);
                scenario.world.edges = Edges::Open;
                scenario.target.position = start;
                scenario.target.motion.skill = skill;
                const Engine engine = runFor(scenario, 15);
                QCOMPARE(insideBorder(targetOf(engine), 80.0, {640, 400}), targetOf(engine));
                QCOMPARE(engine.targets()[0].step, Point{});
            }
        }
    }

    void aHugeCrowdGivesTheSameBitsOnAnyThreads() {
        Engine one(hordeAfterPlayer(40'000), Executor(1));
        Engine many(one.scenario(), Executor(3));
        one.stepFor(0.6);
        many.stepFor(0.6);
        QCOMPARE(stateHash(one), stateHash(many));
    }

    void aGoalHoldsAgainstItsOwnSkill() {
        Scenario scenario = shotAtPlayer("line-of-sight", 600, 0);
        const std::array variables{Variable{"groups.0.speed", 450, 900}};
        const std::array goals{Goal{0, Metric::ShareCaught, Goal::Relation::AtLeast, 0.8, Skill::Novice},
                               Goal{0, Metric::ShareCaught, Goal::Relation::AtMost, 0.3, Skill::Expert}};
        scenario.groups[0].count = 70; // Fewer seeds.
        scenario.groups[0].start = {.positions = {{120, 200}}};
        Job job;
        const Tuning tuning = tune(scenario, variables, goals, 0.8, Executor(), job);
        QVERIFY(tuning.met);
        QCOMPARE(tuning.goals[0].value, tuning.groupsBySkill.at(0)[0].valueOf(Metric::ShareCaught));
        QCOMPARE(tuning.goals[1].value, tuning.groupsBySkill.at(2)[0].valueOf(Metric::ShareCaught));

        scenario.target.motion.kind = MotionKind::Dodge;
        QVERIFY_THROWS_EXCEPTION(InputError, tune(scenario, variables, goals, 1, Executor(), job));
    }
};

CHASELAB_SUITE(PlayerTest)

} // namespace chaselab::internal::test

#include "player_test.moc"
