#include "scenario/groups.h"
#include "tests/ui/test_window.h"
#include "ui/dialogs/lesson_gallery.h"
#include "ui/dialogs/race_dialog.h"
#include "ui/panels/scoreboard.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QWindow>

namespace chaselab::internal::test {

class WindowRaceTest : public QObject {
    Q_OBJECT

    /// Each starts 120 px from contact with the target.
    static Scenario threeSpeeds() {
        Scenario scenario;
        scenario.groups.clear();
        for (const auto& [name, speed] : {std::pair{"still", 0}, {"slow", 10}, {"fast", 60}}) {
            scenario.groups.push_back({.name = name,
                                       .behaviour = "line-of-sight",
                                       .count = 1,
                                       .speed = double(speed),
                                       .colour = groupPalette()[scenario.groups.size()],
                                       .start = {.positions = {{30, 180}}}});
        }
        return scenario;
    }

    static QStringList column(const QTableWidget& table, int index) {
        QStringList cells;
        for (int row = 0; row < table.rowCount(); ++row) {
            cells << table.item(row, index)->text();
        }
        return cells;
    }

private slots:
    void groupCommandsAreUndoable() {
        TestWindow app;
        QVERIFY(!app.action("removeGroup")->isEnabled());
        app.action("duplicateGroup")->trigger();
        app.action("renameGroup")->trigger();
        auto* dialog = app.window.findChild<QInputDialog*>();
        dialog->setTextValue("<b>wolves</b>");
        dialog->accept();
        app.action("hideGroup")->trigger();
        QCOMPARE(app.scenario().groups.at(1).name, "<b>wolves</b>");
        QVERIFY(app.scenario().groups[1].hidden && !app.scenario().groups[0].hidden);
        app.action("removeGroup")->trigger();
        QCOMPARE(app.frame().groups.size(), 1U);
        QVERIFY(!app.action("hideGroup")->isChecked());
        QCOMPARE(app.bench.document.history().count(), 4);
        app.bench.document.history().setIndex(0);
        QVERIFY(app.scenario() == classicScenario());
    }

    void aRaceStartsEveryGroupFromTheSamePlaces() {
        TestWindow app;
        app.step(20);
        app.action("race")->trigger();
        auto* dialog = app.window.findChild<ui::RaceDialog*>();
        const std::vector<std::string> chosen = dialog->chosen();
        QVERIFY(chosen.size() >= 2);
        dialog->accept();
        app.bench.playback.setPlaying(false);
        const Frame& frame = app.frame();
        QCOMPARE(frame.tick, 0);
        QCOMPARE(app.bench.canvas.panes().size(), chosen.size());
        for (std::size_t group = 0; group < chosen.size(); ++group) {
            QCOMPARE(frame.scenario->groups[group].behaviour, chosen[group]);
            QVERIFY(frame.groups[group].sample[7].position == frame.groups[0].sample[7].position);
        }
        QVERIFY(app.window.findChild<ui::Scoreboard*>()->isVisible());
        QCOMPARE(app.bench.document.history().count(), 1);
    }

    void eachPaneShowsItsOwnGroupAndTakesClicks() {
        TestWindow app;
        app.bench.document.replace(threeSpeeds());
        app.action("split")->trigger();
        for (std::size_t arena = 0; arena < 3; ++arena) {
            QCOMPARE(app.colourAt({30, 180}, arena), QColor(groupPalette()[arena]));
        }
        QTest::mouseClick(&app.bench.canvas, Qt::LeftButton, {}, app.at({300, 320}, 2));
        QCOMPARE(app.colourAt({300, 320}, 0), QColor(Qt::red));
        QTest::mouseClick(&app.bench.canvas, Qt::RightButton, {}, app.at({30, 180}, 1));
        QCOMPARE(app.frame().selected.value().id.group, 1U);
        app.action("hideGroup")->trigger();
        QCOMPARE(app.colourAt({30, 180}, 1), QColor(Qt::black));
    }

