#include "ui/canvas/fight_layers.h"

#include "math/angles.h"
#include "ui/canvas/bodies.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"

namespace chaselab::internal::ui {

namespace {

void paintSector(const Scene& scene, const AttackShape& attack, double share) {
    constexpr double sixteenths = 16; // Qt's unit of angle, which runs anticlockwise.
    const double radius = attack.range * scene.camera.zoom * share;
    const QRectF square(scene.camera.toPane(attack.position) - QPointF(radius, radius),
                        QSizeF(2 * radius, 2 * radius));
    const double gaze = -std::atan2(attack.gaze.y, attack.gaze.x) * degreesPerRadian;
    if (attack.arc >= 360) {
        scene.painter.drawEllipse(square);
    } else {
        scene.painter.drawPie(square, qRound((gaze - attack.arc / 2) * sixteenths),
                              qRound(attack.arc * sixteenths));
    }
}

void paintHealthBar(const Scene& scene, const Fighter& fighter, float share) {
    const double radius = radiusOnScreen(scene, fighter.radius);
    const double width = std::clamp(2.2 * radius, 14.0, 90.0);
    const double height = width > 50 ? 5 : 3;
    // Under the body, because the name of its state stands over it.
    const QRectF bar(scene.camera.toPane(fighter.position) + QPointF(-width / 2, radius + 6),
                     QSizeF(width, height));
    scene.painter.fillRect(bar.adjusted(-1, -1, 1, 1), Qt::black);
    scene.painter.fillRect(bar, QColor(0x4a4f5a));
    scene.painter.fillRect(QRectF(bar.topLeft(), QSizeF(width * share, height)),
                           QColor(share > 0.5    ? 0x5fd38d
                                  : share > 0.25 ? 0xf5b83d
                                                 : 0xff6655));
}

void paintHitNumber(const Scene& scene, const HitNumber& hit) {
    const QString text =
        fixedNumber(hit.damage, hit.damage < 10 && hit.damage != std::round(hit.damage) ? 1 : 0);
    const QPointF place = scene.camera.toPane(hit.position) + QPointF(6, -10 - 22 * hit.age);
    scene.painter.setOpacity(std::min(1.0F, 2.5F * (1 - hit.age)));
    scene.painter.setPen(Qt::black);
    scene.painter.drawText(place + QPointF(1, 1), text);
    scene.painter.setPen(hit.onPlayer ? QColor(0xff8877) : QColor(Qt::white));
    scene.painter.drawText(place, text);
}

} // namespace

void paintAttacks(const Scene& scene) {
    for (const AttackShape& attack : scene.frame.fight.attacks) {
        if (attack.arena != scene.arena) {
            continue;
        }
        const QColor line = lineColour(QColor(attack.colour));
        const auto fill = [&line](int alpha) { return QColor(line.red(), line.green(), line.blue(), alpha); };
        scene.painter.setPen(QPen(line, 1.5, attack.isBlow ? Qt::SolidLine : Qt::DashLine));
        scene.painter.setBrush(fill(attack.isBlow ? 130 : 20));
        paintSector(scene, attack, 1);
        scene.painter.setPen(Qt::NoPen);
        scene.painter.setBrush(fill(55));
        paintSector(scene, attack, attack.progress);
    }
}

void paintWounds(const Scene& scene) {
    scene.painter.setPen(Qt::NoPen);
    for (const Fighter& fighter : scene.frame.fight.fighters) {
        if (fighter.arena == scene.arena && fighter.flash > 0) {
            scene.painter.setBrush(QColor(255, 255, 255, qRound(220 * fighter.flash)));
            paintDisc(scene, fighter.position, radiusOnScreen(scene, fighter.radius));
        }
    }
    if (scene.thumbnail) {
        return;
    }
    for (const Fighter& fighter : scene.frame.fight.fighters) {
        if (fighter.arena == scene.arena && fighter.healthShare) {
            paintHealthBar(scene, fighter, *fighter.healthShare);
        }
    }
    QFont bold = scene.painter.font();
    bold.setBold(true);
    scene.painter.setFont(bold);
    for (const HitNumber& hit : scene.frame.fight.numbers) {
        if (hit.arena == scene.arena) {
            paintHitNumber(scene, hit);
        }
    }
}

} // namespace chaselab::internal::ui
