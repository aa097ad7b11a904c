#include "ui/tools/start_area_tool.h"

#include "params/limits.h"
#include "ui/canvas/key_steering.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"
#include "ui/document/scenario_document.h"

namespace chaselab::internal::ui {

namespace {

/// To a tenth of a pixel, so that files hold tidy numbers.
Point tidyCorner(QPointF corner) {
    return limits::nearestAllowed(Point{std::round(corner.x() * 10), std::round(corner.y() * 10)} / 10);
}

} // namespace

QString StartAreaTool::hint() const {
    return tr("Drag over where this group starts. Arrows move the area, and Shift+arrows resize it. M ends.");
}

bool StartAreaTool::press(const Pointer& pointer) {
    if (!pointer.isPlainLeft()) {
        return false;
    }
    anchor_ = toQt(pointer.world);
    document_.beginGesture();
    return true;
}

void StartAreaTool::drag(const Pointer& pointer) {
    setArea(QRectF(anchor_, toQt(pointer.world)));
}

void StartAreaTool::release(const Pointer& /*pointer*/) {
    document_.endGesture();
}

bool StartAreaTool::keyPress(const QKeyEvent& event) {
    const Point size = document_.scenario().world.size;
    const QPointF step = toQt(KeySteering::directionOf(event.key()) * (greater(size.x, size.y) / 40));
    if (step.isNull() || event.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    const QRectF now = area().value_or(QRectF({}, toQt(size)));
    setArea(event.modifiers().testFlag(Qt::ShiftModifier) ? now.adjusted(0, 0, step.x(), step.y())
                                                          : now.translated(step));
    return true;
}

void StartAreaTool::paint(const Scene& scene) const {
    const std::optional<QRectF> shown = area();
    if (shown && scene.shows(document_.currentGroup())) {
        const auto corner = [](QPointF point) { return toVec2(fromQt(point)); };
        paintOverlay(scene,
                     {{Mark::Shape::Area,
                       Mark::Role::Sight,
                       {corner(shown->topLeft()), corner(shown->topRight()), corner(shown->bottomRight()),
                        corner(shown->bottomLeft())}}},
                     lineColour(scene.colourOf(document_.currentGroup())));
    }
}

std::optional<QRectF> StartAreaTool::area() const {
    const Scenario& scenario = document_.scenario();
    if (scenario.groups.empty()) {
        return std::nullopt;
    }
    const Start& start = scenario.groups[document_.currentGroup()].start;
    const QRectF corners(toQt(start.from.value_or(Point{})), toQt(start.to.value_or(scenario.world.size)));
    return start.positions.empty() ? std::optional(corners.normalized()) : std::nullopt;
}

void StartAreaTool::setArea(const QRectF& area) {
    if (document_.scenario().groups.empty()) {
        return;
    }
    document_.edit(tr("Draw Start Area"), [&](Scenario& scenario) {
        Start& start = scenario.groups[document_.currentGroup()].start;
        start.positions.clear();
        start.facings.clear();
        start.from = tidyCorner(area.normalized().topLeft());
        start.to = tidyCorner(area.normalized().bottomRight());
    });
}

} // namespace chaselab::internal::ui
