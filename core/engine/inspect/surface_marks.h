#pragma once

#include "inspect/inspection.h"
#include "math/viewport.h"

// Navigation in a side view, as marks to draw. Both do nothing for a chaser that flies.
namespace chaselab::internal {

/// The surfaces and links that the group of `focus` can use from where it stands, and a shade over the
/// surfaces that it cannot reach. Their number is bounded.
void markSurfaces(const Engine& engine, ChaserId focus, const Viewport& viewport, Overlay& overlay);

/// The way to its next link, and over it. True if it has one.
bool markNextLink(const Engine& engine, ChaserId id, Overlay& overlay);

} // namespace chaselab::internal
