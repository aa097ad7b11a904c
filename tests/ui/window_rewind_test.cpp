#include "tests/support/files.h"
#include "tests/ui/analysis_window.h"
#include "ui/analysis/curve_chart.h"
#include "ui/analysis/plots_panel.h"
#include "ui/analysis/timeline_slider.h"

#include <QComboBox>

namespace chaselab::internal::test {

class WindowRewindTest : public QObject {
    Q_OBJECT

    static void scrubTo(AnalysisWindow& app, std::int64_t tick) {
        auto* slider = app.shown<ui::TimelineSlider>();
        QTest::mouseClick(slider, Qt::LeftButton, {}, QPointF(slider->xOf(tick), 17).toPoint());
        app.frame();
    }

private slots:
    void scrubbingAndSteppingBackReturnToTheSamePlaces() {
        AnalysisWindow app("02-pursuit-curve");
        QVERIFY(app.shown<ui::TimelineSlider>() == nullptr);
        const Vec2 early = app.step(120).groups[0].sample[0].position;
        const std::uint64_t revision = app.step(180).timeline.revision;
        app.shortcut(Qt::Key_Comma);
        QCOMPARE(app.frame().tick, 299);

        scrubTo(app, 60);
        QCOMPARE(app.frame().tick, 60);
        auto* slider = app.shown<ui::TimelineSlider>();
        for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Left}) {
            QTest::keyClick(slider, key);
        }
        QCOMPARE(app.frame().tick, 120);
        QVERIFY(app.frame().groups[0].sample[0].position == early);
        QCOMPARE(app.textOf("timelineReading"), "2.00 s");

        // Looking is not editing.
        for (const char* view : {"plots", "explain", "catchMap"}) {
            app.action(view)->trigger();
        }
        QCOMPARE(app.frame().timeline.endTick, 300);
        QCOMPARE(app.frame().timeline.revision, revision);
    }

    void aCatchIsMarkedWhereItHappened() {
        AnalysisWindow app("02-pursuit-curve");
        app.shortcut(Qt::Key_T, Qt::ControlModifier);
        const double caught = app.step(360).groups[0].score.firstCatch.value();
        auto* slider = app.shown<ui::TimelineSlider>();
        const QImage picture = slider->grab().toImage();
        const auto colourAt = [&](double time) {
            return picture.pixel(qRound(slider->xOf(std::llround(std::ceil(time * 60)))), 8);
        };
        QVERIFY(colourAt(caught) != colourAt(3));
        QCOMPARE(colourAt(2), colourAt(3));
    }

    void aChangeInThePastLeavesAGhostAndAHint() {
        AnalysisWindow app("02-pursuit-curve");
        app.shortcut(Qt::Key_T, Qt::ControlModifier);
        const Point oldPlace = toPoint(app.step(180).groups[0].sample[0].position);
        scrubTo(app, 60);
        app.type("groups.0.speed", "20");
        QCOMPARE(app.frame().timeline.endTick, 60);
        app.step(120);
        const QColor withGhost = app.colourAt(oldPlace);
        app.action("oldRun")->trigger();
        QVERIFY(app.colourAt(oldPlace).lightness() < withGhost.lightness());

        scrubTo(app, 30);
        QVERIFY(app.frame().timeline.olderSettings);
        app.shortcut(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(app.bench.playback.isPlaying());
        app.bench.playback.setPlaying(false);
        scrubTo(app, 30);
        QVERIFY(!app.frame().timeline.olderSettings);
        VERIFY_NEAR(length(app.frame().groups[0].sample[0].velocity), 20, 0.01);
    }

    void plotsReadOutSeekAndSave() {
        AnalysisWindow app("02-pursuit-curve");
        app.shortcut(Qt::Key_P, Qt::ControlModifier);
        auto* chart = app.shown<ui::CurveChart>();
        QVERIFY(chart->isEmpty());
        app.step(240);
        QTest::keyClick(app.shown<QComboBox>("plotFigure"), Qt::Key_Down);
        AnalysisWindow::hover(chart, chart->toPixel({2, 50}));
        QCOMPARE(chart->readOut(), QStringList({"Time: 2 s", "line-of-sight: 100 px/s"}));

        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->toPixel({1.5, 50}).toPoint());
        QCOMPARE(app.frame().tick, 90);
        QCOMPARE(chart->moment().value(), 1.5);
        QCOMPARE(app.shown<ui::TimelineSlider>()->value(), 90);

        const ScratchFolder folder;
        const auto* panel = app.shown<ui::PlotsPanel>();
        app.saveFrom(panel, "saveCsv", folder.qtPath("plot"));
        QCOMPARE(std::ranges::count(folder.read("plot.csv"), '\n'), 241);
        app.saveFrom(panel, "savePng", folder.qtPath("plot"));
        QCOMPARE(QImage(folder.qtPath("plot.png")).size(), chart->size() * 2);
    }

    void plotsFollowTheSelectedChaser() {
        AnalysisWindow app("04-orbiting-shot");
        app.shortcut(Qt::Key_P, Qt::ControlModifier);
        app.step(120);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down}) {
            QTest::keyClick(app.shown<QComboBox>("plotFigure"), key);
        }
        QTest::keyClick(app.shown<QComboBox>("plotSubject"), Qt::Key_Down);
        auto* chart = app.shown<ui::CurveChart>();
        QVERIFY(chart->isEmpty());
        app.shortcut(Qt::Key_N);
        QCOMPARE(chart->curves().at(0).name, "shot #0");
        VERIFY_NEAR(chart->curves()[0].samples.at(60).y->value, 57.3, 0.1);
    }

    void ticksAreRoundAndStayOnTheAxis() {
        QCOMPARE(ui::roundTicks(0, 10, 6), (std::vector<double>{0, 2, 4, 6, 8, 10}));
        QCOMPARE(ui::roundTicks(-130, 75, 5), (std::vector<double>{-100, -50, 0, 50}));
    }
};

CHASELAB_SUITE(WindowRewindTest)

} // namespace chaselab::internal::test

#include "window_rewind_test.moc"
