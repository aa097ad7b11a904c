#pragma once

#include "raster/picture.h"

#include <QRect>
#include <QTransform>

#include <vector>

namespace chaselab::internal::ui {

/// Which part of the world a pane shows. Pane coordinates are logical pixels from its top-left corner.
struct Camera {
    QSize pane{1, 1};
    Point centre;
    double zoom = 1; ///< Logical pixels for each world pixel.

    /// Shows the whole world, with a small margin.
    static Camera fitting(Point worldSize, QSize pane);
    /// The size of world that fitting() would show at this zoom.
    Point fittedSize() const;

    QPointF toPane(Point world) const;
    QPointF toPane(Vec2 world) const { return toPane(toPoint(world)); }
    Point toWorld(QPointF inPane) const;
    Viewport viewport(double devicePixelRatio) const;

    /// Keeps the world point under `anchor` where it is.
    void zoomAbout(QPointF anchor, double factor);
    void pan(QPointF paneDistance);
};

/// `count` panes of one size, in the grid that shows the world largest. Never empty.
std::vector<QRect> layOutPanes(QSize canvas, std::size_t count, Point worldSize);

} // namespace chaselab::internal::ui
