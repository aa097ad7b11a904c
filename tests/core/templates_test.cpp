#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class TemplatesTest : public QObject {
    Q_OBJECT

    static Scenario bundled(const std::string& name) {
        return loadScenario(CHASELAB_SOURCE_DIR "/resources/" + name + ".chase");
    }

    /// For each chaser, the states that it went through, with commas between. None may flicker or tremble.
    static QStringList storiesOf(const Scenario& scenario, double seconds,
                                 const std::function<void(const Engine&)>& watch = {}) {
        const Group& group = scenario.groups[0];
        QStringList stories(group.count, group.states[0].name.c_str());
        for (Engine engine(scenario); engine.time() < seconds;) {
            const Chasers before = engine.groups()[0].chasers;
            engine.step();
            const Chasers& now = engine.groups()[0].chasers;
            for (int i = 0; i < group.count; ++i) {
                if (now.state[i] != before.state[i]) {
                    const bool isBrief = now.enteredTick[i] - before.enteredTick[i] < 10;
                    stories[i] +=
                        QString(isBrief ? ",FLICKER," : ",") + group.states[now.state[i]].name.c_str();
                }
                stories[i] += dot(before.velocity[i], now.velocity[i]) < -0.01F ? ",TREMBLE" : "";
            }
            if (watch) {
                watch(engine);
            }
        }
        return stories;
    }

private slots:
    void theGuardNoticesChasesAndGoesBack() {
        Scenario scenario = bundled("templates/1-stealth-guard");
        QCOMPARE(storiesOf(scenario, 15), QStringList("patrol,notice,chase,return,patrol"));
        // Behind its back, and out of its cone, it only hears.
        scenario.target = {{30, 170}, 7};
        scenario.groups[0].states[0].speed = 0;
        scenario.groups[0].states[0].behaviour = "hold";
        scenario.groups[0].states[0].params = {};
        QCOMPARE(storiesOf(scenario, 2), QStringList("patrol,notice,chase"));
    }

    void theMonsterKeepsToItsLeash() {
        double furthest = 0;
        const QStringList stories =
            storiesOf(bundled("templates/2-leashed-monster"), 16, [&](const Engine& engine) {
                furthest = std::max(furthest, length(placeOf(engine) - Point{160, 220}));
            });
        QCOMPARE(stories, QStringList("idle,chase,return,idle,chase,return,idle"));
        VERIFY_NEAR(furthest, 184, 4); // The leash, and the way that it needs to brake.
    }

    void theWaspWarnsHitsAndRuns() {
        const Scenario scenario = bundled("templates/3-hit-and-run");
        QCOMPARE(storiesOf(scenario, 6), QStringList("approach,aim,strike,retreat,approach"));
        QCOMPARE(runFor(scenario, 6).groups()[0].score().catches, 1);
    }

    void everyWolfGetsItsTurnAndNeverMoreThanTwoAttack() {
        std::ptrdiff_t most = 0;
        const QStringList stories =
            storiesOf(bundled("templates/4-pack-that-takes-turns"), 8, [&](const Engine& engine) {
                most = std::max(most, std::ranges::count(engine.groups()[0].chasers.state, 1));
            });
        QCOMPARE(most, 2);
        for (const QString& story : stories) {
            QVERIFY2(story.startsWith("circle,attack,back off,circle") && story == story.toLower(),
                     qPrintable(story));
        }
    }

    void theDeerTakeFrightAndCalmDown() {
        const Scenario scenario = bundled("templates/5-shy-animal");
        QCOMPARE(storiesOf(scenario, 20), QStringList(3, "graze,alert,hide,graze"));
        QCOMPARE(runFor(scenario, 20).groups()[0].score().catches, 0);
    }

    void inTheLessonOneGuardCallsTheOther() {
        QCOMPARE(storiesOf(bundled("lessons/13-guards-with-states"), 14),
                 QStringList({"patrol,chase,patrol", "patrol,help,chase,patrol"}));
    }
};

CHASELAB_SUITE(TemplatesTest)

} // namespace chaselab::internal::test

#include "templates_test.moc"
