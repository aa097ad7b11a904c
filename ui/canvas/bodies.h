#pragma once

#include "ui/canvas/layer.h"

namespace chaselab::internal::ui {

/// In logical pixels, and never so small that it cannot be seen.
double radiusOnScreen(const Scene& scene, double radius);
/// With the painter's pen and brush. `radius` is on screen.
void paintDisc(const Scene& scene, Vec2 place, double radius);

/// The target, the chasers over it, and the target's ring over them.
void paintBodies(const Scene& scene);
/// How many chasers are on each spot that hides several.
void paintStackCounts(const Scene& scene);

} // namespace chaselab::internal::ui
