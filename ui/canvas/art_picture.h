#pragma once

#include "ui/canvas/layer.h"

#include <chaselab/scenario.h>

#include <QImage>

namespace chaselab::internal::ui {

inline bool showsArt(const Scenario& scenario) {
    return scenario.level.art.image && scenario.level.art.brightness > 0;
}

/// Draws a level's art with one image the size of the pane, made again only when it or the camera changes.
class ArtPicture {
public:
    /// Over black ground, and only within the world. A picture that is damaged draws nothing.
    void paint(QPainter& painter, const Camera& camera, const Art& art, Point worldSize);

private:
    void render();

    Art art_;
    Viewport viewport_;
    std::vector<QImage> halves_; ///< The picture, then each half of the one before, made when needed.
    QImage image_;
};

} // namespace chaselab::internal::ui