    void theScoreboardSortsByValueWithMissesLast() {
        TestWindow app;
        app.bench.document.replace(threeSpeeds());
        app.step(13 * 60);
        auto& board = *app.window.findChild<ui::Scoreboard*>();
        QCOMPARE(column(board, ui::Scoreboard::columnOf(Metric::ShareCaught)),
                 (QStringList{"0%", "100%", "100%"}));
        QHeaderView* header = board.horizontalHeader();
        const QPoint heading(
            header->sectionViewportPosition(ui::Scoreboard::columnOf(Metric::FirstCatch)) + 30, 8);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, heading);
        QCOMPARE(column(board, ui::Scoreboard::columnOf(Metric::FirstCatch)),
                 (QStringList{"2.00 s", "12.00 s", "–"}));
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, heading);
        QCOMPARE(column(board, ui::Scoreboard::nameColumn), (QStringList{"slow", "fast", "still"}));
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {},
                          board.visualItemRect(board.item(1, 0)).center());
        QCOMPARE(app.bench.document.currentGroup(), 2U);
    }

    void waypointsAreEditedOnTheCanvas() {
        TestWindow app;
        Scenario scenario;
        scenario.target.motion = {.kind = MotionKind::Waypoints, .points = {{100, 100}, {300, 100}}};
        app.bench.document.replace(scenario);
        const auto route = [&app] { return app.scenario().target.motion.points; };
        QVERIFY(app.action("targetTool")->isChecked());
        app.action("waypointTool")->trigger();
        app.click({300, 300});
        app.drag(app.at({200, 100}), app.at({200, 40}));
        QCOMPARE(route().size(), 4U);
        QVERIFY(length(route()[1] - Point{200, 40}) < 1.5 && length(route()[3] - Point{300, 300}) < 1.5);
        QCOMPARE(app.bench.document.history().count(), 2);
        app.click({100, 100}, Qt::RightButton);
        QTest::keyClick(app.window.windowHandle(), Qt::Key_PageDown);
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Down);
        QCOMPARE(route().size(), 3U);
        QVERIFY((route()[1] == Point{300, 110}));
        app.bench.document.setValue("target.motion.kind", std::string("manual"));
        QVERIFY(app.action("targetTool")->isChecked());
    }

    void aRecordedRunReplays() {
        TestWindow app;
        app.action("record")->trigger();
        app.bench.playback.setPlaying(false);
        QTest::keyPress(&app.bench.canvas, Qt::Key_Right);
        const Vec2 corner = app.step(30).arenas[0].target;
        QTest::keyRelease(&app.bench.canvas, Qt::Key_Right);
        QTest::keyPress(&app.bench.canvas, Qt::Key_Down);
        const Vec2 end = app.step(20).arenas[0].target;
        QTest::keyRelease(&app.bench.canvas, Qt::Key_Down);
        app.action("record")->trigger();
        QTRY_VERIFY(app.scenario().target.motion.kind == MotionKind::Track);
        QVERIFY(corner.x > 200 && end.y > 200);
        QVERIFY(length(app.step(30).arenas[0].target - corner) < 0.05);
        QVERIFY(length(app.step(20).arenas[0].target - end) < 0.05);
    }

    void theGalleryPreviewsALessonAndHandsItOver() {
        TestWindow app;
        Scenario lesson = threeSpeeds();
        lesson.title = "Speeds";
        lesson.notes = "<i>Watch</i> this.";
        ui::LessonGallery gallery({classicScenario(), lesson}, app.bench.canvas, &app.window);
        connect(&gallery, &ui::LessonGallery::chosen, this,
                [&](const Scenario& chosen) { app.bench.document.replace(chosen); });
        auto* list = gallery.findChild<QListWidget*>();
        const QPoint target =
            ui::Camera::fitting({400, 400}, list->iconSize()).toPane(Point{188, 180}).toPoint();
        QTRY_COMPARE(list->item(1)->icon().pixmap(list->iconSize()).toImage().pixelColor(target),
                     QColor(Qt::red));
        list->setCurrentRow(1);
        gallery.accept();
        QVERIFY(app.scenario() == lesson);
        const auto* banner = app.window.findChild<QWidget*>("notesBanner");
        QVERIFY(banner->isVisible());
        QVERIFY(std::ranges::any_of(banner->findChildren<QLabel*>(), [](QLabel* label) {
            return label->text() == "<i>Watch</i> this." && label->textFormat() == Qt::PlainText;
        }));
    }

    void notesWrittenInTheDialogAppearAboveTheCanvas() {
        TestWindow app;
        const auto* banner = app.window.findChild<QWidget*>("notesBanner");
        QVERIFY(!banner->isVisible());
        app.action("editNotes")->trigger();
        QTest::keyClicks(app.window.findChild<QPlainTextEdit*>(), "Watch the corner.");
        app.window.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        QCOMPARE(app.scenario().notes, "Watch the corner.");
        QVERIFY(banner->isVisible());
        app.action("undo")->trigger();
        QVERIFY(!banner->isVisible());
    }

    void everyLessonFileIsBundled() {
        const QStringList files = QDir(CHASELAB_SOURCE_DIR "/resources/lessons").entryList({"*.chase"}) +
                                  QDir(CHASELAB_SOURCE_DIR "/resources/templates").entryList({"*.chase"});
        QCOMPARE(std::ssize(ui::bundledLessons()), files.size());
    }
};

CHASELAB_SUITE(WindowRaceTest)

} // namespace chaselab::internal::test

#include "window_race_test.moc"
