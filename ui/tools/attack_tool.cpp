#include "ui/tools/attack_tool.h"

#include "ui/canvas/canvas.h"
#include "ui/document/playback.h"

namespace chaselab::internal::ui {

QString AttackTool::hint() const {
    return QObject::tr("Move with the arrow keys or WASD. Click, or press Z, to attack toward the pointer.");
}

bool AttackTool::press(const Pointer& pointer) {
    if (pointer.isPlainLeft()) {
        hold(pointer.world);
    }
    return pointer.isPlainLeft();
}

bool AttackTool::keyPress(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Z) {
        hold(canvas_.pointerInWorld());
    }
    return event.key() == Qt::Key_Z;
}

void AttackTool::keyRelease(int key) {
    if (key == Qt::Key_Z || key == Qt::Key_unknown) {
        letGo();
    }
}

void AttackTool::hold(std::optional<Point> at) {
    isHeld_ = true;
    playback_.runner().apply(Attack{.button = Attack::Hold, .at = at, .body = playback_.player()});
}

void AttackTool::letGo() {
    if (std::exchange(isHeld_, false)) {
        playback_.runner().apply(Attack{.button = Attack::Release, .body = playback_.player()});
    }
}

} // namespace chaselab::internal::ui
