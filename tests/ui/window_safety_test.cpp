#include "scenario/groups.h"
#include "tests/support/files.h"
#include "tests/ui/test_window.h"
#include "ui/common/convert.h"
#include "ui/common/screen_fitter.h"
#include "ui/common/typed_box.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/race_dialog.h"

#include <chaselab/scenario_file.h>

#include <QApplication>
#include <QScopeGuard>
#include <QScreen>
#include <QScrollArea>
#include <QStatusBar>

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

namespace chaselab::internal::test {

class WindowSafetyTest : public QObject {
    Q_OBJECT

    /// A window with a.chase open.
    struct Opened : TestWindow {
        Opened() {
            store(30);
            bench.files.open(folder.qtPath("a.chase"));
        }

        void store(int count) const {
            Scenario other = classicScenario();
            other.groups[0].count = count;
            saveScenario(other, folder.path("a.chase"));
        }
        int stored() const { return loadScenario(folder.path("a.chase")).groups[0].count; }
        int count() const { return scenario().groups[0].count; }

        /// Presses `button` in a question that comes unprompted. False if none does.
        static bool awaitQuestion(QMessageBox::StandardButton button) {
            bool asked = false;
            QTimer poll;
            QObject::connect(&poll, &QTimer::timeout, [&asked, button] {
                if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                    asked = true;
                    box->button(button)->click();
                }
            });
            poll.start(10);
            return QTest::qWaitFor([&asked] { return asked; }, patience);
        }

        ScratchFolder folder;
    };

    template <class Box>
    static double afterTyping(const char* locale, const QString& text) {
        Box box;
        box.setLocale(QLocale(locale));
        box.setKeyboardTracking(false);
        box.setRange(1, 3'000'000);
        box.setSuffix(" px");
        box.setValue(7);
        box.selectAll();
        QTest::keyClicks(&box, text);
        QTest::keyClick(&box, Qt::Key_Return);
        return box.value();
    }

private slots:
    void aFileChangedElsewhereIsReloadedEachTime() {
        Opened app;
        for (const int count : {5, 6}) {
            app.store(count); // By renaming.
            QTRY_COMPARE(app.count(), count);
        }
        app.folder.write("a.chase", formatScenario(classicScenario())); // In place.
        QTRY_COMPARE(app.count(), 30);
        QVERIFY(!app.window.isWindowModified());
    }

    void withEditsItAsksAndLosesNeitherVersion() {
        Opened app;
        app.type("groups.0.count", "7");
        app.store(5);
        QVERIFY(app.awaitQuestion(QMessageBox::No));
        QCOMPARE(app.count(), 7);
        app.store(6);
        QVERIFY(app.awaitQuestion(QMessageBox::Yes));
        QCOMPARE(app.count(), 6);
        QVERIFY(!app.window.isWindowModified());
        app.action("undo")->trigger();
        QCOMPARE(app.count(), 7);
    }

    void savingAsksBeforeReplacingAnotherProgramsChange() {
        Opened app;
        app.type("groups.0.count", "7");
        app.store(5);
        app.answer(QMessageBox::Cancel);
        QVERIFY(!app.bench.files.save());
        QCOMPARE(app.stored(), 5);
        app.answer(QMessageBox::Yes);
        QVERIFY(app.bench.files.save());
        QCOMPARE(app.stored(), 7);
        app.type("groups.0.count", "8");
        QVERIFY(app.bench.files.save()); // Its own save is no change.
    }

    void closingAsksWhenTheFileIsGoneOrSpoilt() {
        for (const bool gone : {true, false}) {
            Opened app;
            app.folder.write("a.chase", "<<<<<<< HEAD");
            if (gone) {
                std::filesystem::remove(app.folder.path("a.chase"));
            }
            app.answer(QMessageBox::Cancel);
            QVERIFY(!app.window.close());
            QCOMPARE(app.count(), 30);
        }
    }

    void aFileThatComesBackIsReloaded() {
        Opened app;
        std::filesystem::remove(app.folder.path("a.chase"));
        QTRY_VERIFY(app.window.isWindowModified());
        app.store(5);
        QTRY_COMPARE(app.count(), 5);
        QVERIFY(!app.window.isWindowModified());
    }

    void aTypedNumberIsReadRightlyOrRefused() {
        constexpr double refused = 7;
        for (const char* locale : {"en_US", "de_DE", "fr_FR"}) {
            const std::tuple<const char*, double, double> cases[] = {
                {"2.5", 2.5, refused},        {"2,5", 2.5, refused},        {"2,0", 2, 2},
                {"1,234.5", 1234.5, refused}, {"1.234,5", 1234.5, refused}, {"2,000,000", 2e6, 2e6},
                {"2 000", 2000, 2000},        {"1e3", 1000, 1000},          {"-5", 1, 1},
                {"50000000", 3e6, 3e6},       {"1.2.3", refused, refused},  {"2x5", refused, refused}};
            for (const auto& [text, decimal, whole] : cases) {
                QCOMPARE(afterTyping<ui::DecimalBox>(locale, text), decimal);
                QCOMPARE(afterTyping<ui::WholeBox>(locale, text), whole);
            }
        }
        QCOMPARE(afterTyping<ui::DecimalBox>("de_DE", "1,250"), 1.25);
        QCOMPARE(afterTyping<ui::DecimalBox>("de_DE", "1.250"), refused);
        QCOMPARE(afterTyping<ui::WholeBox>("de_DE", "1.250"), 1250);
        VERIFY_CONTAINS(ui::readTypedNumber("1,250", QLocale("en_US"), false).problem.toStdString(),
                        "1250 or 1.250");
    }

