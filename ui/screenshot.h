#pragma once

#include <QSize>
#include <QString>

#include <optional>

namespace chaselab::internal::ui {

class Workbench;

/// Shows the window, and steps and paints `frames` frames of one tick each.
void playFrames(Workbench& workbench, int frames, std::optional<QSize> canvasSize);

/// Saves a PNG picture of the whole window. Throws if the file cannot be written.
void saveScreenshot(Workbench& workbench, const QString& path);

} // namespace chaselab::internal::ui
