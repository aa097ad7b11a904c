#pragma once

#include "ui/canvas/camera.h"

#include <chaselab/wall_grid.h>

#include <QImage>
#include <QPainter>

namespace chaselab::internal::ui {

inline constexpr QRgb wallColour = 0xff566075;

/// Draws walls with one image the size of the pane, made again only when they or the camera change.
/// Cells have hard edges when zoomed in, and are averaged when several share a pixel.
class WallPicture {
public:
    /// Over art, walls are outlines with a faint fill.
    void paint(QPainter& painter, const Camera& camera, const WallGrid& grid, bool overArt = false);

private:
    void render();
    void hollowOut();

    WallGrid grid_;
    Viewport viewport_;
    QImage image_;
    bool overArt_ = false;
};

} // namespace chaselab::internal::ui
