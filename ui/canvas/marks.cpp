#include "ui/canvas/marks.h"

#include "ui/common/convert.h"

namespace chaselab::internal::ui {

namespace {

QPen penForRole(Mark::Role role, QColor colour) {
    switch (role) {
    case Mark::Role::Aim:
        return {colour, 1.6};
    case Mark::Role::Sight:
        colour.setAlphaF(0.75F);
        return {colour, 1, Qt::DashLine};
    case Mark::Role::Limit:
        return {colour, 1.3, Qt::DotLine};
    case Mark::Role::Working:
        break;
    }
    colour.setAlphaF(0.4F);
    return {colour, 1};
}

void paintMarkShape(QPainter& painter, Mark::Shape shape, const QPolygonF& points, double size) {
    QColor wash = painter.pen().color();
    wash.setAlphaF(wash.alphaF() * 0.3F);
    switch (shape) {
    case Mark::Shape::Path:
        painter.drawPolyline(points);
        break;
    case Mark::Shape::Circle:
        // Qt dashes the whole of a circle, however little of it shows.
        if (size > 5000) {
            painter.setPen(QPen(painter.pen().color(), 1));
        }
        for (const QPointF& point : points) {
            painter.drawEllipse(point, size, size);
        }
        break;
    case Mark::Shape::Cross:
        painter.setPen(QPen(painter.pen().color(), 1.6));
        for (const QPointF& point : points) {
            painter.drawLine(point - QPointF(5, 5), point + QPointF(5, 5));
            painter.drawLine(point - QPointF(5, -5), point + QPointF(5, -5));
        }
        break;
    case Mark::Shape::Squares:
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const QPointF& point : points) {
            painter.fillRect(QRectF(point - QPointF(size, size) / 2, QSizeF(size, size)), wash);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        break;
    case Mark::Shape::Arrows:
        for (qsizetype index = 0; index + 1 < points.size(); index += 2) {
            paintArrow(painter, points[index], points[index + 1]);
        }
        break;
    case Mark::Shape::Area:
        painter.setBrush(wash);
        painter.drawPolygon(points);
        break;
    }
}

} // namespace

void paintOverlay(const Scene& scene, const Overlay& overlay, const QColor& colour) {
    for (const Mark& mark : overlay) {
        QPolygonF points;
        points.reserve(static_cast<qsizetype>(mark.points.size()));
        for (const Vec2 point : mark.points) {
            points << scene.camera.toPane(point);
        }
        scene.painter.setPen(penForRole(mark.role, mark.colour ? lineColour(QColor(*mark.colour)) : colour));
        scene.painter.setBrush(Qt::NoBrush);
        paintMarkShape(scene.painter, mark.shape, points, mark.size * scene.camera.zoom);
        if (!mark.label.empty() && !points.isEmpty() && !scene.thumbnail) {
            paintTag(scene.painter, points.last() + QPointF(8, 6), translated(mark.label));
        }
    }
}

void paintArrow(QPainter& painter, QPointF from, QPointF to) {
    const Point shaft = fromQt(to - from);
    if (length(shaft) < 1) {
        return;
    }
    const Point back = capped(shaft * 0.4, 6);
    const QPointF base = to - toQt(back);
    const QPointF side = toQt(perpendicular(back) * 0.55);
    const QLineF lines[] = {{from, to}, {to, base + side}, {to, base - side}};
    painter.drawLines(lines, 3);
}

void paintTag(QPainter& painter, QPointF corner, const QString& text, const QColor& swatch, QRegion* taken) {
    const QFontMetricsF metrics(painter.font());
    const double indent = swatch.isValid() ? 20 : 6;
    const QRectF plate(corner, QSizeF(metrics.horizontalAdvance(text) + indent + 6, metrics.height() + 4));
    if (taken != nullptr) {
        if (!plate.intersects(painter.window()) || taken->intersects(plate.toRect())) {
            return;
        }
        *taken += plate.toRect();
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(34, 37, 44, 210));
    painter.drawRoundedRect(plate, 4, 4);
    if (swatch.isValid()) {
        painter.setBrush(swatch);
        painter.drawEllipse(QPointF(plate.left() + 10, plate.center().y()), 4.5, 4.5);
    }
    painter.setPen(QColor(0xe6e8ec));
    painter.drawText(corner + QPointF(indent, 2 + metrics.ascent()), text);
}

QColor lineColour(const QColor& colour) {
    const float whiteness = std::max(0.0F, 0.45F - static_cast<float>(qGray(colour.rgb())) / 300);
    const auto lift = [whiteness](float part) { return part + (1 - part) * whiteness; };
    return QColor::fromRgbF(lift(colour.redF()), lift(colour.greenF()), lift(colour.blueF()));
}

} // namespace chaselab::internal::ui
