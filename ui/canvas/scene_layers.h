#pragma once

#include "ui/canvas/layer.h"

// The layers that show a chase.

namespace chaselab::internal::ui {

void paintGround(const Scene& scene);
/// The curve from theory, the target's route and each group's own marks.
void paintGuides(const Scene& scene);
void paintTrails(const Scene& scene);
/// Says how each of a few shots ended, since the target has usually moved on.
void paintEndings(const Scene& scene);
void paintVelocities(const Scene& scene);
void paintSelection(const Scene& scene);

} // namespace chaselab::internal::ui
