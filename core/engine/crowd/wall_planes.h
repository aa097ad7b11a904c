#pragma once

#include "crowd/neighbour_grid.h"

#include <array>

namespace chaselab::internal {

/// The steps with dot(step, normal) <= limit.
struct WallPlane {
    static constexpr float noLimit = 1e18F;

    Vec2 normal; ///< A unit vector, unless there is no limit.
    float limit = noLimit;
};

/// Two are enough for a corner, a corridor or a door.
inline constexpr std::size_t wallPlaneCount = 2;
using WallPlanes = std::array<WallPlane, wallPlaneCount>;

/// The planes that keep a body's next step out of the nearest walls, nearest first. They let a solver choose
/// a step that can be taken; they are no guarantee. Without `walls`, only the edges of the world count.
WallPlanes wallPlanesOf(const CrowdBody& body, const WallMap* walls, const World& world);

} // namespace chaselab::internal
