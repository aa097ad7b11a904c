#include "tests/support/files.h"
#include "tests/ui/test_window.h"
#include "ui/canvas/marks.h"
#include "ui/panels/chaser_card.h"

#include <QLabel>
#include <QSignalSpy>
#include <QWindow>

#include <rapidcheck.h>

namespace chaselab::internal::test {

class CanvasTest : public QObject {
    Q_OBJECT

    static double missBy(TestWindow& app, Point expected) {
        return length(toPoint(app.frame().arenas[0].target) - expected) * app.bench.canvas.camera().zoom;
    }

private slots:
    void aTagGivesWayToAnEarlierOne() {
        const auto picture = [](const QList<QPointF>& corners) {
            QImage image(200, 100, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            QRegion taken;
            for (const QPointF corner : corners) {
                ui::paintTag(painter, corner, "wait", {}, &taken);
            }
            painter.end();
            return image;
        };
        QVERIFY(picture({{10, 10}, {20, 15}}) == picture({{10, 10}}));
        QVERIFY(picture({{10, 10}, {20, 60}}) != picture({{10, 10}}));
    }

    void paintsChasersOverTheTargetOnBlack() {
        TestWindow app;
        QCOMPARE(app.window.devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        app.bench.document.replace(stillChasers({{195, 180}}));
        QCOMPARE(app.colourAt({170, 180}), QColor(Qt::red));
        QCOMPARE(app.colourAt({192, 180}), QColor(Qt::blue));
        QCOMPARE(app.colourAt({208, 180}), QColor(Qt::black));
        QVERIFY(app.bench.canvas.rect().contains(QRect(app.at({0, 0}), app.at({400, 400}))));
    }

    void clicksLandAtAnyZoomAndAreNoEdit() {
        TestWindow app;
        app.click({300, 100});
        QVERIFY(missBy(app, {300, 100}) < 1);
        const QPoint anchor = app.at({250, 150});
        const double zoom = app.bench.canvas.camera().zoom;
        app.wheel(&app.bench.canvas, anchor, 8);
        QVERIFY(app.bench.canvas.camera().zoom > 4 * zoom);
        QVERIFY((app.at({250, 150}) - anchor).manhattanLength() <= 4);
        app.drag(anchor, anchor + QPoint(-60, 40), Qt::MiddleButton);
        QVERIFY((app.at({250, 150}) - anchor - QPoint(-60, 40)).manhattanLength() <= 4);
        app.click({260, 160});
        QVERIFY(missBy(app, {260, 160}) < 1);
        app.action("fit")->trigger();
        QCOMPARE(app.bench.canvas.camera().zoom, zoom);
        QVERIFY(!app.bench.document.isModified());
    }

    void aCrowdIsPaintedWhereItIs() {
        TestWindow app;
        Scenario scenario = stillChasers({{60, 300}});
        scenario.groups[0].count = 20'000;
        app.bench.document.replace(scenario);
        QVERIFY(app.frame().groups[0].rasterised);
        VERIFY_NEAR(app.frame().viewport.width, app.bench.canvas.width() * app.window.devicePixelRatioF(), 1);
        QCOMPARE(app.colourAt({68, 300}), QColor(Qt::blue));
        QCOMPARE(app.colourAt({73, 300}), QColor(Qt::black));

        // Before the runner's next picture arrives, the old one follows the camera.
        app.bench.canvas.zoomBy(0.5);
        const QImage stale = app.bench.canvas.grab().toImage();
        QCOMPARE(
            stale.pixelColor((app.bench.canvas.toWidget({60, 300}) * stale.devicePixelRatio()).toPoint()),
            QColor(Qt::blue));
    }

    void allHoldsAtTwiceThePixelRatio() {
        qputenv("QT_SCALE_FACTOR", "2");
        const ProgramResult result =
            runProgram(QCoreApplication::applicationFilePath(),
                       {"canvas_test", "paintsChasersOverTheTargetOnBlack", "clicksLandAtAnyZoomAndAreNoEdit",
                        "aCrowdIsPaintedWhereItIs"});
        qunsetenv("QT_SCALE_FACTOR");
        QVERIFY2(result.status == 0, result.output);
    }

    void aTinyChaserStaysVisible() {
        TestWindow app;
        Scenario scenario = stillChasers({{50, 50}});
        scenario.groups[0].radius = 0.1;
        app.bench.document.replace(scenario);
        QVERIFY(app.colourAt({50, 50}).blue() > 60);
    }

    void aDragMovesTheTargetAndLetsGo() {
        TestWindow app;
        app.drag(app.at({100, 100}), app.at({300, 250}));
        app.step(3);
        QVERIFY(missBy(app, {300, 250}) < 1);
        app.click({50, 60});
        app.step(3);
        QVERIFY(missBy(app, {50, 60}) < 1);
    }

    void keysSteerUntilTheFocusLeaves() {
        TestWindow app;
        const double half = app.scenario().target.motion.speed / 2;
        QTest::keyPress(app.window.windowHandle(), Qt::Key_D);
        VERIFY_NEAR(app.step(30).arenas[0].target.x, 180 + half, 0.01);
        QTest::keyRelease(app.window.windowHandle(), Qt::Key_D);
        QTest::keyPress(app.window.windowHandle(), Qt::Key_Up);
        app.step(30);
        QVERIFY(missBy(app, {180 + half, 180 - half}) < 0.1);
        app.bench.canvas.clearFocus();
        app.step(30);
        QVERIFY(missBy(app, {180 + half, 180 - half}) < 0.1);
    }

    void selectingLeavesTheTargetAlone() {
        TestWindow app;
        app.bench.document.replace(stillChasers({{50, 50}, {180, 330}}));
        const auto* card = app.window.findChild<ui::ChaserCard*>();
        app.click({180, 330}, Qt::RightButton);
        QCOMPARE(app.frame().selected.value().id.index, 1U);
        QVERIFY(card->isVisible());
        QVERIFY(std::ranges::any_of(card->findChildren<QLabel*>(),
                                    [](QLabel* label) { return label->text().contains("150.0 px"); }));
        app.click({50, 50}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(app.frame().selected.value().id.index, 0U);
        QTest::keyClick(app.window.windowHandle(), Qt::Key_N);
        QCOMPARE(app.frame().selected.value().id.index, 1U);
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Escape);
        QVERIFY(!app.frame().selected && !card->isVisible());
        app.action("selectTool")->trigger();
        app.click({50, 50});
        QCOMPARE(app.frame().selected.value().id.index, 0U);
        QCOMPARE(missBy(app, {180, 180}), 0.0);
    }

    void playsOnItsTimerAndRestsWhenPaused() {
        TestWindow app;
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Space);
        QTRY_VERIFY(app.bench.playback.frame().tick > 3);
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Space);
        const std::int64_t tick = app.frame().tick;
        const std::uint64_t commands = app.bench.playback.runner().commandsSent();
        QSignalSpy frames(&app.bench.playback, &ui::Playback::frameChanged);
        QTest::qWait(100);
        QCOMPARE(frames.count(), 0);
        QCOMPARE(app.bench.playback.runner().commandsSent(), commands);
        app.action("step")->trigger();
        QTRY_COMPARE(app.bench.playback.frame().tick, tick + 1);
        app.action("restart")->trigger();
        QCOMPARE(app.frame().tick, 0);
    }

    void panesFitTheCanvasWithoutOverlap() {
        QVERIFY(rc::check([] {
            const QSize size(*rc::gen::inRange(200, 2000), *rc::gen::inRange(200, 2000));
            const auto count = *rc::gen::inRange<std::size_t>(1, 65);
            const auto panes = ui::layOutPanes(size, count, {400, double(*rc::gen::inRange(50, 2000))});
            RC_ASSERT(panes.size() == count);
            QRegion covered;
            for (const QRect& pane : panes) {
                RC_ASSERT(QRect({}, size).contains(pane) && !covered.intersects(pane));
                covered += pane;
            }
        }));
    }
};

CHASELAB_SUITE(CanvasTest)

} // namespace chaselab::internal::test

#include "canvas_test.moc"
