// What the catch map paints on the canvas.
#include "ui/analysis/catch_map_panel.h"

namespace chaselab::internal::ui {

bool CatchMapPanel::isIn(const Scene& scene) const {
    return map() != nullptr && !scene.thumbnail && subject_.group < scene.frame.groups.size() &&
           scene.frame.groups[subject_.group].arena == scene.arena;
}

void CatchMapPanel::paintMap(const Scene& scene) const {
    if (!isIn(scene)) {
        return;
    }
    QPainter& painter = scene.painter;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(QRectF(scene.camera.toPane(Point{}), scene.camera.toPane(map_.size)), image_);
}

void CatchMapPanel::paintPreview(const Scene& scene) const {
    if (isIn(scene)) {
        preview_.paint(scene);
    }
}

} // namespace chaselab::internal::ui
