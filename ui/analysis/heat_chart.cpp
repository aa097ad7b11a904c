#include "ui/analysis/heat_chart.h"

#include "analysis/catch_map.h"

#include <QPainter>

#include <set>

namespace chaselab::internal::ui {

namespace {

/// Half of the widest gap: whole numbers are not always evenly spaced.
double halfOfWidestGap(const std::set<double>& values) {
    double widest = 0;
    double last = *values.begin();
    for (const double value : values) {
        widest = std::max(widest, value - std::exchange(last, value));
    }
    return widest > 0 ? widest / 2 : 0.5;
}

} // namespace

void HeatChart::setCells(const Quantity& x, const Quantity& y, const Quantity& shown,
                         std::vector<Cell> cells) {
    cells_ = std::move(cells);
    std::set<double> xs;
    std::set<double> ys;
    std::set<double> values;
    for (const Cell& cell : cells_) {
        xs.insert(cell.place.x());
        ys.insert(cell.place.y());
        if (cell.value) {
            values.insert(cell.value->value);
        }
    }
    scale_ = values.empty() ? ChartAxis{shown, 0, 0} : ChartAxis{shown, *values.begin(), *values.rbegin()};
    halfCell_ = {halfOfWidestGap(xs), halfOfWidestGap(ys)};
    setAxes({x, *xs.begin() - halfCell_.x(), *xs.rbegin() + halfCell_.x()},
            {y, *ys.begin() - halfCell_.y(), *ys.rbegin() + halfCell_.y()});
}

QRectF HeatChart::pixelsOf(const Cell& cell) const {
    return QRectF(toPixel(cell.place - halfCell_), toPixel(cell.place + halfCell_)).normalized();
}

void HeatChart::paintData(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    const double span = std::max(scale_.high - scale_.low, 1e-9);
    for (const Cell& cell : cells_) {
        painter.fillRect(
            pixelsOf(cell).toAlignedRect(),
            QColor(cell.value ? scaleColour((cell.value->value - scale_.low) / span) : missColour));
    }
}

void HeatChart::paintKey(QPainter& painter, const QRectF& place) const {
    const Quantity& shown = scale_.quantity;
    const bool gaps = std::ranges::any_of(cells_, [](const Cell& cell) { return !cell.value; });
    painter.drawText(place, Qt::AlignVCenter, shown.label);
    paintColourKey(painter, place.adjusted(fontMetrics().horizontalAdvance(shown.label) + 20, 0, 0, 0),
                   shown.text(scale_.low), shown.text(scale_.high), gaps ? tr("no catch") : QString());
}

const HeatChart::Cell& HeatChart::cellNearest(QPointF value) const {
    return *std::ranges::min_element(
        cells_, {}, [value](const Cell& cell) { return (cell.place - value).manhattanLength(); });
}

QStringList HeatChart::describe(QPointF value) const {
    const Cell& cell = cellNearest(value);
    return {tr("%1: %2").arg(xAxis().quantity.label, xAxis().quantity.text(cell.place.x())),
            tr("%1: %2").arg(yAxis().quantity.label, yAxis().quantity.text(cell.place.y())),
            tr("%1: %2").arg(scale_.quantity.label, spreadText(scale_.quantity, cell.value))};
}

void HeatChart::paintPointer(QPainter& painter, QPointF value) const {
    painter.setPen(QPen(Qt::white, 2));
    painter.drawRect(pixelsOf(cellNearest(value)));
}

} // namespace chaselab::internal::ui
