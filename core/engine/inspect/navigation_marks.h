#pragma once

#include "inspect/inspection.h"
#include "math/viewport.h"

// What navigation and sight are doing, as marks to draw.
namespace chaselab::internal {

/// Marks for the group of `focus`: its field, the paths and sight of its first few chasers, and the cells
/// that A* searches for `focus`, or else for the first that has a route. Their number is bounded.
void markNavigation(const Engine& engine, ChaserId focus, const Viewport& viewport, Overlay& overlay);

/// Marks one chaser's sight, and its path if it has one. True if it is being led along that path.
bool markDetour(const Engine& engine, ChaserId id, Overlay& overlay);

} // namespace chaselab::internal
