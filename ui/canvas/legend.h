#pragma once

#include "ui/canvas/layer.h"

// A band above each pane, which names the groups in it and covers none of the world.
namespace chaselab::internal::ui {

/// 0 for a single group, which needs no name.
int legendHeight(const Scenario& scenario, const QFontMetrics& metrics);
void paintLegend(const Scene& scene, int height);

} // namespace chaselab::internal::ui
