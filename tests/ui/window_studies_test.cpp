#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/ui/rule_window.h"
#include "ui/analysis/heat_chart.h"
#include "ui/analysis/study_dialog.h"
#include "ui/analysis/variable_row.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTableWidget>

namespace chaselab::internal::test {

class WindowStudiesTest : public QObject {
    Q_OBJECT

    static void enter(const QWidget* within, const QString& name, const QString& text) {
        auto* box = within->findChild<QAbstractSpinBox*>(name);
        box->selectAll();
        QTest::keyClicks(box, text);
    }
    static void pick(QComboBox* box, int index) {
        QVERIFY(index >= 0);
        while (box->currentIndex() != index) {
            QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        }
    }
    static void vary(const ui::VariableRow* row, const QString& path) {
        pick(row->findChild<QComboBox*>(), row->findChild<QComboBox*>()->findData(path));
    }
    static ui::StudyDialog* open(AnalysisWindow& app, const QString& name) {
        app.action(name)->trigger();
        return app.shown<ui::StudyDialog>();
    }
    static void run(AnalysisWindow& app) {
        app.press("run");
        QTRY_VERIFY(!app.shown<ui::StudyDialog>()->isBusy());
    }

private slots:
    void aSweepDrawsACurveThenAHeatMap() {
        AnalysisWindow app("02-pursuit-curve");
        app.bench.document.replace(duel("line-of-sight", 100, {0, 0}, {301, 0}));
        const ui::StudyDialog* dialog = open(app, "sweep");
        const QList<ui::VariableRow*> rows = dialog->findChildren<ui::VariableRow*>();
        enter(rows[0], "from", "25");
        enter(rows[0], "steps", "8");
        run(app);
        auto* curves = app.shown<ui::CurveChart>();
        AnalysisWindow::hover(curves, curves->toPixel({150, 1}));
        QCOMPARE(curves->readOut(), QStringList({"Speed: 150 px/s", "blue: 2 s"}));
        AnalysisWindow::hover(curves, curves->toPixel({25, 1}));
        QCOMPARE(curves->readOut().value(1), "blue: no catch");

        vary(rows[1], "target.radius");
        enter(rows[1], "from", "0.5");
        enter(rows[1], "to", "100.5");
        enter(rows[1], "steps", "2");
        run(app);
        auto* heat = app.shown<ui::HeatChart>();
        AnalysisWindow::hover(heat, heat->toPixel({50, 100}));
        QCOMPARE(heat->readOut(),
                 QStringList({"Speed: 50 px/s", "Radius of the target: 100.5 px", "Median catch: 4 s"}));
        const ScratchFolder folder;
        app.saveFrom(dialog, "saveCsv", folder.qtPath("sweep.csv"));
        QCOMPARE(std::ranges::count(folder.read("sweep.csv"), '\n'), 17);

        vary(rows[1], "groups.0.speed");
        run(app);
        VERIFY_CONTAINS(app.textOf("studyError").toStdString(), "varied twice");
    }

    void closingStopsASweepAndAnEditDropsItsResult() {
        AnalysisWindow app("02-pursuit-curve");
        ui::StudyDialog* dialog = open(app, "sweep");
        enter(dialog, "to", "170");
        run(app);
        QVERIFY(!app.shown<ui::CurveChart>()->isEmpty());
        QTest::keyClick(dialog, Qt::Key_Escape);
        app.bench.document.setValue("groups.0.radius", 9.0);
        open(app, "sweep");
        QVERIFY(app.shown<ui::CurveChart>()->isEmpty());
        QCOMPARE(app.shown<ui::VariableRow>()->variable()->to, 170.0);

        enter(dialog, "seconds", "3600");
        app.press("run");
        QVERIFY(dialog->isBusy());
        QTest::keyClick(dialog, Qt::Key_Escape);
        QVERIFY(!dialog->isBusy());
    }

    void tuningAppliesAsOneStep() {
        AnalysisWindow app("02-pursuit-curve");
        const Scenario before = app.scenario();
        const ui::StudyDialog* dialog = open(app, "tune");
        app.press("addVariable");
        vary(dialog->findChildren<ui::VariableRow*>().at(1), "groups.0.radius");
        app.press("addGoal");
        dialog->findChildren<QAbstractButton*>("removeRow").last()->click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        enter(dialog, "goalValue", "3");
        run(app);
        QCOMPARE(app.textOf("verdict"), "These values meet the goals");
        app.press("apply");
        QVERIFY(!dialog->isVisible() && app.bench.playback.isPlaying());
        VERIFY_NEAR(catchTime(app.scenario(), 10), 3, 0.03);
        app.action("undo")->trigger();
        QVERIFY(app.scenario() == before);
    }

