#include "ui/terrain/kind_tiles.h"

#include "ui/canvas/wall_picture.h"
#include "world/kinds.h"

#include <QPainter>
#include <QPainterPath>

namespace chaselab::internal::ui {
namespace {

/// On a square of 16. A kind of the user's own gets the pattern of what it does.
void drawKindPattern(QPainter& painter, const TerrainKind& kind) {
    if (kind.climb) {
        painter.drawLines(QList<QLineF>{{3, 0, 3, 16}, {13, 0, 13, 16}, {3, 4, 13, 4}, {3, 12, 13, 12}});
    } else if (kind.oneWay) {
        painter.fillRect(QRectF(0, 0, 16, 4), painter.pen().color());
        painter.drawPolyline(QPolygonF{{{4, 11}, {8, 7}, {12, 11}}});
    } else if (kind.name == "water") {
        QPainterPath wave({0, 8});
        wave.quadTo(4, 3, 8, 8);
        wave.quadTo(12, 13, 16, 8);
        painter.drawPath(wave);
    } else if (kind.name == "low wall") {
        painter.drawLines(
            QList<QLineF>{{0, 4, 16, 4}, {0, 12, 16, 12}, {4, 4, 4, 12}, {12, 0, 12, 4}, {12, 12, 12, 16}});
    } else if (kind.damage > 0) {
        painter.drawPolyline(QPolygonF{{{0, 11}, {4, 4}, {8, 11}, {12, 4}, {16, 11}}});
    } else if (kind.speed == 0) {
        painter.drawLines(QList<QLineF>{{-4, 12, 12, -4}, {4, 20, 20, 4}});
        if (kind.name != "pit") {
            painter.drawLines(QList<QLineF>{{-4, 4, 12, 20}, {4, -4, 20, 12}});
        }
    } else if (kind.hides) {
        painter.drawEllipse(QPointF(4, 4), 2.8, 2.8);
        painter.drawEllipse(QPointF(12, 12), 2.8, 2.8);
    } else if (kind.speed < 1) {
        painter.setPen(QPen(painter.pen().color(), 2.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(QPolygonF{{{3, 3}, {11, 5}, {6, 11}, {14, 13}}});
    } else if (kind.speed > 1) {
        painter.drawLines(QList<QLineF>{{1, 4, 8, 4}, {9, 12, 16, 12}});
    } else {
        painter.drawLines(QList<QLineF>{{5, 8, 11, 8}, {8, 5, 8, 11}});
    }
}

} // namespace

QImage kindTile(const TerrainKind& kind, int side, double strength) {
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    QColor colour(colourOfKind(kind));
    colour.setAlphaF(static_cast<float>((fillsOneCell(kind) ? 0.1 : 0.3) * strength));
    tile.fill(colour);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / 16.0, side / 16.0);
    colour.setAlphaF(static_cast<float>((fillsOneCell(kind) ? 0.9 : 0.55) * strength));
    painter.setPen(QPen(colour, 1.1, Qt::SolidLine, Qt::FlatCap));
    drawKindPattern(painter, kind);
    return tile;
}

QIcon kindIcon(const TerrainKind& kind) {
    constexpr int side = 2 * kindTileSide;
    QPixmap icon(side, side);
    icon.fill(kind.name == "wall" ? QColor(wallColour) : QColor(Qt::black));
    if (QPainter painter(&icon); kind.name == "door") {
        paintDoor(painter, icon.rect(), false);
    } else if (kind.name != "wall" && kind.name != "floor") {
        painter.drawImage(0, 0, kindTile(kind, side));
    }
    return icon;
}

} // namespace chaselab::internal::ui
