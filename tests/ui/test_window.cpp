#include "tests/ui/test_window.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QWindow>

namespace chaselab::internal::test {

TestWindow::TestWindow() {
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, patience));
    frame();
}

const Frame& TestWindow::frame() {
    // Twice, because a frame can change the layout and the camera, and those the next frame.
    for (int round = 0; round < 2; ++round) {
        bench.playback.settle();
        QCoreApplication::processEvents();
    }
    bench.playback.settle();
    return bench.playback.frame();
}

const Frame& TestWindow::step(int ticks) {
    bench.playback.runner().step(ticks);
    return frame();
}

void TestWindow::type(const QString& path, const QString& text) {
    auto* box = control<QDoubleSpinBox>(path);
    QVERIFY(box != nullptr);
    box->setFocus();
    box->selectAll();
    QTest::keyClicks(box, text);
    QTest::keyClick(box, Qt::Key_Return);
}

void TestWindow::choose(const QString& path, const QString& id) {
    auto* box = control<QComboBox>(path);
    QVERIFY(box != nullptr && box->findData(id) >= 0);
    box->setFocus();
    const int row = box->findData(id);
    for (int move = 0; move < box->count() && box->currentIndex() != row; ++move) {
        QTest::keyClick(box, box->currentIndex() < row ? Qt::Key_Down : Qt::Key_Up);
    }
}

QPoint TestWindow::at(Point world, std::size_t arena) {
    frame();
    return bench.canvas.toWidget(world, arena).toPoint();
}

void TestWindow::click(Point world, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    // Through the window system's side of Qt, where the device pixel ratio applies.
    QTest::mouseClick(window.windowHandle(), button, modifiers, bench.canvas.mapTo(&window, at(world)));
}

void TestWindow::drag(QPoint from, QPoint to, Qt::MouseButton button) {
    constexpr int moves = 4;
    const QPoint origin = bench.canvas.mapTo(&window, QPoint());
    QTest::mousePress(window.windowHandle(), button, {}, origin + from);
    for (int move = 1; move <= moves; ++move) {
        QTest::mouseMove(window.windowHandle(), origin + from + (to - from) * move / moves);
    }
    QTest::mouseRelease(window.windowHandle(), button, {}, origin + to);
}

void TestWindow::wheel(QWidget* widget, QPoint position, int notches) {
    QWheelEvent event(position, widget->mapToGlobal(position), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

QColor TestWindow::colourAt(Point world, std::size_t arena) {
    const QPoint place = at(world, arena);
    const QImage picture = bench.canvas.grab().toImage();
    return picture.pixelColor(place * picture.devicePixelRatio());
}

void TestWindow::answer(QMessageBox::StandardButton button) {
    QTimer::singleShot(0, &window, [button] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(box != nullptr);
        box->button(button)->click();
    });
}

QString TestWindow::takeMessage() {
    const std::unique_ptr<QMessageBox> box(window.findChild<QMessageBox*>());
    return box ? box->text() : QString();
}

Scenario stillChasers(std::vector<Point> positions) {
    Scenario scenario;
    scenario.groups[0].speed = 0;
    scenario.groups[0].count = static_cast<int>(positions.size());
    scenario.groups[0].start.positions = std::move(positions);
    return scenario;
}

} // namespace chaselab::internal::test
