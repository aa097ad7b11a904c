// The canvas's mouse and keyboard.
#include "ui/canvas/canvas.h"

#include "params/limits.h"
#include "ui/common/convert.h"
#include "ui/document/playback.h"

#include <QApplication>

namespace chaselab::internal::ui {

void Canvas::setTool(CanvasTool* tool) {
    endDrag();
    tool_ = tool;
    setCursor(tool != nullptr ? tool->cursor() : QCursor());
    update();
    emit toolChanged();
}

void Canvas::selectAt(const Pointer& pointer) {
    constexpr double reachOnScreen = 12;
    playback_.runner().selectAt(pointer.world, reachOnScreen / pointer.zoom, pointer.arena);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        return;
    }
    const Pointer pointer = pointerAt(*event, arenaAt(event->position()), event->button());
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && event->modifiers().testFlag(Qt::ControlModifier))) {
        drag_ = Drag{Drag::Kind::Pan, pointer, event->position()};
    } else if (tool_ != nullptr && tool_->press(pointer)) {
        drag_ = Drag{Drag::Kind::Tool, pointer, event->position()};
        update();
    } else if (left || event->button() == Qt::RightButton) {
        drag_ = Drag{Drag::Kind::Click, pointer, event->position()};
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        return;
    }
    const QPointF moved = event->position() - drag_->position;
    if (drag_->kind == Drag::Kind::Tool) {
        drag_->pointer = pointerAt(*event, drag_->pointer.arena, drag_->pointer.button);
        tool_->drag(drag_->pointer);
        update();
    } else if (drag_->kind == Drag::Kind::Pan ||
               moved.manhattanLength() >= QApplication::startDragDistance()) {
        drag_->kind = Drag::Kind::Pan;
        drag_->position = event->position();
        setCursor(Qt::ClosedHandCursor);
        panBy(moved);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == drag_->pointer.button) {
        if (drag_->kind == Drag::Kind::Click) {
            selectAt(drag_->pointer);
        }
        endDrag();
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double unitsPerNotch = 120;
    if (event->angleDelta().y() != 0) {
        camera_.zoomAbout(event->position() - panes_[arenaAt(event->position())].topLeft(),
                          std::pow(1.2, event->angleDelta().y() / unitsPerNotch));
        cameraMoved();
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const Point direction = KeySteering::directionOf(event->key());
    if (tool_ != nullptr && tool_->keyPress(*event)) {
        update();
    } else if (direction == Point{}) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(toQt(direction * -40));
    } else if (steering_.press(event->key())) {
        steer();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && tool_ != nullptr) {
        tool_->keyRelease(event->key());
    }
    if (!event->isAutoRepeat() && steering_.release(event->key())) {
        steer();
    }
}

/// The releases will go to another widget, so let go now.
void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    if (tool_ != nullptr) {
        tool_->keyRelease(Qt::Key_unknown);
    }
    endDrag();
    if (steering_.releaseAll()) {
        steer();
    }
}

std::size_t Canvas::arenaAt(QPointF position) const {
    const auto nearest =
        std::min_element(panes_.begin(), panes_.end(), [position](const QRectF& a, const QRectF& b) {
            return (a.center() - position).manhattanLength() < (b.center() - position).manhattanLength();
        });
    return static_cast<std::size_t>(nearest - panes_.begin());
}

std::optional<Point> Canvas::pointerInWorld() const {
    const QPoint position = mapFromGlobal(QCursor::pos());
    if (!rect().contains(position)) {
        return std::nullopt;
    }
    return limits::nearestAllowed(camera_.toWorld(position - panes_[arenaAt(position)].topLeft()));
}

Pointer Canvas::pointerAt(const QMouseEvent& event, std::size_t arena, Qt::MouseButton button) const {
    arena = std::min(arena, panes_.size() - 1);
    const Point world = camera_.toWorld(event.position() - panes_[arena].topLeft());
    return {limits::nearestAllowed(world), camera_.zoom, arena, button, event.modifiers()};
}

void Canvas::endDrag() {
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (!ended) {
        return;
    }
    if (ended->kind == Drag::Kind::Tool) {
        tool_->release(ended->pointer);
    }
    setCursor(tool_ != nullptr ? tool_->cursor() : QCursor());
    update();
}

void Canvas::steer() {
    playback_.runner().apply(SteerTarget{steering_.direction(), playback_.player()});
}

} // namespace chaselab::internal::ui
