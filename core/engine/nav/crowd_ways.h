#pragma once

#include "nav/route.h"

// A shortest way is one line, and a crowd that kept to it would pass every corner in single file.
namespace chaselab::internal {

/// The furthest place in view on the leg after `leg`, so that bodies do not contend for the corner itself.
Waypoint pastCorner(const NavGrid& grid, const Route& route, std::size_t leg, Point from);

/// For a body that others hold up: a place beside the waypoint, further from the wall that it rounds. It is
/// the waypoint itself where there is no room to pass.
Point wideOfCorner(const NavGrid& grid, Point from, const Waypoint& waypoint);

} // namespace chaselab::internal
