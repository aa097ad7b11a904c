#include "scenario/groups.h"
#include "tests/support/files.h"
#include "tests/ui/test_window.h"

#include <chaselab/scenario_file.h>

#include <QApplication>
#include <QLabel>
#include <QMimeData>

namespace chaselab::internal::test {

class WindowFilesTest : public QObject {
    Q_OBJECT

    static ProgramResult runWindow(const QStringList& arguments) {
        return runProgram(CHASELAB_BIN_DIR "/chaselab", arguments);
    }

private slots:
    void savesWhatIsBeingTypedAndOpensItAgain() {
        const ScratchFolder folder;
        const std::string name = "über & co.chase";
        folder.write(name, formatScenario(classicScenario()));
        TestWindow app;
        QVERIFY(app.bench.files.open(folder.qtPath(name)));
        app.type("groups.0.count", "7");
        QVERIFY(app.window.isWindowModified());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "9");
        app.action("save")->trigger();
        QVERIFY(!app.window.isWindowModified());
        QCOMPARE(loadScenario(folder.path(name)).groups[0].count, 9);

        app.action("new")->trigger();
        QVERIFY(app.scenario() == classicScenario());
        auto* recent = app.window.findChild<QMenu*>("recent");
        emit recent->aboutToShow();
        QVERIFY(recent->actions()[0]->text().endsWith("über && co.chase"));
        recent->actions()[0]->trigger();
        QCOMPARE(app.frame().groups[0].score.count, 9U);
    }

    void aBadFileLeavesTheScenarioAsItWas() {
        const ScratchFolder folder;
        folder.write("bad.chase", "{\"version\": 1, \"groups\": [{\"sped\": 3}]}");
        TestWindow app;
        app.type("groups.0.count", "7");
        QVERIFY(!app.bench.files.open(folder.qtPath("bad.chase")));
        const std::string message = app.takeMessage().toStdString();
        VERIFY_CONTAINS(message, "bad.chase");
        VERIFY_CONTAINS(message, "speed");
        QCOMPARE(app.scenario().groups[0].count, 7);
        QVERIFY(app.bench.document.history().canUndo());
    }

    void closingAsksOnlyAboutEdits() {
        TestWindow played;
        played.click({20, 20});
        played.action("scatter")->trigger();
        QVERIFY(played.window.close());

        TestWindow edited;
        edited.type("groups.0.count", "7");
        edited.answer(QMessageBox::Cancel);
        QVERIFY(!edited.window.close());
        edited.answer(QMessageBox::Discard);
        QVERIFY(edited.window.close());
    }

    void aFailedSaveKeepsTheWindowOpen() {
        const ScratchFolder folder;
        TestWindow app;
        app.bench.document.replace(classicScenario(), folder.qtPath("gone/a.chase"));
        app.type("groups.0.count", "7");
        app.answer(QMessageBox::Save);
        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(app.takeMessage().toStdString(), "gone/a.chase");
        QVERIFY(app.window.isWindowModified());
    }

    void aDropGoesToTheImporterForItsExtension() {
        TestWindow app;
        QString imported;
        app.bench.files.addImporter(
            {"Notes", {"note"}, [&](const QString& path, ui::Questions) { imported = path; }});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile("/some/where.NOTE")});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window, &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window, &drop);
        QTRY_COMPARE(imported, "/some/where.NOTE");
    }

    void remembersItsLayout() {
        {
            TestWindow first;
            first.window.rememberLayout();
            first.action("scoreboard")->trigger();
            first.window.close();
        }
        TestWindow second;
        QVERIFY(!second.action("scoreboard")->isChecked());
        second.window.rememberLayout();
        QVERIFY(second.action("scoreboard")->isChecked());
    }

    void theProgramStepsFramesAndSavesAPicture() {
        const ScratchFolder folder;
        Scenario scenario = stillChasers({{20, 180}});
        scenario.groups[0].behaviour = "line-of-sight";
        scenario.groups[0].speed = 60;
        folder.write("a.chase", formatScenario(scenario));
        const ProgramResult result = runWindow({folder.qtPath("a.chase"), "--frames", "60", "--size",
                                                "500x400", "--screenshot", folder.qtPath("a.png")});
        QVERIFY2(result.status == 0, result.errors);

        // The canvas is at the left edge. One second takes the chaser from x = 20 to 80.
        const QImage picture(folder.qtPath("a.png"));
        double sum = 0;
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < 500; ++x) {
                // Its body, or the pale nose on it.
                if (const QRgb colour = picture.pixel(x, y);
                    qBlue(colour) == 255 && qRed(colour) == qGreen(colour) && qRed(colour) <= 215) {
                    sum += x + 0.5;
                    ++count;
                }
            }
        }
        VERIFY_NEAR(sum / count, ui::Camera::fitting({400, 400}, {500, 400}).toPane(Point{80, 180}).x(), 0.4);
    }

    void theProgramRefusesBadInput() {
        const std::pair<QStringList, const char*> cases[] = {
            {{"--frames", "many"}, "--frames"},
            {{"--frames", "1", "--size", "9"}, "WxH"},
            {{"missing.chase", "--frames", "1"}, "missing.chase"},
            {{"--fast"}, "fast"}};
        for (const auto& [arguments, cause] : cases) {
            const ProgramResult result = runWindow(arguments);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.errors.toStdString(), cause);
        }
    }
};

CHASELAB_SUITE(WindowFilesTest)

} // namespace chaselab::internal::test

#include "window_files_test.moc"