    void aShotIsTunedAsItOpensAndAChangedQuestionDropsTheAnswer() {
        AnalysisWindow app("11-a-shot-you-can-dodge");
        const ui::StudyDialog* dialog = open(app, "tune");
        run(app);
        QCOMPARE(app.textOf("verdict"), "These values meet the goals");
        QVERIFY(app.textOf("details").startsWith("Turn rate: "));
        VERIFY_CONTAINS(app.textOf("details").toStdString(), "Share caught about 70%: met");
        vary(dialog->findChild<ui::VariableRow*>(), "groups.0.speed");
        QCOMPARE(app.textOf("verdict"), "");
        QVERIFY(!dialog->findChild<QAbstractButton*>("apply")->isEnabled());
    }

    void aParamOfAUsersRuleIsSweptTunedAndRaced() {
        RuleWindow app("param pace = 60 in 10..200 px/s\nreturn go_to(target.position, pace)");
        const ui::StudyDialog* dialog = open(app, "sweep");
        vary(dialog->findChild<ui::VariableRow*>(), "groups.0.params.pace");
        run(app);
        auto* curves = app.shown<ui::CurveChart>();
        AnalysisWindow::hover(curves, curves->toPixel({120, 1}));
        QCOMPARE(curves->readOut(), QStringList({"Pace: 120 px/s", "blue: 2.5 s"}));
        app.shown<ui::StudyDialog>()->close();

        dialog = open(app, "tune");
        vary(dialog->findChild<ui::VariableRow*>(), "groups.0.params.pace");
        enter(dialog, "goalValue", "3");
        run(app);
        app.press("apply");
        VERIFY_NEAR(std::get<double>(app.scenario().groups[0].params.at("pace")), 100, 1);

        app.action("race")->trigger();
        app.shown<QDialog>()->accept();
        QVERIFY(app.scenario().groups.size() > 1);
        QCOMPARE(app.scenario().groups.back().behaviour, "mine");
        VERIFY_NEAR(std::get<double>(app.scenario().groups.back().params.at("pace")), 100, 1);
    }

    void nextSeedPlaysAnotherAttempt() {
        AnalysisWindow app("11-a-shot-you-can-dodge");
        const Vec2 start = app.frame().groups[0].sample[0].position;
        app.step(50);
        app.action("nextSeed")->trigger();
        app.bench.playback.setPlaying(false);
        QCOMPARE(app.scenario().seed, 2U);
        QCOMPARE(app.frame().tick, 0);
        QVERIFY(app.frame().groups[0].sample[0].position != start);
    }

    void anImpossibleGoalShowsTheNearest() {
        AnalysisWindow app("02-pursuit-curve");
        enter(open(app, "tune"), "goalValue", "0.5");
        run(app);
        QVERIFY(app.textOf("verdict").startsWith("No values"));
        VERIFY_CONTAINS(app.textOf("details").toStdString(), "Speed: 200 px/s (now 100 px/s)");
        VERIFY_CONTAINS(app.textOf("details").toStdString(), "about 0.5 s: not met");
    }

    void theTickRateCheckRunsAsItOpens() {
        AnalysisWindow app("02-pursuit-curve");
        open(app, "tickRateCheck");
        QTRY_COMPARE(app.textOf("verdict"), "The outcome holds at every rate");
        QVERIFY(app.shown<QTableWidget>()->item(0, 3)->text().startsWith("100% caught\nmedian 4."));
    }

    void everyInputHasAName() {
        for (const char* name : {"sweep", "tune", "tickRateCheck"}) {
            AnalysisWindow app("03-leading-a-target");
            const ui::StudyDialog* dialog = open(app, name);
            QVERIFY(dialog->width() <= 1280 && dialog->height() <= 690);
            for (const QWidget* widget : dialog->findChildren<QWidget*>()) {
                if (widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox")) {
                    QVERIFY2(!widget->accessibleName().isEmpty(), qPrintable(widget->objectName()));
                }
            }
        }
    }
};

CHASELAB_SUITE(WindowStudiesTest)

} // namespace chaselab::internal::test

#include "window_studies_test.moc"
