#include "ui/canvas/camera.h"

#include "ui/common/convert.h"

#include <algorithm>

namespace chaselab::internal::ui {

namespace {

constexpr double leastZoom = 1e-4;
constexpr double greatestZoom = 500;
constexpr double fittedShare = 0.96;

double zoomToFill(Point worldSize, QSizeF pane) {
    return std::min(pane.width() / worldSize.x, pane.height() / worldSize.y);
}

} // namespace

Camera Camera::fitting(Point worldSize, QSize pane) {
    return {pane, worldSize / 2,
            std::clamp(zoomToFill(worldSize, pane) * fittedShare, leastZoom, greatestZoom)};
}

Point Camera::fittedSize() const {
    const Point size = fromQt(QPointF(pane.width(), pane.height())) * (fittedShare / zoom);
    return {std::clamp(size.x, 0.01, 1e7), std::clamp(size.y, 0.01, 1e7)};
}

QPointF Camera::toPane(Point world) const {
    return toQt((world - centre) * zoom) + QPointF(pane.width(), pane.height()) / 2;
}

Point Camera::toWorld(QPointF inPane) const {
    return centre + fromQt(inPane - QPointF(pane.width(), pane.height()) / 2) / zoom;
}

Viewport Camera::viewport(double devicePixelRatio) const {
    return {static_cast<int>(std::ceil(pane.width() * devicePixelRatio)),
            static_cast<int>(std::ceil(pane.height() * devicePixelRatio)), zoom * devicePixelRatio,
            toWorld({0, 0})};
}

void Camera::zoomAbout(QPointF anchor, double factor) {
    const Point held = toWorld(anchor);
    zoom = std::clamp(zoom * factor, leastZoom, greatestZoom);
    centre = centre + (held - toWorld(anchor));
}

void Camera::pan(QPointF paneDistance) {
    centre = centre - fromQt(paneDistance) / zoom;
}

std::vector<QRect> layOutPanes(QSize canvas, std::size_t count, Point worldSize) {
    constexpr int gap = 2;
    const int total = std::max(1, static_cast<int>(count));
    int bestColumns = 1;
    QSize best;
    for (int columns = 1; columns <= total; ++columns) {
        const int rows = (total + columns - 1) / columns;
        const QSize size = QSize((canvas.width() + gap) / columns - gap, (canvas.height() + gap) / rows - gap)
                               .expandedTo({1, 1});
        if (columns == 1 || zoomToFill(worldSize, size) > zoomToFill(worldSize, best)) {
            best = size;
            bestColumns = columns;
        }
    }
    std::vector<QRect> panes;
    panes.reserve(total);
    for (int index = 0; index < total; ++index) {
        panes.emplace_back(
            QPoint(index % bestColumns * (best.width() + gap), index / bestColumns * (best.height() + gap)),
            best);
    }
    return panes;
}

} // namespace chaselab::internal::ui
