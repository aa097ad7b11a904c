#pragma once

#include "ui/canvas/canvas_tool.h"

namespace chaselab::internal::ui {

class Canvas;
class Playback;

/// A click, or the Z key, makes the player attack toward the pointer for as long as it is held.
class AttackTool : public CanvasTool {
public:
    AttackTool(Playback& playback, const Canvas& canvas) : playback_(playback), canvas_(canvas) {}

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hold(pointer.world); }
    void release(const Pointer& /*pointer*/) override { letGo(); }
    bool keyPress(const QKeyEvent& event) override;
    void keyRelease(int key) override;

private:
    /// With no place, each weapon aims by itself.
    void hold(std::optional<Point> at);
    void letGo();

    Playback& playback_;
    const Canvas& canvas_;
    bool isHeld_ = false;
};

} // namespace chaselab::internal::ui
