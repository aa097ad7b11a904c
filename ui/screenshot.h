#pragma once

#include <QImage>
#include <QSize>
#include <QString>

#include <optional>
#include <string>

namespace chaselab::internal::ui {

class Workbench;

/// Runs one tick, and paints it. The window must be on show and paused.
void playOneFrame(Workbench& workbench);

/// Shows the window, and steps and paints `frames` frames of one tick each.
void playFrames(Workbench& workbench, int frames, std::optional<QSize> canvasSize);

/// Saves a PNG picture of the whole window. Throws if the file cannot be written.
void saveScreenshot(Workbench& workbench, const QString& path);

/// The contents of a PNG file.
std::string pngBytes(const QImage& picture);

} // namespace chaselab::internal::ui
