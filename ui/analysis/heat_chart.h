#pragma once

#include "ui/analysis/curve_chart.h"

namespace chaselab::internal::ui {

/// A grid of cells, each coloured by its value.
class HeatChart : public Chart {
    Q_OBJECT

public:
    struct Cell {
        QPointF place;
        std::optional<Spread> value;
    };

    using Chart::Chart;

    /// Needs at least one cell.
    void setCells(const Quantity& x, const Quantity& y, const Quantity& shown, std::vector<Cell> cells);

protected:
    void paintData(QPainter& painter) const override;
    void paintKey(QPainter& painter, const QRectF& place) const override;
    QStringList describe(QPointF value) const override;
    void paintPointer(QPainter& painter, QPointF value) const override;

private:
    const Cell& cellNearest(QPointF value) const;
    QRectF pixelsOf(const Cell& cell) const;

    ChartAxis scale_;
    std::vector<Cell> cells_;
    QPointF halfCell_;
};

} // namespace chaselab::internal::ui
