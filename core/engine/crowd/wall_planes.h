#pragma once

#include "crowd/half_planes.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// Two are enough for a corner, a corridor or a door.
inline constexpr std::size_t wallPlaneCount = 2;

/// Writes the planes that keep each body's next step out of the nearest walls, and returns how many it
/// wrote: none if no wall is near. They let a solver choose a step that can be taken; they are no guarantee.
std::size_t findWallPlanes(const World& world, const BodyLanes& bodies,
                           std::span<HalfPlanes, wallPlaneCount> planes);

} // namespace chaselab::internal
