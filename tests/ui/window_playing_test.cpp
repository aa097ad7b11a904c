#include "tests/ui/analysis_window.h"
#include "ui/analysis/runs_view.h"
#include "ui/analysis/sneak_panel.h"

#include <QSpinBox>

namespace chaselab::internal::test {

class WindowPlayingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnADeathOpensThatRun() {
        AnalysisWindow app(
            parseScenario(R"({"version": 1, "target": {"health": 1, "motion": {"kind": "player"}},
            "groups": [{"behaviour": "line-of-sight", "count": 1, "speed": 400, "damage": 1}]})"));
        app.action("goalTool")->trigger();
        app.click({1, 399});
        VERIFY_CONTAINS(app.window.findChild<QLabel*>("playerGoals")->text().toStdString(), "1. Reach (");

        app.action("difficulty")->trigger();
        app.shown<QSpinBox>("seeds")->setValue(3);
        app.press("run");
        auto* view = app.shown<ui::RunsView>();
        QTRY_VERIFY(!view->marks().empty());
        const ui::RunsView::Mark death = view->marks().at(1);
        QVERIFY(death.isOnMap);
        QTest::mouseClick(view, Qt::LeftButton, {}, death.place.toPoint());
        QCOMPARE(app.scenario().seed, death.run.seed);
        QVERIFY(app.scenario().target.motion.skill == Skill::Novice && !view->isVisible());
        app.step(300);
        VERIFY_NEAR(length(toPoint(app.frame().arenas[0].target) - death.run.place), 0, 0.01);
    }

    void difficultyPlaysForATargetThatIsMovedByHand() {
        AnalysisWindow app(parseScenario(
            R"({"version": 1, "target": {"health": 1},)"
            R"("groups": [{"behaviour": "line-of-sight", "count": 1, "speed": 400, "damage": 1}]})"));
        app.action("difficulty")->trigger();
        app.shown<QSpinBox>("seeds")->setValue(2);
        app.press("run");
        QVERIFY(app.textOf("studyError").startsWith("Nothing counts as a win"));
        auto* view = app.shown<ui::RunsView>();
        QTRY_VERIFY(!view->marks().empty());
        QVERIFY(!app.bench.document.isModified());
        QTest::mouseClick(view, Qt::LeftButton, {}, view->marks().at(1).place.toPoint());
        QVERIFY(app.scenario().target.motion.kind == MotionKind::Player);
    }

    void aWayPastTheGuardFollowsEditsAndPlays() {
        AnalysisWindow app(parseScenario(R"({"version": 1, "target": {"position": [40, 200], "radius": 5},
            "groups": [{"count": 1, "start": {"positions": [[200, 200]]}, "sight": {"range": 60}}]})"));
        app.action("sneak")->trigger();
        app.click({300, 200});
        QTRY_VERIFY(app.textOf("sneakSummary").startsWith("There is a way"));
        app.press("playSneak");
        QVERIFY(app.scenario().target.motion.kind == MotionKind::Track);
        app.bench.document.setValue("groups.0.sight.range", 170.0);
        QTRY_VERIFY(app.textOf("sneakSummary").startsWith("There is no way"));
    }
};

CHASELAB_SUITE(WindowPlayingTest)

} // namespace chaselab::internal::test

#include "window_playing_test.moc"