    void everyNumberBoxOfTheWindowIsOfThatKind() {
        TestWindow app;
        for (const char* name : {"sweep", "tune", "generateLevel", "exportClip"}) {
            app.action(name)->trigger();
        }
        for (QAbstractSpinBox* box : app.window.findChildren<QAbstractSpinBox*>()) {
            QVERIFY2(dynamic_cast<ui::WholeBox*>(box) != nullptr ||
                         dynamic_cast<ui::DecimalBox*>(box) != nullptr,
                     qPrintable(box->accessibleName()));
        }
    }

    void commandsWorkFromANumberBoxAndSeeWhatWasTyped() {
        TestWindow app;
        app.type("groups.0.speed", "2,5");
        QCOMPARE(app.scenario().groups[0].speed, 2.5);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "77");
        QTest::keyClick(app.window.windowHandle(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(app.window.findChild<ui::ExportDialog*>() != nullptr);
        QCOMPARE(app.scenario().groups[0].speed, 77);
    }

    void undoAndRedoOfARaceRestartTheClock() {
        TestWindow app;
        app.action("race")->trigger();
        app.window.findChild<ui::RaceDialog*>()->accept();
        app.bench.playback.setPlaying(false);
        const std::optional<double> median = app.step(400).groups[1].score.medianCatch;
        QVERIFY(median.has_value());
        app.action("undo")->trigger();
        QCOMPARE(app.step(50).tick, 50);
        app.action("redo")->trigger();
        QCOMPARE(app.step(400).groups[1].score.medianCatch, median);
    }

    void aLackOfMemoryStopsTheChaseAndKeepsTheDocument() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot work under a cap on memory.");
#endif
        TestWindow app;
        app.step(1);
        {
            // The sixth figure is the size of the data segment, in pages.
            std::ifstream sizes("/proc/self/statm");
            rlim_t pages = 0;
            for (int figure = 0; figure < 6; ++figure) {
                sizes >> pages;
            }
            rlimit usual{};
            ::getrlimit(RLIMIT_DATA, &usual);
            const auto restore = qScopeGuard([&usual] { ::setrlimit(RLIMIT_DATA, &usual); });
            const rlimit tight{pages * ::getpagesize() + (16U << 20U), usual.rlim_max};
            ::setrlimit(RLIMIT_DATA, &tight);
            app.bench.document.setValue("groups.0.count", 2e6);
            app.bench.playback.runner().wait();
        }
        app.frame();
        VERIFY_CONTAINS(app.takeMessage().toStdString(), "not enough memory");
        QCOMPARE(app.scenario().groups[0].count, 2'000'000);
        app.action("undo")->trigger();
        QCOMPARE(app.step(3).groups.at(0).score.count, 30U);

        QVERIFY(!app.bench.document.edit("Grow", [](Scenario& /*scenario*/) { throw std::bad_alloc(); }));
        VERIFY_CONTAINS(app.window.statusBar()->currentMessage().toStdString(), "not enough memory");
    }

    void aNameThatIsNotUtf8OpensAndSaves() {
        const ScratchFolder folder;
        const std::filesystem::path path =
            folder.write("caf\xe9 \xc3\xbc\xff.chase", formatScenario(classicScenario()));
        TestWindow app;
        QVERIFY(app.bench.files.open(ui::fromPath(path)));
        QVERIFY(app.window.windowTitle().contains(u'ü'));
        app.type("groups.0.count", "7");
        QVERIFY(app.bench.files.save());
        QCOMPARE(loadScenario(path).groups[0].count, 7);
        QVERIFY(ui::toPath(ui::FileController::recentFiles().value(0)) == path);

        const ProgramResult result =
            runProgram("/bin/sh",
                       {"-c", R"("$0" -style windows -platform offscreen caf* --frames 1)",
                        CHASELAB_BIN_DIR "/chaselab"},
                       folder.qtPath(""));
        std::filesystem::remove(path); // Qt could not.
        QVERIFY2(result.status == 0, result.errors);
    }

    void windowsFitTheScreen() {
        const ui::ScreenFitter fitter;
        TestWindow app;
        const QRect screen = app.window.screen()->availableGeometry();
        QVERIFY(screen.contains(app.window.geometry()));
        QDialog dialog(&app.window);
        auto* tall = new QWidget;
        tall->setMinimumSize(screen.size() * 2);
        (new QVBoxLayout(&dialog))->addWidget(tall);
        dialog.show();
        app.frame();
        QVERIFY(screen.contains(dialog.geometry()));
        QVERIFY(tall->isVisible() && dialog.findChild<QScrollArea*>()->isAncestorOf(tall));
    }
};

CHASELAB_SUITE(WindowSafetyTest)

} // namespace chaselab::internal::test

#include "window_safety_test.moc"
