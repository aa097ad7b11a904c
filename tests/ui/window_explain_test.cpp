#include "tests/support/files.h"
#include "tests/ui/rule_window.h"
#include "ui/analysis/catch_map_panel.h"
#include "ui/analysis/timeline_slider.h"

#include <chaselab/scenario_file.h>

#include <QApplication>
#include <QSpinBox>
#include <QToolTip>

namespace chaselab::internal::test {

class WindowExplainTest : public QObject {
    Q_OBJECT

    static float timeAt(const CatchMap& map, Point place) {
        return map.times.at(static_cast<int>(place.y / map.size.y * map.rows) * map.columns +
                            static_cast<int>(place.x / map.size.x * map.columns));
    }
    static bool isMapped(const ui::CatchMapPanel* panel) {
        return panel->map() != nullptr && !panel->isBusy();
    }

    /// A short time limit keeps the maps quick.
    static ui::CatchMapPanel* openMap(AnalysisWindow& app, int seconds) {
        app.window.findChild<ui::CatchMapPanel*>()->findChild<QSpinBox*>()->setValue(seconds);
        app.shortcut(Qt::Key_M, Qt::ControlModifier);
        return app.shown<ui::CatchMapPanel>();
    }

private slots:
    void theOrbitIsExplainedAndFixedInOneStep() {
        AnalysisWindow app("04-orbiting-shot");
        const Scenario before = app.scenario();
        app.shortcut(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(app.textOf("findingSentence").startsWith("“shot” circles"));
        const std::int64_t moment = app.shown<ui::TimelineSlider>()->flags().at(0).tick;
        app.step(static_cast<int>(moment) + 100);
        QTest::mouseClick(app.shown<QLabel>("findingSentence"), Qt::LeftButton);
        QCOMPARE(app.frame().tick, moment);
        QVERIFY(app.frame().selected.has_value());

        app.press("applyFix");
        QVERIFY(app.bench.playback.isPlaying());
        app.bench.playback.setPlaying(false);
        QCOMPARE(app.bench.document.history().count(), 1);
        QCOMPARE(app.frame().tick, 0);
        QVERIFY(app.shown<QAbstractButton>("applyFix") == nullptr);
        QCOMPARE(app.step(600).groups[0].score.caught, 1U);
        QTRY_VERIFY(app.textOf("explainStatus").startsWith("Nothing"));
        QVERIFY(app.shown<ui::TimelineSlider>()->flags().empty());
        app.press("showCatchMap");
        QVERIFY(app.shown<ui::CatchMapPanel>() != nullptr);

        app.shortcut(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.scenario() == before);
        QTRY_VERIFY(app.textOf("findingSentence").contains("circles"));
    }

    void aSafeSpotIsPlayedAndClosed() {
        AnalysisWindow app("02-pursuit-curve");
        app.bench.document.replace(loadScenario(CHASELAB_SOURCE_DIR "/tests/data/explain/safe-nook.chase"));
        app.shortcut(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(app.textOf("findingSentence").contains("can never hurt a player"));
        app.press("goToFinding");
        QVERIFY(app.bench.playback.isPlaying());
        app.bench.playback.setPlaying(false);
        QVERIFY(app.step(400).groups[0].score.hitsTaken > 0);
        QCOMPARE(app.frame().groups[0].score.hits, 0U);

        app.press("applyFix");
        app.bench.playback.setPlaying(false);
        QVERIFY(app.step(400).groups[0].score.hits > 0);
        QTRY_VERIFY(app.textOf("explainStatus").startsWith("Nothing"));
    }

    void aGroupThatHasNotCaughtIsPointedOut() {
        AnalysisWindow app("02-pursuit-curve");
        app.bench.document.replace(
            {.groups = {{.behaviour = "line-of-sight", .count = 1, .start = {.positions = {{2000, 0}}}}}});
        app.shortcut(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(app.textOf("noteSentence").contains("still on its way"));
        QVERIFY(!app.textOf("explainStatus").startsWith("Nothing"));
    }

    void aHordeThatWaitsRoundTheTargetIsPointedOut() {
        AnalysisWindow app("02-pursuit-curve");
        app.bench.document.replace({.groups = {{.count = 20, .radius = 5, .crowd = Crowd::Separate}}});
        app.shortcut(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(app.textOf("crowdNote").contains("Respawn"));
    }

    void findingsFollowTheUsersMovesAndTheRunsLength() {
        AnalysisWindow app("04-orbiting-shot");
        app.shortcut(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(app.textOf("findingSentence").contains("circles"));
        app.click({450, 100}); // Straight ahead of the shot.
        QTRY_COMPARE(app.textOf("explainStatus"), "Nothing goes wrong in the first 10 s.");
        app.step(900);
        QTRY_COMPARE(app.textOf("explainStatus"), "Nothing goes wrong in the first 15 s.");
    }

    void theMapFollowsARuleAsItIsTyped() {
        RuleWindow app("return go_to(target.position, 100)");
        const ui::CatchMapPanel* panel = openMap(app, 2);
        QTRY_VERIFY(isMapped(panel));
        VERIFY_NEAR(timeAt(*panel->map(), {301, 101}), 1, 0.04);
        app.retype("100", "200");
        app.frame();
        QTRY_VERIFY(isMapped(panel));
        VERIFY_NEAR(timeAt(*panel->map(), {301, 101}), 0.5, 0.03);
    }

    void theMapGoesBehindAnotherTabWithItsPanel() {
        AnalysisWindow app("04-orbiting-shot");
        const ui::CatchMapPanel* panel = openMap(app, 1);
        QTRY_VERIFY(isMapped(panel));
        QCOMPARE(app.colourAt({480, 350}), QColor(missColour));
        app.action("sneak")->trigger();
        QTRY_VERIFY(app.colourAt({480, 350}) != QColor(missColour));
    }

    void theMapStartsCoarseAndFollowsTheSettingsAndTheTarget() {
        AnalysisWindow app("04-orbiting-shot");
        const ui::CatchMapPanel* panel = openMap(app, 2);
        QTRY_VERIFY(isMapped(panel));
        const int fine = panel->map()->columns;
        // Head on, from 100 px, with 12 px of radii.
        VERIFY_NEAR(timeAt(*panel->map(), {120, 150}), 0.88, 0.02);
        QCOMPARE(app.colourAt({480, 350}), QColor(missColour));
        QHelpEvent pointing(QEvent::ToolTip, app.at({480, 350}), {});
        QCoreApplication::sendEvent(&app.bench.canvas, &pointing);
        QCOMPARE(QToolTip::text(), "Misses from here");
        QToolTip::hideText();

        app.type("groups.0.speed", "50");
        while (panel->isBusy() && panel->map()->columns == fine) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QVERIFY(panel->map()->columns < fine);
        QTRY_VERIFY(isMapped(panel));
        VERIFY_NEAR(timeAt(*panel->map(), {120, 150}), 1.76, 0.04);

        app.shortcut(Qt::Key_M);
        app.click({420, 300});
        app.frame();
        QTRY_VERIFY(isMapped(panel));
        QVERIFY(timeAt(*panel->map(), {120, 150}) < 0);
        VERIFY_NEAR(timeAt(*panel->map(), {320, 300}), 1.76, 0.06);

        const ScratchFolder folder;
        app.saveFrom(panel, "saveCsv", folder.qtPath("map.csv"));
        QCOMPARE(folder.read("map.csv"), catchMapToCsv(*panel->map()));
        app.action("catchMap")->trigger();
        QCOMPARE(app.colourAt({480, 50}), QColor(Qt::black));
    }

    void aCellPlaysItsChaseAndLeavesTheRunAlone() {
        AnalysisWindow app("04-orbiting-shot");
        const ui::CatchMapPanel* panel = openMap(app, 2);
        const std::uint64_t revision = app.step(30).timeline.revision;
        QTRY_VERIFY(isMapped(panel));
        app.click({170, 153});
        QTRY_VERIFY(panel->preview().path().has_value());
        const Point start = toPoint(panel->preview().path()->chaser.front());
        VERIFY_NEAR(length(start - Point{170, 153}), 0, 2.5);
        QCOMPARE(panel->preview().path()->catchTime.value(), timeAt(*panel->map(), start));
        QCOMPARE(app.frame().tick, 30);
        QCOMPARE(app.frame().timeline.revision, revision);
        QVERIFY(!app.bench.document.isModified());

        app.shortcut(Qt::Key_Left);
        QTRY_VERIFY(panel->preview().path()->chaser.front().x < start.x - 5);
    }

    void finishedViewsLeaveNoTimerRunning() {
        AnalysisWindow app("04-orbiting-shot");
        const ui::CatchMapPanel* panel = openMap(app, 1);
        app.shortcut(Qt::Key_I, Qt::ControlModifier);
        app.shortcut(Qt::Key_P, Qt::ControlModifier);
        app.step(60);
        QTRY_VERIFY(isMapped(panel) && !app.textOf("findingSentence").isEmpty());
        app.click({190, 150});

        struct Counter : QObject {
            int events = 0;
            bool eventFilter(QObject*, QEvent* event) override {
                const QEvent::Type type = event->type();
                events += type == QEvent::Timer || type == QEvent::Paint || type == QEvent::MetaCall;
                return false;
            }
        } counter;
        qApp->installEventFilter(&counter);
        const auto staysQuiet = [&counter] {
            counter.events = 0;
            QTest::qWait(400);
            return counter.events == 0;
        };
        QTRY_VERIFY(staysQuiet());
    }

    void closingOrOpeningAnotherScenarioEndsTheWork() {
        AnalysisWindow app("02-pursuit-curve");
        app.choose("target.motion.kind", "dodge");
        app.type("groups.0.speed", "1");
        app.shortcut(Qt::Key_I, Qt::ControlModifier);
        const ui::CatchMapPanel* panel = openMap(app, 600); // Last, so that its tab is in front.
        QVERIFY(panel->isBusy());
        app.action("catchMap")->trigger();
        QVERIFY(!panel->isBusy());

        app.action("catchMap")->trigger();
        Scenario empty;
        empty.groups.clear();
        app.bench.document.replace(empty);
        QVERIFY(!panel->isBusy() && panel->map() == nullptr);
        app.bench.document.replace(stillChasers({{10, 10}}));
        QVERIFY(panel->isBusy()); // And so the window closes.
    }
};

CHASELAB_SUITE(WindowExplainTest)

} // namespace chaselab::internal::test

#include "window_explain_test.moc"
