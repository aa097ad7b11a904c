#include "ui/common/convert.h"

#include "io/path_text.h"
#include "text/places.h"

#include <QCoreApplication>
#include <QLocale>

namespace chaselab::internal::ui {

namespace {

constexpr char32_t strayByteBase = 0x10fe00;

} // namespace

QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

std::filesystem::path toPath(const QString& path) {
    std::string bytes;
    for (const char32_t letter : path.toStdU32String()) {
        if (letter >= strayByteBase + 0x80 && letter <= strayByteBase + 0xff) {
            bytes += static_cast<char>(letter - strayByteBase);
        } else {
            bytes += QString::fromUcs4(&letter, 1).toStdString();
        }
    }
    return pathFromUtf8(bytes);
}

QString fromPath(const std::filesystem::path& path) {
    const std::string bytes = utf8Of(path);
    QString text;
    for (std::string_view left = bytes; !left.empty();) {
        // The shortest start that survives decoding is one character.
        std::size_t size = 1;
        while (size <= 4 && utf8Of(toPath(toQt(left.substr(0, size)))) != left.substr(0, size)) {
            ++size;
        }
        const char32_t stray = strayByteBase + static_cast<unsigned char>(left.front());
        text += size <= 4 ? toQt(left.substr(0, size)) : QString::fromUcs4(&stray, 1);
        left.remove_prefix(size <= 4 ? size : 1);
    }
    return text;
}

QString reasonOf(const std::exception& error) {
    return toQt(messageOf(error));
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
