#pragma once

#include "ui/common/widgets.h"

#include <QSpinBox>
#include <QToolTip>

#include <algorithm>
#include <optional>

namespace chaselab::internal::ui {

struct TypedNumber {
    std::optional<double> value;
    QString problem; ///< Why there is no value.
};

/// Takes a point or a comma as the decimal mark, in any locale. Text that could mean two numbers is refused.
TypedNumber readTypedNumber(const QString& text, const QLocale& locale, bool whole);

/// Qt's spin boxes drop each keystroke that they dislike, which turns 2,5 into 25 and 5000 into 500. This one
/// takes all that is typed, and then reads it, limits it to the range, or says why not.
template <class Box, class Number>
class TypedBox : public Box {
public:
    explicit TypedBox(QWidget* parent = nullptr) : Box(parent) { tameInput(this); }

    QValidator::State validate(QString& text, int& /*cursor*/) const override {
        const std::optional<double> value = read(text).value;
        return value && *value == limited(*value) ? QValidator::Acceptable : QValidator::Intermediate;
    }

    void fixup(QString& text) const override {
        const TypedNumber typed = read(text);
        if (typed.value) {
            text = this->prefix() + this->textFromValue(limited(*typed.value)) + this->suffix();
        } else if (!typed.problem.isEmpty()) {
            QToolTip::showText(this->mapToGlobal(this->rect().center()), typed.problem, this->window());
        }
    }

    Number valueFromText(const QString& text) const override {
        return limited(read(text).value.value_or(this->value()));
    }

private:
    Number limited(double value) const {
        return static_cast<Number>(std::clamp<double>(value, this->minimum(), this->maximum()));
    }

    TypedNumber read(QString text) const {
        text.remove(this->prefix().trimmed()).remove(this->suffix().trimmed());
        if constexpr (std::is_integral_v<Number>) {
            return readTypedNumber(text, this->locale(), true);
        } else {
            return readTypedNumber(text, this->locale(), this->decimals() == 0);
        }
    }
};

/// Use these in place of QSpinBox and QDoubleSpinBox.
using WholeBox = TypedBox<QSpinBox, int>;
using DecimalBox = TypedBox<QDoubleSpinBox, double>;

} // namespace chaselab::internal::ui
