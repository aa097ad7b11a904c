#pragma once

namespace chaselab::internal::ui {

enum class Theme { System, Light, Dark };

/// Sets the style and palette of the whole application.
void applyTheme(Theme theme);

} // namespace chaselab::internal::ui
