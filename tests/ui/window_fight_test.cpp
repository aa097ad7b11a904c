#include "tests/ui/test_window.h"
#include "ui/panels/scoreboard.h"

#include <chaselab/scenario_file.h>

#include <QLabel>

namespace chaselab::internal::test {

class WindowFightTest : public QObject {
    Q_OBJECT

    static void open(TestWindow& app, const std::string& name) {
        app.bench.document.edit(
            "Fight",
            [&name](Scenario& scenario) {
                scenario = loadScenario(CHASELAB_SOURCE_DIR "/tests/data/fights/" + name + ".chase");
            },
            ui::Run::Restarts);
    }

private slots:
    void aClickAttacksTowardThePointerUntilTheFightIsWon() {
        TestWindow app;
        QVERIFY(!app.action("attackTool")->isVisible());
        open(app, "duel");
        app.click({300, 200});
        QCOMPARE(app.step(20).groups[1].score.spawned, 1);
        QCOMPARE(app.frame().groups[1].score.hits, 0);
        QCOMPARE(app.frame().arenas[0].target, (Vec2{100, 200}));

        app.bench.playback.runner().select(ChaserId{0, 0});
        app.click({100, 50});
        const FightFrame fight = app.step(15).fight;
        QCOMPARE(fight.numbers.size(), 1);
        QCOMPARE(fight.numbers[0].damage, 20);
        VERIFY_NEAR(fight.fighters.at(0).healthShare.value_or(0), 1.0 / 3, 1e-6);
        QVERIFY(fight.selected.vars == (Variables{{"rage", 2.0}}));
        QCOMPARE(fight.selected.lastHits.at(0).dealer, "bolts");

        auto* ending = app.window.findChild<QWidget*>("ending");
        QVERIFY(!ending->isVisible());
        app.click({100, 50});
        app.step(15);
        QTRY_VERIFY(ending->isVisible());
        QCOMPARE(ending->findChild<QLabel*>("outcome")->text(), "Won");
        ending->findChild<QAbstractButton*>("playAgain")->click();
        QTRY_VERIFY(!ending->isVisible());
        QCOMPARE(app.frame().groups[0].score.alive, 1);
    }

    void theScoreboardTellsHitsDealtFromHitsTaken() {
        TestWindow app;
        open(app, "duel");
        auto* board = app.window.findChild<ui::Scoreboard*>();
        board->parentWidget()->show();
        app.click({100, 50});
        app.step(15);
        const auto shown = [board](int row, Metric metric) {
            return board->item(row, ui::Scoreboard::columnOf(metric))->text();
        };
        QTRY_VERIFY(board->rowCount() == 3 && shown(1, Metric::Hits) == "1");
        QCOMPARE(shown(0, Metric::Hits), "0");
        QCOMPARE(shown(0, Metric::HitsTaken), "1");
        QCOMPARE(shown(2, Metric::Health), "50");
    }

    void oneStepArmsThePlayerAgainstEveryEnemy() {
        TestWindow app;
        app.bench.document.replace(stillChasers({{300, 180}}));
        app.action("addShots")->trigger();
        app.action("addWeapon")->trigger();
        QVERIFY(app.scenario().groups[0].body.health && !app.scenario().groups[1].body.health);
        app.bench.document.setCurrentGroup(0);
        app.action("duplicateGroup")->trigger();
        const Frame& frame = app.step(300);
        QCOMPARE(frame.groups[0].score.deaths + frame.groups[3].score.deaths, 2);
    }

    void inAFightNewShotsHurtAndANewReachReaches() {
        TestWindow app;
        app.bench.document.replace(loadScenario(CHASELAB_SOURCE_DIR "/tests/data/fights/duel.chase"));
        QVERIFY(!app.action("scoreboard")->isChecked());
        app.bench.document.setValue("groups.0.reach", true);
        QVERIFY(app.scenario().groups[0].body.reach.value().range > 0);
        app.action("addShots")->trigger();
        QVERIFY(app.scenario().groups.back().body.flies && app.step(120).groups.back().score.hits > 0);
    }

    void aWindUpShowsTheShapeOfItsBlow() {
        TestWindow app;
        open(app, "wind-up");
        const AttackShape warning = app.step(30).fight.attacks.at(0);
        QVERIFY(!warning.isBlow && warning.range == 40 && warning.arc == 90);
        VERIFY_NEAR(warning.progress, 0.5, 0.02);
        QVERIFY(app.step(35).fight.attacks.at(0).isBlow);
    }
};

CHASELAB_SUITE(WindowFightTest)

} // namespace chaselab::internal::test

#include "window_fight_test.moc"
