#include "ui/panels/number_inputs.h"

#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <algorithm>

namespace chaselab::internal::ui {

namespace {

constexpr int sliderPositions = 1000;

/// The power of ten that cuts `span` into between `parts` and ten times as many.
double roundStep(double span, double parts) {
    return span > 0 ? std::pow(10, std::floor(std::log10(span / parts))) : 1;
}

} // namespace

NumberBox::NumberBox(const ParamSpec& spec, QWidget* parent) : DecimalBox(parent) {
    const bool whole = spec.kind == ParamKind::Integer;
    setDecimals(whole ? 0 : 4);
    setRange(spec.range.min, spec.range.max);
    if (!whole && !spec.logarithmic) {
        setSingleStep(std::min(roundStep(spec.usual.max - spec.usual.min, 20), 10.0));
    }
    if (!spec.unit.empty()) {
        setSuffix(' ' + translated(spec.unit));
    }
    setAlignment(Qt::AlignRight);
    setKeyboardTracking(false);
    setAccelerated(true);
}

QString NumberBox::textFromValue(double value) const {
    // With a mark between the thousands, deleting a digit would turn it into a decimal mark.
    return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

QSize NumberBox::sizeHint() const {
    const int text = std::max(fontMetrics().horizontalAdvance("00.0000 deg/s"),
                              fontMetrics().horizontalAdvance("000.0" + suffix()));
    return {text + 28, QDoubleSpinBox::sizeHint().height()};
}

NumberSlider::NumberSlider(ParamSpec spec, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), spec_(std::move(spec)),
      byRatio_(spec_.logarithmic && spec_.usual.min > 0) {
    setRange(0, sliderPositions);
    setSingleStep(sliderPositions / 100);
    setPageStep(sliderPositions / 10);
    tameInput(this);
}

double NumberSlider::number() const {
    const auto [low, high] = spec_.usual;
    if (value() == minimum() || value() == maximum()) {
        return value() == minimum() ? low : high;
    }
    const double share = static_cast<double>(value()) / sliderPositions;
    const double exact = byRatio_ ? low * std::pow(high / low, share) : low + (high - low) * share;
    const double step = std::max(byRatio_ ? roundStep(exact, 10) : roundStep(high - low, 50),
                                 spec_.kind == ParamKind::Integer ? 1.0 : 0.0);
    // Dividing by a whole number gives 0.3, where multiplying by 0.1 gives 0.30000000000000004.
    const double steps = std::round(exact / step);
    return std::clamp(step < 1 ? steps / std::round(1 / step) : steps * step, low, high);
}

void NumberSlider::showNumber(double value) {
    // Many positions can round to one number. Keeping the position lets the arrow keys get past them.
    if (value == number()) {
        return;
    }
    const auto [low, high] = spec_.usual;
    value = std::clamp(value, low, high);
    const double share =
        byRatio_ ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
    const QSignalBlocker quiet(this);
    setValue(static_cast<int>(std::lround(share * sliderPositions)));
}

void NumberSlider::mousePressEvent(QMouseEvent* event) {
    emit grabbed();
    QSlider::mousePressEvent(event);
}

/// A slider that goes away during a drag gets no release.
void NumberSlider::hideEvent(QHideEvent* event) {
    QSlider::hideEvent(event);
    if (isSliderDown()) {
        emit dropped();
    }
}

void NumberSlider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    emit dropped();
}

} // namespace chaselab::internal::ui
