#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// Puts the game's (0, 0) at `origin`. All but the grid moves with it, and so keeps its place in the game.
/// Points that are written in rules or variables stay as they are.
void moveOrigin(Scenario& scenario, Point origin);

} // namespace chaselab::internal
