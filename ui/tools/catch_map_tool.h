#pragma once

#include "ui/analysis/catch_map_panel.h"
#include "ui/canvas/canvas_tool.h"
#include "ui/canvas/key_steering.h"

namespace chaselab::internal::ui {

/// Plays the chase that a cell of the catch map stands for.
class CatchMapTool : public CanvasTool {
public:
    explicit CatchMapTool(CatchMapPanel& panel) : panel_(panel) {}

    QString hint() const override {
        return QObject::tr(
            "Click the map, or use Enter and the arrow keys, to play a chase. M moves the target.");
    }
    QCursor cursor() const override { return Qt::PointingHandCursor; }

    bool press(const Pointer& pointer) override {
        const bool taken = pointer.isPlainLeft();
        if (taken) {
            panel_.playFrom(pointer.world);
        }
        return taken;
    }

    bool keyPress(const QKeyEvent& event) override {
        const Point steps = KeySteering::directionOf(event.key());
        const bool taken =
            (steps != Point{} || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) &&
            !event.modifiers().testFlag(Qt::ControlModifier);
        if (taken) {
            panel_.playNearby(steps);
        }
        return taken;
    }

private:
    CatchMapPanel& panel_;
};

} // namespace chaselab::internal::ui
