#include "tests/ui/analysis_window.h"
#include "ui/analysis/goal_row.h"
#include "ui/panels/scoreboard.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPushButton>

namespace chaselab::internal::test {

class WindowEncountersTest : public QObject {
    Q_OBJECT

private slots:
    void wavesAreOutOfSightUntilAdded() {
        AnalysisWindow app("02-pursuit-curve");
        app.action("scoreboard")->trigger();
        QVERIFY(!app.control<QCheckBox>("groups.0.spawn")->isVisible());
        const auto* scores = app.shown<ui::Scoreboard>();
        QVERIFY(scores->isColumnHidden(ui::Scoreboard::columnOf(Metric::Spawned)));

        app.action("addWaves")->trigger();
        QVERIFY(app.control<QCheckBox>("groups.1.spawn.ring")->isVisible());
        app.step(130);
        QTRY_COMPARE(scores->item(1, ui::Scoreboard::columnOf(Metric::Spawned))->text(), "10");
        QVERIFY(!scores->isColumnHidden(ui::Scoreboard::columnOf(Metric::Spawned)));
        app.action("undo")->trigger();
        QCOMPARE(app.scenario().groups.size(), 1);
    }

    void renamingOrRemovingAParentMendsItsShots() {
        AnalysisWindow app("15-a-turret");
        app.bench.document.setCurrentGroup(1);
        app.action("renameGroup")->trigger();
        app.shown<QInputDialog>()->setTextValue("tower");
        app.shown<QInputDialog>()->accept();
        QCOMPARE(app.scenario().groups[0].spawn.value().from, "tower");
        app.action("removeGroup")->trigger();
        QCOMPARE(app.scenario().groups[0].spawn.value().from, "");
    }

    void shotsRaceFromTheirTurret() {
        AnalysisWindow app("15-a-turret");
        app.action("race")->trigger();
        app.shown<QDialogButtonBox>()->button(QDialogButtonBox::Ok)->click();
        app.bench.playback.setPlaying(false);
        const Frame& frame = app.step(2);
        QCOMPARE(frame.groups.size(), 5);
        QCOMPARE(app.scenario().groups[4].name, "turret");
        QCOMPARE_GE(frame.groups[3].score.spawned, 1U);
    }

    void tuneAsksAboutANoviceAndAnExpert() {
        AnalysisWindow app("15-a-turret");
        app.action("tune")->trigger();
        app.press("addGoal");
        const QList<ui::GoalRow*> rows = app.window.findChildren<ui::GoalRow*>();
        QVERIFY(rows.at(0)->goal().skill == Skill::Novice && rows.at(0)->goal().value == 0.8);
        QVERIFY(rows.at(1)->goal().skill == Skill::Expert && rows.at(1)->goal().value == 0.2);
    }

    void aRunawaySpawnerGetsANotice() {
        AnalysisWindow app("15-a-turret");
        QCOMPARE(app.textOf("spawningPaused"), "");
        app.bench.document.setValue("groups.0.spawn.batch", 2'000'000.0);
        app.step(1);
        QTRY_VERIFY(app.textOf("spawningPaused").startsWith("Spawning is paused"));
    }
};

CHASELAB_SUITE(WindowEncountersTest)

} // namespace chaselab::internal::test

#include "window_encounters_test.moc"
