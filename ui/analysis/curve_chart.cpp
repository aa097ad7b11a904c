#include "ui/analysis/curve_chart.h"

#include "ui/canvas/marks.h"

namespace chaselab::internal::ui {

namespace {

const Curve::Sample& sampleNearest(const Curve& curve, double x) {
    return *std::ranges::min_element(curve.samples, {},
                                     [x](const Curve::Sample& sample) { return std::abs(sample.x - x); });
}

} // namespace

QString spreadText(const Quantity& quantity, const std::optional<Spread>& spread) {
    if (!spread) {
        return Chart::tr("no catch");
    }
    const QString value = quantity.text(spread->value);
    return spread->low == spread->high
               ? value
               : Chart::tr("%1 (%2 to %3)")
                     .arg(value, quantity.text(spread->low), quantity.text(spread->high));
}

void CurveChart::setCurves(ChartAxis x, ChartAxis y, std::vector<Curve> curves, bool dots) {
    curves_ = std::move(curves);
    dots_ = dots;
    std::erase_if(curves_, [](const Curve& curve) { return curve.samples.empty(); });
    double highest = y.low;
    for (const Curve& curve : curves_) {
        for (const Curve::Sample& sample : curve.samples) {
            highest = std::max(highest, sample.y ? sample.y->high : highest);
        }
    }
    y.high = highest > y.high ? highest * 1.08 : y.high;
    setAxes(std::move(x), std::move(y));
}

void CurveChart::setMoment(std::optional<double> x) {
    moment_ = x;
    update();
}

/// A group's colour is chosen for a black canvas.
QColor CurveChart::inkOf(const Curve& curve) const {
    if (palette().base().color().lightness() < 128) {
        return lineColour(curve.colour);
    }
    return curve.colour.darker(std::max(100, qGray(curve.colour.rgb()) * 100 / 150));
}

void CurveChart::paintData(QPainter& painter) const {
    const auto hasValue = [](const Curve::Sample& sample) { return sample.y.has_value(); };
    for (const Curve& curve : curves_) {
        const auto end = curve.samples.end();
        for (auto first = std::find_if(curve.samples.begin(), end, hasValue); first != end;) {
            const auto last = std::find_if_not(first, end, hasValue);
            paintStretch(painter, {first, last}, inkOf(curve));
            first = std::find_if(last, end, hasValue);
        }
    }
    if (moment_) {
        painter.setPen(QPen(palette().highlight(), 1.5));
        painter.drawLine(toPixel({*moment_, yAxis().low}), toPixel({*moment_, yAxis().high}));
    }
}

void CurveChart::paintStretch(QPainter& painter, std::span<const Curve::Sample> stretch, QColor ink) const {
    QPolygonF line;
    QPolygonF band;
    for (const Curve::Sample& sample : stretch) {
        const Spread spread = sample.y.value_or(Spread{});
        line << toPixel({sample.x, spread.value});
        if (dots_) {
            band.append(toPixel({sample.x, spread.high}));
            band.prepend(toPixel({sample.x, spread.low}));
        }
    }
    // Segment by segment: one wide, jagged line of a thousand points is very slow to stroke.
    painter.setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::SquareCap));
    for (qsizetype i = 1; i < line.size(); ++i) {
        painter.drawLine(line[i - 1], line[i]);
    }
    if (dots_) {
        painter.setBrush(ink);
        for (const QPointF& point : line) {
            painter.drawEllipse(point, 2, 2);
        }
        ink.setAlpha(55);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(band);
    }
}

void CurveChart::paintKey(QPainter& painter, const QRectF& place) const {
    QRectF rest = place;
    for (const Curve& curve : curves_) {
        const QString name = fontMetrics().elidedText(curve.name, Qt::ElideRight, 160);
        const int width = fontMetrics().horizontalAdvance(name) + 30;
        if (width > rest.width()) {
            painter.drawText(rest, Qt::AlignVCenter, tr("…"));
            return;
        }
        painter.fillRect(QRectF(rest.left(), rest.center().y() - 1.5, 12, 3), inkOf(curve));
        painter.drawText(rest.adjusted(17, 0, 0, 0), Qt::AlignVCenter, name);
        rest.adjust(width, 0, 0, 0);
    }
}

QStringList CurveChart::describe(QPointF value) const {
    QStringList lines;
    for (const Curve& curve : curves_) {
        const Curve::Sample& sample = sampleNearest(curve, value.x());
        if (lines.isEmpty()) {
            lines << tr("%1: %2").arg(xAxis().quantity.label, xAxis().quantity.text(sample.x));
        }
        lines << tr("%1: %2").arg(curve.name, spreadText(yAxis().quantity, sample.y));
    }
    return lines;
}

void CurveChart::paintPointer(QPainter& painter, QPointF value) const {
    for (const Curve& curve : curves_) {
        if (const Curve::Sample& sample = sampleNearest(curve, value.x()); sample.y) {
            painter.setPen(QPen(palette().base(), 1.5));
            painter.setBrush(inkOf(curve));
            painter.drawEllipse(toPixel({sample.x, sample.y->value}), 4.5, 4.5);
        }
    }
}

} // namespace chaselab::internal::ui
