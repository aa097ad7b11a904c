#pragma once

#include "tests/support/suite.h"
#include "ui/main_window.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace chaselab::internal::test {

/// The real window, shown and paused, with ways to work it as a user would.
class TestWindow {
public:
    TestWindow();

    ui::MainWindow window;
    ui::Workbench& bench = window.workbench();

    const Scenario& scenario() const { return bench.document.scenario(); }
    /// Once everything asked for so far has happened.
    const Frame& frame();
    const Frame& step(int ticks);

    QAction* action(const QString& name) const { return window.findChild<QAction*>(name); }
    /// A control of the parameter at `path`.
    template <class Control>
    Control* control(const QString& path) const {
        const auto* editor = window.findChild<QWidget*>(path);
        return editor != nullptr ? editor->findChild<Control*>() : nullptr;
    }
    void type(const QString& path, const QString& text);
    void choose(const QString& path, const QString& id);

    /// The pixel of the canvas nearest to a world point.
    QPoint at(Point world, std::size_t arena = 0);
    void click(Point world, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void wheel(QWidget* widget, QPoint position, int notches);
    QColor colourAt(Point world, std::size_t arena = 0);

    /// Presses `button` in the next question that the window asks.
    void answer(QMessageBox::StandardButton button);
    /// The text of the open message, which it closes.
    QString takeMessage();
};

/// One still chaser at each position, in the classic world.
Scenario stillChasers(std::vector<Point> positions);

} // namespace chaselab::internal::test
