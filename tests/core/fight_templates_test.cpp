#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

/// Each bundled fight does what its notes say.
class FightTemplatesTest : public QObject {
    Q_OBJECT

    /// With a player who cannot die, so that the fight runs its whole course.
    static Scenario fight(const std::string& name) {
        Scenario scenario = loadScenario(CHASELAB_SOURCE_DIR "/resources/" + name + ".chase");
        scenario.target.body.health.reset();
        return scenario;
    }

    /// Runs it to its end, and returns the states that the first group entered and the signals, in order.
    static QStringList play(Engine& engine, double seconds) {
        QStringList story;
        while (!engine.outcome() && engine.time() < seconds) {
            engine.step();
            for (const Event& event : engine.events()) {
                if (event.kind == EventKind::Signal) {
                    story << QString::fromStdString(event.name + "!");
                } else if (event.kind == EventKind::State && event.body.group == 0) {
                    story << engine.settingsOf(0).states[static_cast<std::size_t>(event.value)].name.c_str();
                }
            }
        }
        return story;
    }

private slots:
    void theSurvivorWinsAtTheBell() {
        Engine engine(fight("lessons/20-a-survivors-run"));
        play(engine, 15);
        const std::size_t early = engine.groups()[0].spawned;
        play(engine, 45);
        const std::size_t before = engine.groups()[0].spawned;
        play(engine, 70);
        QVERIFY(engine.outcome() == Outcome::Win);
        VERIFY_NEAR(engine.time(), 60, 0.02);
        QVERIFY(engine.groups()[0].spawned - before > early * 3 / 2);
        QVERIFY(engine.groups()[1].score().kills > 50);
    }

    void theBossHasThreePhasesAndItsMinionsDieWithIt() {
        Scenario scenario = fight("templates/fight-1-boss");
        scenario.end = {};
        scenario.groups[3].target = GroupTarget{"boss"};
        scenario.target.body.health = 10'000; // It is to see all three phases.
        Engine engine(scenario);
        const QStringList story = play(engine, 90);
        QCOMPARE(story.count("roar!"), 2);
        QCOMPARE(engine.groups()[1].spawned, 16 * story.count("ring"));
        QVERIFY(story.indexOf("summon") > story.lastIndexOf("roar"));
        QCOMPARE(engine.groups()[0].score().deaths, 1);
        QCOMPARE(engine.groups()[2].score().alive, 0);
    }

    void theSlimeMakesSevenInAll() {
        Engine engine(fight("templates/fight-2-slime"));
        play(engine, 60);
        QVERIFY(engine.outcome() == Outcome::Win);
        QCOMPARE(engine.groups()[1].spawned, 2);
        QCOMPARE(engine.groups()[2].spawned, 4);
    }

    void theSwordsmanSwingsIsStaggeredAndFlees() {
        Scenario scenario = fight("templates/fight-3-swordsman");
        scenario.target.motion = {};
        Engine engine(scenario);
        QCOMPARE(play(engine, 3.2).join(','), "wind-up,swing,recover");
        QCOMPARE(engine.allGroups().back().score().damageTaken, 25);
        while (engine.groups()[0].chasers.state[0] != 1) {
            engine.step();
        }
        engine.apply(HitBody{10, BodyId{0, 0}});
        QCOMPARE(play(engine, engine.time() + 0.1).join(','), "staggered");
        engine.apply(HitBody{110, BodyId{0, 0}});
        QCOMPARE(play(engine, engine.time() + 0.1).join(','), "flee");
    }

    void theGunnerReloadsAfterSixShots() {
        Scenario scenario = fight("templates/fight-4-gunner");
        scenario.target.motion = {};
        Engine engine(scenario);
        const QStringList story = play(engine, 12);
        QVERIFY(story.contains("reloaded!"));
        QCOMPARE(story.first(story.indexOf("reload")).count("shoot"), 6);
    }

    void theHealerMendsTheWeakestAndTheBomberBlowsUp() {
        Scenario scenario = fight("templates/fight-5-healer-and-bomber");
        scenario.target.motion = {};
        Engine engine(scenario);
        engine.apply(HitBody{40, BodyId{0, 2}});
        play(engine, 3);
        QVERIFY(engine.groups()[0].chasers.health[2] > 40);
        QVERIFY(play(engine, 8).contains("explosion!"));
        QVERIFY(engine.groups()[2].score().hits > 0);
    }

    void theMonsterTurnsOnWhoeverHurtIt() {
        Engine engine(fight("lessons/21-two-players"));
        const auto isAfterTarget = [&engine] {
            return dot(directionOr(velocityOf(engine), {}),
                       directionOr(targetOf(engine) - placeOf(engine), {})) > 0.95;
        };
        play(engine, 2.5);
        QVERIFY(!isAfterTarget());
        engine.apply(Attack{.at = placeOf(engine)});
        engine.apply(PlaceTarget{placeOf(engine) + Point{120, 0}});
        play(engine, 3.9);
        QVERIFY(isAfterTarget());
    }
};

CHASELAB_SUITE(FightTemplatesTest)

} // namespace chaselab::internal::test

#include "fight_templates_test.moc"
