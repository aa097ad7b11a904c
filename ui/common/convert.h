#pragma once

#include "math/vec2.h"

#include <QColor>
#include <QPointF>
#include <QString>

#include <filesystem>
#include <string_view>

// Between the core's types and Qt's.

namespace chaselab::internal::ui {

inline QPointF toQt(Point point) {
    return {point.x, point.y};
}
inline QPointF toQt(Vec2 point) {
    return {point.x, point.y};
}
inline Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

QString toQt(std::string_view utf8);
/// These two keep a name that is not UTF-8: each stray byte travels as a private-use character. Qt's own file
/// classes cannot open such a path.
std::filesystem::path toPath(const QString& path);
QString fromPath(const std::filesystem::path& path);

/// What went wrong, in words for the user.
QString reasonOf(const std::exception& error);

/// One of the core's own texts, such as a parameter's label, in the user's language.
QString translated(const std::string& coreText);

/// A tooltip that wraps, and shows any markup in `text` as it was typed.
QString plainTooltip(const QString& text);
/// `text` for a menu or a button, where & would mark a shortcut.
QString menuText(QString text);

/// In the user's locale, with exactly this many decimals and never "-0".
QString fixedNumber(double value, int decimals);

} // namespace chaselab::internal::ui
