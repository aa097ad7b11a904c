#pragma once

#include <QString>

namespace chaselab::internal::ui {

enum class Theme { System, Light, Dark };

/// Sets the style and palette of the whole application.
void applyTheme(Theme theme);

/// Builds the look on another of Qt's styles than Fusion. Call it before the first applyTheme().
void useStyle(const QString& name);

} // namespace chaselab::internal::ui
