#pragma once

#include "ui/canvas/camera.h"
#include "ui/terrain/kind_tiles.h"

#include <QPainter>

namespace chaselab::internal::ui {

inline constexpr QRgb doorColour = 0xffe0b04a;

struct WallStyle {
    bool overArt = false;       ///< Walls are outlines with a faint fill.
    std::optional<Body> seenBy; ///< All that stops this body is wall, and what it does not mind is faint.

    bool operator==(const WallStyle&) const = default;
};

/// Draws walls and other kinds of ground with one image the size of the pane, made again only when they or
/// the camera change. Cells have hard edges when zoomed in, and walls are averaged when several share a
/// pixel.
class WallPicture {
public:
    /// Without `doorsOpen`, the doors are as they start.
    void paint(QPainter& painter, const Camera& camera, const World& world, const WallStyle& style = {},
               const std::vector<bool>& doorsOpen = {});

private:
    void render(double pixelRatio);
    void renderWalls(const WallGrid& grid, const std::array<int, 256>& isWall);
    void hollowOut();
    /// Where there is no wall. `tiles` go by what a cell holds.
    void renderKinds(const WallGrid& grid, const std::array<QImage, 256>& tiles);

    World world_;
    WallStyle style_;
    Viewport viewport_;
    QImage image_;
};

/// Shut, it is solid and has a keyhole. Open, only its outline is left.
void paintDoor(QPainter& painter, const QRectF& place, bool isOpen);

} // namespace chaselab::internal::ui
