#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// Adds a group of one that is moved by hand, with the target's size, speed and body, beside the target.
/// Whoever was after the target is after the nearer of the two. Throws InputError, and then changes nothing.
void addPlayer(Scenario& scenario);

} // namespace chaselab::internal
