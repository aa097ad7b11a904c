#include "ui/tools/target_tool.h"

#include "ui/document/playback.h"

namespace chaselab::internal::ui {

QString TargetTool::hint() const {
    return QObject::tr(
        "Click, drag or use the arrow keys to move the target. Right-click a chaser to inspect it.");
}

bool TargetTool::press(const Pointer& pointer) {
    if (!pointer.isPlainLeft()) {
        return false;
    }
    playback_.runner().apply(PlaceTarget{pointer.world, playback_.player()});
    return true;
}

void TargetTool::drag(const Pointer& pointer) {
    // A dragged target moves during ticks, and there are none while paused.
    if (!playback_.isPlaying()) {
        playback_.runner().apply(PlaceTarget{pointer.world, playback_.player()});
    }
    playback_.runner().apply(DragTarget{pointer.world, playback_.player()});
    leading_ = true;
}

void TargetTool::release(const Pointer& /*pointer*/) {
    if (std::exchange(leading_, false)) {
        playback_.runner().apply(DragTarget{{}, playback_.player()});
    }
}

} // namespace chaselab::internal::ui
