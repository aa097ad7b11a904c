#pragma once

#include "params/param_spec.h"
#include "ui/common/typed_box.h"

#include <QSlider>

namespace chaselab::internal::ui {

/// A number box with a parameter's range and unit, which shows no needless zeros.
class NumberBox : public DecimalBox {
public:
    explicit NumberBox(const ParamSpec& spec, QWidget* parent = nullptr);

    QString textFromValue(double value) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
};

/// Spans a parameter's usual range, and stops at round numbers.
class NumberSlider : public QSlider {
    Q_OBJECT

public:
    explicit NumberSlider(ParamSpec spec, QWidget* parent = nullptr);

    double number() const;
    /// Emits nothing.
    void showNumber(double value);

signals:
    /// Unlike sliderPressed(), this comes before the jump that a click on the groove makes.
    void grabbed();
    void dropped();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    ParamSpec spec_;
    bool byRatio_;
};

} // namespace chaselab::internal::ui
