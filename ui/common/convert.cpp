#include "ui/common/convert.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

namespace chaselab::internal::ui {

QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString translated(const std::string& coreText) {
    // The same texts fill the reference pages, where backticks mark a key.
    return QCoreApplication::translate("core", coreText.c_str()).remove('`');
}

QString plainTooltip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString menuText(QString text) {
    return text.replace('&', "&&");
}

QString fixedNumber(double value, int decimals) {
    const bool roundsToZero = std::abs(value) * std::pow(10, decimals) < 0.5;
    return QLocale().toString(roundsToZero ? 0.0 : value, 'f', decimals);
}

} // namespace chaselab::internal::ui
