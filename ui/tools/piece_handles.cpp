#include "ui/tools/piece_handles.h"

#include "math/angles.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"

namespace chaselab::internal::ui {

namespace {

constexpr double turningKnobRadius = 5;

double pieceHandleRadius(const Piece& piece, double zoom) {
    return piece.kind == Piece::Kind::Ring ? piece.radius * zoom : std::max(piece.radius * zoom + 3, 7.0);
}

Point turningKnobOf(const Piece& piece, double zoom) {
    return piece.position +
           unitVector(piece.facing.value_or(0)) * ((pieceHandleRadius(piece, zoom) + 24) / zoom);
}

} // namespace

std::optional<double> distanceToPiece(const Piece& piece, Point point, double zoom) {
    const double distance = length(point - piece.position) * zoom;
    const double outside = distance - pieceHandleRadius(piece, zoom);
    if (piece.kind == Piece::Kind::Ring) {
        return std::abs(outside) <= 6 ? std::optional(std::abs(outside)) : std::nullopt;
    }
    return outside <= 2 ? std::optional(distance) : std::nullopt;
}

bool isOnTurningKnob(const Piece& piece, Point point, double zoom) {
    return piece.facing && length(point - turningKnobOf(piece, zoom)) * zoom <= turningKnobRadius + 4;
}

void paintPiece(const Scene& scene, const Piece& piece, bool chosen) {
    const bool isTarget = piece.kind == Piece::Kind::Target;
    if (!isTarget && !scene.shows(piece.group)) {
        return;
    }
    QPainter& painter = scene.painter;
    const QColor colour = chosen ? Qt::white : lineColour(isTarget ? Qt::red : scene.colourOf(piece.group));
    const QPointF centre = scene.camera.toPane(piece.position);
    const double radius = pieceHandleRadius(piece, scene.camera.zoom);
    const QPointF knob = scene.camera.toPane(turningKnobOf(piece, scene.camera.zoom));
    const QPointF ahead = toQt(unitVector(piece.facing.value_or(0)));
    const double width = chosen ? 2 : 1.2;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), width + 2), QPen(colour, width)}) {
        painter.setPen(pen);
        if (piece.kind == Piece::Kind::Area) {
            painter.drawRect(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)));
        } else {
            painter.drawEllipse(centre, radius, radius);
        }
        if (piece.facing) {
            painter.drawLine(centre + ahead * radius, chosen ? knob : centre + ahead * (radius + 5));
        }
    }
    if (chosen && piece.facing) {
        painter.setBrush(QColor(0x2f6fde));
        painter.drawEllipse(knob, turningKnobRadius, turningKnobRadius);
    }
}

} // namespace chaselab::internal::ui
