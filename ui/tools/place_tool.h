#pragma once

#include "ui/canvas/canvas_tool.h"

namespace chaselab::internal::ui {

/// Hands over each place that is clicked.
class PlaceTool : public CanvasTool {
public:
    PlaceTool(QString hint, std::function<void(Point)> take)
        : hint_(std::move(hint)), take_(std::move(take)) {}

    QString hint() const override { return hint_; }

    bool press(const Pointer& pointer) override {
        const bool taken = pointer.isPlainLeft();
        if (taken) {
            take_({std::round(pointer.world.x), std::round(pointer.world.y)});
        }
        return taken;
    }

private:
    QString hint_;
    std::function<void(Point)> take_;
};

} // namespace chaselab::internal::ui
