#pragma once

#include "ui/canvas/layer.h"

#include <QCursor>
#include <QKeyEvent>

namespace chaselab::internal::ui {

struct Pointer {
    Point world;
    double zoom = 1; ///< Divide a distance on screen by this to get one in the world.
    std::size_t arena = 0;
    Qt::MouseButton button = Qt::NoButton; ///< The one that began the drag.
    Qt::KeyboardModifiers modifiers;

    /// What most tools act on. With Shift, a click is left to the canvas, to select.
    bool isPlainLeft() const { return button == Qt::LeftButton && !modifiers.testFlag(Qt::ShiftModifier); }
};

/// What the mouse does on the canvas. Input that a tool declines goes to the canvas's own gestures:
/// panning, selecting and steering.
class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    /// For the status bar.
    virtual QString hint() const = 0;
    virtual QCursor cursor() const { return Qt::CrossCursor; }

    /// True takes the drag: drag() and exactly one release() follow.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    virtual bool keyPress(const QKeyEvent& /*event*/) { return false; }
    /// Qt::Key_unknown stands for every key, as the canvas loses the focus.
    virtual void keyRelease(int /*key*/) {}

    /// Handles and previews, over every layer.
    virtual void paint(const Scene& /*scene*/) const {}
};

} // namespace chaselab::internal::ui
