#pragma once

#include "ui/canvas/canvas_tool.h"

namespace chaselab::internal::ui {

class Playback;

/// A click puts the target there and a drag leads it, but a click on a door opens or shuts that. None edits
/// the document.
class TargetTool : public CanvasTool {
public:
    explicit TargetTool(Playback& playback) : playback_(playback) {}

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    Playback& playback_;
    bool leading_ = false;
    bool isOnDoor_ = false;
};

} // namespace chaselab::internal::ui
