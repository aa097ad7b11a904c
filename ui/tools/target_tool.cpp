#include "ui/tools/target_tool.h"

#include "ui/document/playback.h"
#include "world/kinds.h"

namespace chaselab::internal::ui {

QString TargetTool::hint() const {
    return QObject::tr(
        "Click, drag or use the arrow keys to move the target. Right-click a chaser to inspect it.");
}

bool TargetTool::press(const Pointer& pointer) {
    if (!pointer.isPlainLeft()) {
        return false;
    }
    const Frame& frame = playback_.frame();
    const World& world = frame.scenario->world;
    const std::optional<std::size_t> door = doorNumber(world, doorAt(world, pointer.world));
    isOnDoor_ = door && *door < frame.doorsOpen.size();
    if (door && isOnDoor_) {
        playback_.runner().apply(SetDoor{*door, !frame.doorsOpen[*door]});
        return true;
    }
    playback_.runner().apply(PlaceTarget{pointer.world, playback_.player()});
    return true;
}

void TargetTool::drag(const Pointer& pointer) {
    if (isOnDoor_) {
        return;
    }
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
