#include "ui/tools/waypoint_tool.h"

#include "ui/canvas/key_steering.h"
#include "ui/document/scenario_document.h"

namespace chaselab::internal::ui {

namespace {

constexpr double waypointHandleRadius = 9; ///< On screen.

/// No finer than the pointer can aim, so that files hold tidy numbers.
Point tidyWaypoint(const Pointer& pointer) {
    const double perPixel = std::pow(10, std::max(0.0, std::floor(std::log10(pointer.zoom * 2))));
    return Point{std::round(pointer.world.x * perPixel), std::round(pointer.world.y * perPixel)} / perPixel;
}

double distanceToLeg(Point point, Point from, Point to) {
    const Point leg = to - from;
    const double share = clamped(dot(point - from, leg) / greater(lengthSquared(leg), 1e-12), 0, 1);
    return length(point - (from + leg * share));
}

} // namespace

QString WaypointTool::hint() const {
    return tr("Click to add a waypoint, drag to move one, right-click to remove one.");
}

bool WaypointTool::press(const Pointer& pointer) {
    const std::optional<std::size_t> near = pointNear(pointer);
    if (pointer.button == Qt::RightButton && near) {
        current_ = *near;
        removeCurrent();
        return true;
    }
    if (!pointer.isPlainLeft()) {
        return false;
    }
    document_.beginGesture();
    if (near) {
        current_ = *near;
    } else {
        insert(placeFor(pointer), tidyWaypoint(pointer));
    }
    return true;
}

void WaypointTool::drag(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton) {
        moveCurrent(tidyWaypoint(pointer));
    }
}

void WaypointTool::release(const Pointer& /*pointer*/) {
    document_.endGesture();
}

bool WaypointTool::keyPress(const QKeyEvent& event) {
    const std::size_t count = points().size();
    current_ = std::min(current_, std::max<std::size_t>(count, 1) - 1);
    const Point here = count > 0 ? points()[current_] : document_.scenario().target.position;
    const Point direction = KeySteering::directionOf(event.key());
    if (event.key() == Qt::Key_Insert || event.key() == Qt::Key_Return) {
        insert(std::min(current_ + 1, count), here + Point{20, 20});
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        removeCurrent();
    } else if (count > 0 && (event.key() == Qt::Key_PageDown || event.key() == Qt::Key_PageUp)) {
        current_ = (current_ + (event.key() == Qt::Key_PageDown ? 1 : count - 1)) % count;
    } else if (direction != Point{} && !event.modifiers().testFlag(Qt::ControlModifier)) {
        moveCurrent(here + direction * (event.modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10));
    } else {
        return false;
    }
    return true;
}

void WaypointTool::paint(const Scene& scene) const {
    for (std::size_t index = 0; index < points().size(); ++index) {
        const QPointF centre = scene.camera.toPane(points()[index]);
        scene.painter.setPen(QPen(Qt::white, 1.2));
        scene.painter.setBrush(QColor(index == current_ ? 0x2f6fde : 0x2b2e35));
        scene.painter.drawEllipse(centre, waypointHandleRadius, waypointHandleRadius);
        scene.painter.drawText(QRectF(centre - QPointF(20, 20), QSizeF(40, 40)), Qt::AlignCenter,
                               QString::number(index + 1));
    }
}

std::span<const Point> WaypointTool::points() const {
    return document_.scenario().target.motion.points;
}

std::vector<Point>& WaypointTool::pointsToEdit(Scenario& scenario) const {
    return scenario.target.motion.points;
}

std::optional<std::size_t> WaypointTool::pointNear(const Pointer& pointer) const {
    std::optional<std::size_t> nearest;
    double least = (waypointHandleRadius + 2) / pointer.zoom;
    for (std::size_t index = 0; index < points().size(); ++index) {
        const double distance = length(points()[index] - pointer.world);
        if (distance <= least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

std::size_t WaypointTool::placeFor(const Pointer& pointer) const {
    for (std::size_t index = 1; index < points().size(); ++index) {
        if (distanceToLeg(pointer.world, points()[index - 1], points()[index]) * pointer.zoom < 6) {
            return index;
        }
    }
    return points().size();
}

void WaypointTool::insert(std::size_t index, Point place) {
    current_ = index;
    document_.edit(tr("Add Waypoint"), [&](Scenario& scenario) {
        std::vector<Point>& route = pointsToEdit(scenario);
        route.insert(route.begin() + static_cast<std::ptrdiff_t>(index), place);
    });
}

void WaypointTool::moveCurrent(Point place) {
    if (current_ < points().size()) {
        document_.edit(tr("Move Waypoint"),
                       [&](Scenario& scenario) { pointsToEdit(scenario)[current_] = place; });
    }
}

void WaypointTool::removeCurrent() {
    if (current_ < points().size()) {
        document_.edit(tr("Remove Waypoint"), [&](Scenario& scenario) {
            std::vector<Point>& route = pointsToEdit(scenario);
            route.erase(route.begin() + static_cast<std::ptrdiff_t>(current_));
        });
    }
}

} // namespace chaselab::internal::ui
