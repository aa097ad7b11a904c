#include "ui/common/typed_box.h"

#include "text/numbers.h"
#include "ui/common/convert.h"

#include <QRegularExpression>

#include <cmath>

namespace chaselab::internal::ui {
namespace {

/// ASCII digits and signs, without the blanks and apostrophes that can only be grouping.
QString plainDigits(QString text, const QLocale& locale) {
    text.replace(locale.negativeSign(), "-").replace(u'−', '-').replace(u'\u066b', '.').remove(u'\u066c');
    QString plain;
    for (const QChar letter : text) {
        if (letter.isDigit()) {
            plain += QString::number(letter.digitValue());
        } else if (!letter.isSpace() && letter != '\'' && letter != u'’') {
            plain += letter;
        }
    }
    return plain;
}

} // namespace

TypedNumber readTypedNumber(const QString& text, const QLocale& locale, bool whole) {
    const auto refuse = [&text](const QString& reason) {
        return TypedNumber{.problem = plainTooltip(reason.arg(text.trimmed()))};
    };
    QString plain = plainDigits(text, locale);
    if (plain.isEmpty()) {
        return {};
    }
    static const QRegularExpression inThousands(
        R"(^[-+]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d*)?$)");
    if (const QRegularExpressionMatch match = inThousands.match(plain); match.hasMatch()) {
        const QString mark = match.captured(1);
        const bool onlyMark = plain.count('.') + plain.count(',') == 1;
        if (!onlyMark || (whole && mark != locale.decimalPoint())) {
            plain.remove(mark);
        } else if (mark == locale.groupSeparator()) {
            return refuse(
                QObject::tr("“%3” could be %1 or %2. Type one of those.")
                    .arg(QString(plain).remove(mark), QString(plain).replace(mark, locale.decimalPoint())));
        }
    }
    const std::optional<double> value = parseNumber(plain.replace(',', '.').toStdString());
    if (!value) {
        return refuse(QObject::tr("“%1” is not a number."));
    }
    return whole && *value != std::floor(*value) ? refuse(QObject::tr("“%1” is not a whole number."))
                                                 : TypedNumber{value};
}

} // namespace chaselab::internal::ui
