#pragma once

#include "ui/canvas/layer.h"

namespace chaselab::internal::ui {

/// A blow's shape is filled. A wind-up's is dashed, and fills as the blow nears.
void paintAttacks(const Scene& scene);
/// Flashes, health bars and the numbers of hits.
void paintWounds(const Scene& scene);

} // namespace chaselab::internal::ui
