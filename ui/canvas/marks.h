#pragma once

#include "ui/canvas/layer.h"

namespace chaselab::internal::ui {

/// Draws the marks in `colour`, each with the pen of its role.
void paintOverlay(const Scene& scene, const Overlay& overlay, const QColor& colour);

/// In pane coordinates, with the painter's pen.
void paintArrow(QPainter& painter, QPointF from, QPointF to);

/// White text on a dark plate, which starts at `corner`. A valid `swatch` puts a dot before it.
/// With `taken`, it claims its room there, or is left out if an earlier tag has some of it.
void paintTag(QPainter& painter, QPointF corner, const QString& text, const QColor& swatch = {},
              QRegion* taken = nullptr);

/// `colour`, light enough for a thin line on black.
QColor lineColour(const QColor& colour);

} // namespace chaselab::internal::ui
