#pragma once

#include "ui/states/graph_painter.h"

#include <QWidget>

namespace chaselab::internal::ui {

class Playback;

/// The current group's states and transitions, live. While it has the focus, the shortcuts of its own
/// actions come before the window's.
class StateGraph : public QWidget {
    Q_OBJECT

public:
    StateGraph(StateEditor& editor, Playback& playback);

    const GraphShapes& shapes() const { return shapes_; }
    const GraphActivity& activity() const { return activity_; }

signals:
    /// By a double click, Enter or F2.
    void selectionOpened();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { measure(); }
    void showEvent(QShowEvent* /*event*/) override { measure(); }
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Drag {
        QPointF from;
        QPointF to;
        bool hasLeft = false; ///< The part that it began on.
    };

    void measure();
    void followFrame();
    void drop(QPointF place);
    QAction* actionFor(const QKeyEvent& key) const;
    QString describe(GraphPart part) const;

    StateEditor& editor_;
    Playback& playback_;
    GraphShapes shapes_;
    GraphActivity activity_;
    std::optional<std::size_t> hovered_;
    std::optional<Drag> drag_; ///< Of the selected part.
};

} // namespace chaselab::internal::ui
