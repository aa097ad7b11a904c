#include "ui/common/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainterPath>
#include <QPalette>

namespace chaselab::internal::ui {

namespace {

class DrawnIconEngine : public QIconEngine {
public:
    explicit DrawnIconEngine(std::function<void(QPainter&)> draw) : draw_(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const auto role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        const double side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center() - QPointF(side, side) / 2);
        painter->scale(side / 20, side / 20);
        painter->setPen(QPen(QApplication::palette().color(group, role), 1.5, Qt::SolidLine, Qt::RoundCap,
                             Qt::RoundJoin));
        painter->setBrush(Qt::NoBrush);
        draw_(*painter);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        if (!result.isNull()) { // A squeezed button asks for no size at all.
            QPainter painter(&result);
            paint(&painter, result.rect(), mode, state);
        }
        return result;
    }

    QIconEngine* clone() const override { return new DrawnIconEngine(draw_); }

private:
    std::function<void(QPainter&)> draw_;
};

struct GlyphPen {
    QPainter& painter;

    void line(const QList<QPointF>& points) const { painter.drawPolyline(points); }
    void outline(const QList<QPointF>& points) const { painter.drawPolygon(points); }
    void ring(QPointF centre, double radius) const { painter.drawEllipse(centre, radius, radius); }
    void solid(const QList<QPointF>& points) const {
        painter.setBrush(painter.pen().color());
        outline(points);
        painter.setBrush(Qt::NoBrush);
    }
    void dot(QPointF centre, double radius) const {
        painter.setBrush(painter.pen().color());
        ring(centre, radius);
        painter.setBrush(Qt::NoBrush);
    }
    void curve(QPointF from, QPointF first, QPointF second, QPointF to) const {
        QPainterPath path(from);
        path.cubicTo(first, second, to);
        painter.drawPath(path);
    }
};

void drawGlyph(Icon icon, QPainter& painter) {
    const GlyphPen pen{painter};
    switch (icon) {
    case Icon::Play:
        return pen.solid({{6, 4}, {16, 10}, {6, 16}});
    case Icon::Pause:
        pen.solid({{5.75, 4.75}, {7.25, 4.75}, {7.25, 15.25}, {5.75, 15.25}});
        return pen.solid({{12.75, 4.75}, {14.25, 4.75}, {14.25, 15.25}, {12.75, 15.25}});
    case Icon::Step:
        pen.solid({{4.75, 5}, {12, 10}, {4.75, 15}});
        return pen.line({{15.25, 4.5}, {15.25, 15.5}});
    case Icon::Restart:
        painter.drawArc(QRectF(3.75, 3.75, 12.5, 12.5), 150 * 16, -320 * 16);
        return pen.line({{3.75, 3.25}, {3.75, 7.25}, {7.75, 7.25}});
    case Icon::Scatter:
        for (const QPointF place : {QPointF(4, 6), {11, 3.5}, {16, 8}, {9, 10}, {4.5, 15}, {13, 16}}) {
            pen.dot(place, 1);
        }
        return;
    case Icon::Record:
        pen.ring({10, 10}, 7);
        painter.setPen(QColor(0xe5484d));
        return pen.dot({10, 10}, 3.5);
    case Icon::Target:
        pen.ring({10, 10}, 5.5);
        pen.dot({10, 10}, 1.2);
        painter.drawLines(
            QList<QLineF>{{10, 2, 10, 4.5}, {10, 15.5, 10, 18}, {2, 10, 4.5, 10}, {15.5, 10, 18, 10}});
        return;
    case Icon::Select:
        return pen.outline({{4, 3.5}, {16.5, 9}, {11, 11}, {9, 16.5}});
    case Icon::Waypoints:
        pen.line({{3.5, 15.5}, {7.5, 5}, {12.5, 14}, {16.5, 4.5}});
        for (const QPointF place : {QPointF(3.5, 15.5), {7.5, 5}, {12.5, 14}, {16.5, 4.5}}) {
            pen.dot(place, 1.3);
        }
        return;
    case Icon::Fit:
        for (int corner = 0; corner < 4; ++corner) {
            pen.line({{3.25, 7.5}, {3.25, 3.25}, {7.5, 3.25}});
            painter.translate(20, 0);
            painter.rotate(90);
        }
        return;
    case Icon::Trails:
        pen.curve({3, 16}, {13, 18}, {4, 6}, {14, 5.5});
        return pen.dot({14.5, 5.5}, 2);
    case Icon::Arrows:
        pen.dot({5.5, 14.5}, 2);
        pen.line({{6, 14}, {16, 4}});
        return pen.line({{10.5, 3.75}, {16.25, 3.75}, {16.25, 9.5}});
    case Icon::Race:
        pen.line({{4.25, 17.5}, {4.25, 3.25}, {16.25, 3.25}, {16.25, 11.25}, {4.25, 11.25}});
        for (const QPointF corner : {QPointF(4.25, 3.25), {12.25, 3.25}, {8.25, 7.25}}) {
            painter.fillRect(QRectF(corner, QSizeF(4, 4)), painter.pen().color());
        }
        return;
    case Icon::Split:
        painter.drawRoundedRect(QRectF(2.75, 3.75, 14.5, 12.5), 2, 2);
        return pen.line({{10, 4}, {10, 16}});
    case Icon::Scores:
        pen.outline({{2.75, 16.25},
                     {2.75, 8.75},
                     {7.25, 8.75},
                     {7.25, 3.75},
                     {12.75, 3.75},
                     {12.75, 11.25},
                     {17.25, 11.25},
                     {17.25, 16.25}});
        pen.line({{7.25, 9}, {7.25, 16}});
        return pen.line({{12.75, 11}, {12.75, 16}});
    case Icon::Lessons:
        pen.outline({{10, 5.5},
                     {7, 4},
                     {2.75, 4},
                     {2.75, 15},
                     {7, 15},
                     {10, 16.5},
                     {13, 15},
                     {17.25, 15},
                     {17.25, 4},
                     {13, 4}});
        return pen.line({{10, 5.5}, {10, 16.5}});
    case Icon::Add:
        pen.line({{10, 4}, {10, 16}});
        return pen.line({{4, 10}, {16, 10}});
    case Icon::More:
        for (const double x : {4.5, 10.0, 15.5}) {
            pen.dot({x, 10}, 0.9);
        }
        return;
    case Icon::Close:
        pen.line({{5, 5}, {15, 15}});
        return pen.line({{15, 5}, {5, 15}});
    case Icon::Open:
        pen.line({{15.25, 8.5}, {15.25, 6.25}, {9, 6.25}, {7, 4.25}, {2.75, 4.25}, {2.75, 15.75}});
        return pen.outline({{2.75, 15.75}, {5.5, 9.25}, {18, 9.25}, {15.25, 15.75}});
    case Icon::Save:
        pen.outline({{3.75, 3.75}, {13.5, 3.75}, {16.25, 6.5}, {16.25, 16.25}, {3.75, 16.25}});
        pen.line({{6.75, 16}, {6.75, 11.25}, {13.25, 11.25}, {13.25, 16}});
        return pen.line({{6.75, 4}, {6.75, 7.25}, {11.5, 7.25}});
    case Icon::Redo:
        painter.translate(20, 0);
        painter.scale(-1, 1);
        [[fallthrough]];
    case Icon::Undo:
        pen.line({{7, 4}, {3.25, 7.75}, {7, 11.5}});
        pen.line({{3.5, 7.75}, {12, 7.75}});
        pen.curve({12, 7.75}, {18, 7.75}, {18, 16.25}, {12, 16.25});
        return pen.line({{12, 16.25}, {9, 16.25}});
    case Icon::Collapsed:
        return pen.line({{8, 5}, {13, 10}, {8, 15}});
    case Icon::Expanded:
        return pen.line({{5, 8}, {10, 13}, {15, 8}});
    }
}

} // namespace

QIcon drawnIcon(std::function<void(QPainter&)> draw) {
    return QIcon(new DrawnIconEngine(std::move(draw)));
}

QIcon standardIcon(Icon icon) {
    return drawnIcon([icon](QPainter& painter) { drawGlyph(icon, painter); });
}

QIcon swatchIcon(const QColor& colour, bool hollow) {
    return drawnIcon([colour, hollow](QPainter& painter) {
        painter.setPen(hollow ? QPen(colour, 2) : QPen(QColor(128, 128, 128, 160), 1));
        painter.setBrush(hollow ? QBrush() : QBrush(colour));
        painter.drawEllipse(QPointF(10, 10), 7, 7);
    });
}

} // namespace chaselab::internal::ui
