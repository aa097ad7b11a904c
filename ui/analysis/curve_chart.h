#pragma once

#include "analysis/metrics.h"
#include "ui/analysis/chart.h"

namespace chaselab::internal::ui {

struct Curve {
    struct Sample {
        double x = 0;
        std::optional<Spread> y; ///< Absent: a gap.
    };

    QString name;
    QColor colour;
    std::vector<Sample> samples; ///< In order of x.
};

/// "4.2 s", "4.2 s (3.9 s to 4.6 s)" or "no catch".
QString spreadText(const Quantity& quantity, const std::optional<Spread>& spread);

/// Lines, each in a band that shows its spread.
class CurveChart : public Chart {
    Q_OBJECT

public:
    using Chart::Chart;

    /// The y axis grows to hold the curves. `dots` marks each sample.
    void setCurves(ChartAxis x, ChartAxis y, std::vector<Curve> curves, bool dots);
    const std::vector<Curve>& curves() const { return curves_; }
    /// A line across the chart.
    void setMoment(std::optional<double> x);
    std::optional<double> moment() const { return moment_; }

protected:
    void paintData(QPainter& painter) const override;
    void paintKey(QPainter& painter, const QRectF& place) const override;
    QStringList describe(QPointF value) const override;
    void paintPointer(QPainter& painter, QPointF value) const override;

private:
    QColor inkOf(const Curve& curve) const;
    void paintStretch(QPainter& painter, std::span<const Curve::Sample> stretch, QColor ink) const;

    std::vector<Curve> curves_;
    bool dots_ = false;
    std::optional<double> moment_;
};

} // namespace chaselab::internal::ui
