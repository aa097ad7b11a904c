#pragma once

#include "ui/canvas/canvas_tool.h"

namespace chaselab::internal::ui {

/// Declines every press, which leaves the canvas's own gestures: a click selects and a drag pans.
class SelectTool : public CanvasTool {
public:
    QString hint() const override { return QObject::tr("Click a chaser to inspect it. Drag to pan."); }
    QCursor cursor() const override { return Qt::ArrowCursor; }
    bool press(const Pointer& /*pointer*/) override { return false; }
};

} // namespace chaselab::internal::ui
