#pragma once

#include "ui/canvas/layer.h"

namespace chaselab::internal::ui {

/// Whichever of black and white reads better on `ground`.
QColor inkOn(const QColor& ground);
/// `text` on a plate of a state's colour.
void paintStateBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                     const QPen& rim = QPen(QColor(0, 0, 0, 90)));

/// Over each chaser, the name of its state. Among many, the initial.
void paintStateBadges(const Scene& scene);

/// The routes that the groups on show can walk. While one is being edited, all of them, with their names.
void paintRoutes(const Scene& scene, const std::optional<std::string>& edited);

} // namespace chaselab::internal::ui
