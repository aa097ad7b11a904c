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
    // Bodies are coloured for a black ground, so each keeps a rim of it.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    const auto rim = [&](Vec2 place, double radius) {
        const double onScreen = radius * scene.camera.zoom + 1.5;
        painter.drawEllipse(scene.camera.toPane(place), onScreen, onScreen);
    };
    rim(scene.frame.arenas[scene.arena].target, scene.frame.scenario->target.radius);
    for (std::size_t group = 0; group < scene.frame.groups.size(); ++group) {
        for (const ChaserSample& chaser : scene.frame.groups[group].sample) {
            if (scene.shows(group) && !scene.frame.groups[group].rasterised &&
                chaser.status != ChaserStatus::Expired) {
                rim(chaser.position, scene.frame.scenario->groups[group].radius);
            }
        }
    }
}

void CatchMapPanel::paintPreview(const Scene& scene) const {
    if (isIn(scene)) {
        preview_.paint(scene);
    }
}

} // namespace chaselab::internal::ui
