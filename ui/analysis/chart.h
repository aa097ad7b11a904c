#pragma once

#include "analysis/catch_map.h"

#include <QWidget>

#include <optional>

namespace chaselab::internal::ui {

/// What an axis or a colour stands for.
struct Quantity {
    QString label;
    QString unit;

    /// "Speed (px/s)".
    QString title() const;
    /// "107.5 px/s".
    QString text(double value) const;
};

struct ChartAxis {
    Quantity quantity;
    double low = 0;
    double high = 1;
};

/// Labelled axes, and a read-out under the pointer, which the arrow keys move too.
/// A subclass paints the data.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    /// Shows a sentence in place of the chart.
    void clear(const QString& reason);
    bool isEmpty() const { return empty_; }
    QPointF toPixel(QPointF value) const;
    /// Empty unless the pointer is over the data.
    QStringList readOut() const;
    /// At twice the size, without the read-out.
    QImage picture() const;

    QSize sizeHint() const override { return {560, 300}; }
    QSize minimumSizeHint() const override { return {240, 110}; }

signals:
    /// The data was clicked or dragged over, or Enter was pressed on it.
    void picked(double x);

protected:
    /// An axis of no length is widened.
    void setAxes(ChartAxis x, ChartAxis y);
    const ChartAxis& xAxis() const { return x_; }
    const ChartAxis& yAxis() const { return y_; }
    QRectF dataArea() const;

    virtual void paintData(QPainter& painter) const = 0;
    /// `place` is one line of text high.
    virtual void paintKey(QPainter& painter, const QRectF& place) const = 0;
    virtual QStringList describe(QPointF value) const = 0;
    /// Shows what describe() speaks of.
    virtual void paintPointer(QPainter& painter, QPointF value) const = 0;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QPointF toValue(QPointF pixel) const;
    void paintChart(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintReadOut(QPainter& painter, QPointF pointer) const;

    ChartAxis x_;
    ChartAxis y_;
    bool empty_ = true;
    QString reason_;
    std::optional<QPointF> pointer_;
};

/// Round numbers from `low` to `high`, no more than about `most` of them.
std::vector<double> roundTicks(double low, double high, double most);

/// The colour scale between its two end values, in one line. A `missing` text adds that colour and its
/// meaning.
void paintColourKey(QPainter& painter, const QRectF& place, const QString& low, const QString& high,
                    const QString& missing, QRgb missingColour = missColour);

} // namespace chaselab::internal::ui
