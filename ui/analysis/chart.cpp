#include "ui/analysis/chart.h"

#include "analysis/catch_map.h"
#include "text/numbers.h"

#include <QAccessible>
#include <QMouseEvent>
#include <QPainter>

namespace chaselab::internal::ui {

namespace {

QString chartNumber(double value, int digits) {
    return QLocale().toString(roundToDigits(value, digits) + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace

QString Quantity::title() const {
    return unit.isEmpty() ? label : Chart::tr("%1 (%2)").arg(label, unit);
}

QString Quantity::text(double value) const {
    const QString number = chartNumber(std::abs(value) < 1e-6 ? 0 : value, std::abs(value) < 1e4 ? 4 : 7);
    return unit.isEmpty() || unit == "%" ? number + unit : number + ' ' + unit;
}

std::vector<double> roundTicks(double low, double high, double most) {
    const double least = (high - low) / std::max(most, 2.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    const double first = std::ceil(low / step - 1e-9);
    std::vector<double> ticks;
    for (int i = 0; i <= most + 2 && first + i <= high / step + 1e-9; ++i) {
        ticks.push_back((first + i) * step);
    }
    return ticks;
}

void paintColourKey(QPainter& painter, const QRectF& place, const QString& low, const QString& high,
                    const QString& missing, QRgb missingColour) {
    const QFontMetricsF metrics(painter.font());
    QRectF rest = place;
    const auto takeRight = [&rest](double width, double gap) {
        const QRectF taken(rest.right() - width, rest.top(), width, rest.height());
        rest.setRight(taken.left() - gap);
        return taken;
    };
    if (!missing.isEmpty()) {
        painter.drawText(takeRight(metrics.horizontalAdvance(missing), 4), Qt::AlignCenter, missing);
        painter.fillRect(takeRight(14, 12).adjusted(0, 2, 0, -2), QColor(missingColour));
    }
    painter.drawText(takeRight(metrics.horizontalAdvance(high), 5), Qt::AlignCenter, high);
    painter.drawText(rest, Qt::AlignVCenter, low);
    rest.adjust(metrics.horizontalAdvance(low) + 5, 2, 0, -2);
    QLinearGradient scale(rest.topLeft(), rest.topRight());
    for (int stop = 0; stop <= 16; ++stop) {
        scale.setColorAt(stop / 16.0, QColor(scaleColour(stop / 16.0)));
    }
    painter.fillRect(rest, scale);
}

Chart::Chart(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::clear(const QString& reason) {
    empty_ = true;
    reason_ = reason;
    update();
}

void Chart::setAxes(ChartAxis x, ChartAxis y) {
    x_ = std::move(x);
    y_ = std::move(y);
    for (ChartAxis* axis : {&x_, &y_}) {
        if (axis->high - axis->low < 1e-6) {
            axis->high = axis->low + 1;
        }
    }
    empty_ = false;
    setAccessibleDescription(tr("%1 against %2").arg(y_.quantity.title(), x_.quantity.title()));
    update();
}

QRectF Chart::dataArea() const {
    const double line = fontMetrics().height();
    const int numbers = fontMetrics().horizontalAdvance(y_.high < 1e4 ? "0,000" : "0,000,000");
    return QRectF(rect()).adjusted(line + numbers + 14, line + 10, -20, -2 * line - 8);
}

QPointF Chart::toPixel(QPointF value) const {
    const QRectF area = dataArea();
    return {area.left() + (value.x() - x_.low) / (x_.high - x_.low) * area.width(),
            area.bottom() - (value.y() - y_.low) / (y_.high - y_.low) * area.height()};
}

QPointF Chart::toValue(QPointF pixel) const {
    const QRectF area = dataArea();
    return {std::lerp(x_.low, x_.high, std::clamp((pixel.x() - area.left()) / area.width(), 0.0, 1.0)),
            std::lerp(y_.low, y_.high, std::clamp((area.bottom() - pixel.y()) / area.height(), 0.0, 1.0))};
}

QStringList Chart::readOut() const {
    const bool over = !empty_ && pointer_ && dataArea().adjusted(-6, -6, 6, 6).contains(*pointer_);
    return over ? describe(toValue(*pointer_)) : QStringList();
}

QImage Chart::picture() const {
    QImage image(size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    QPainter painter(&image);
    painter.setFont(QFont(font(), this));
    paintChart(painter);
    return image;
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintChart(painter);
    if (pointer_) {
        paintReadOut(painter, *pointer_);
    }
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void Chart::paintChart(QPainter& painter) const {
    painter.fillRect(rect(), palette().base());
    if (empty_) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, reason_);
        return;
    }
    paintAxes(painter);
    const QRectF area = dataArea();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintKey(painter, {area.left(), 4, area.width(), static_cast<double>(fontMetrics().height())});
    painter.setClipRect(area.adjusted(-4, -4, 4, 4));
    paintData(painter);
    painter.restore();
}

void Chart::paintAxes(QPainter& painter) const {
    const QRectF area = dataArea();
    const double line = fontMetrics().height();
    QColor grid = palette().text().color();
    grid.setAlpha(30);
    const auto mark = [&](double value, const QLineF& across, const QRectF& place, Qt::Alignment alignment) {
        painter.setPen(grid);
        painter.drawLine(across);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(place, static_cast<int>(alignment), chartNumber(value, 9));
    };
    for (const double value : roundTicks(x_.low, x_.high, area.width() / 60)) {
        const double x = toPixel({value, 0}).x();
        mark(value, {x, area.top(), x, area.bottom() + 3}, {x - 50, area.bottom() + 4, 100, line},
             Qt::AlignCenter);
    }
    for (const double value : roundTicks(y_.low, y_.high, area.height() / (1.3 * line))) {
        const double y = toPixel({0, value}).y();
        mark(value, {area.left() - 3, y, area.right(), y}, {0, y - line / 2, area.left() - 6, line},
             Qt::AlignRight);
    }
    painter.setPen(palette().text().color());
    painter.drawText(QRectF(area.left(), height() - line - 3, area.width(), line), Qt::AlignCenter,
                     x_.quantity.title());
    painter.save();
    painter.rotate(-90);
    painter.drawText(QRectF(-height(), 4, height(), line), Qt::AlignCenter,
                     fontMetrics().elidedText(y_.quantity.title(), Qt::ElideMiddle, height()));
    painter.restore();
}

void Chart::paintReadOut(QPainter& painter, QPointF pointer) const {
    const QString text = readOut().join('\n');
    if (text.isEmpty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintPointer(painter, toValue(pointer));
    QRectF plate({}, QSizeF(fontMetrics().size(0, text)) + QSizeF(14, 8));
    const bool fitsRight = pointer.x() + 14 + plate.width() < width();
    plate.moveTo(std::max(fitsRight ? pointer.x() + 14 : pointer.x() - 14 - plate.width(), 1.0),
                 std::max(std::min(pointer.y(), height() - plate.height() - 1), 1.0));
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().toolTipBase());
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(palette().toolTipText().color());
    painter.drawText(plate.adjusted(7, 4, 0, 0), 0, text);
}

void Chart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
    if (!empty_ && event->buttons().testFlag(Qt::LeftButton)) {
        emit picked(toValue(event->position()).x());
    }
}

void Chart::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void Chart::keyPressEvent(QKeyEvent* event) {
    const QRectF area = dataArea();
    const double share = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.002 : 0.025;
    QPointF place = pointer_.value_or(area.center());
    switch (empty_ ? Qt::Key_unknown : event->key()) {
    case Qt::Key_Left:
        place.rx() -= share * area.width();
        break;
    case Qt::Key_Right:
        place.rx() += share * area.width();
        break;
    case Qt::Key_Up:
        place.ry() -= share * area.height();
        break;
    case Qt::Key_Down:
        place.ry() += share * area.height();
        break;
    case Qt::Key_Home:
        place.setX(area.left());
        break;
    case Qt::Key_End:
        place.setX(area.right());
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit picked(toValue(place).x());
        break;
    default:
        QWidget::keyPressEvent(event);
        return;
    }
    pointer_ = toPixel(toValue(place)); // Which keeps it on the data.
    QAccessibleValueChangeEvent change(this, readOut().join(", "));
    QAccessible::updateAccessibility(&change);
    update();
}

void Chart::focusInEvent(QFocusEvent* /*event*/) {
    pointer_ = pointer_.value_or(dataArea().center());
    update();
}

void Chart::focusOutEvent(QFocusEvent* event) {
    leaveEvent(event);
}

} // namespace chaselab::internal::ui
