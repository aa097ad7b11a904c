#pragma once

#include "tick/group_tick.h"
#include "tick/perception.h"

// The small steps of navigation that need no route. Each keeps to what a chaser's steering is for.
namespace chaselab::internal {

/// In a world that wraps, turns those whose goal is nearer the other way round.
void takeShortWays(const Situation& tick, const Block& block, const Errands& errands, const Wishes& wishes);

/// Chasers that could only circle what they are going to fly straight on instead, where there is room to.
void breakOrbits(const Situation& tick, const Block& block, const Percepts& percepts, const Errands& errands,
                 const Wishes& wishes);

/// Steps along the diagonals lead a whole crowd on to one line, where it would queue back to the nearest
/// door. So a hunter that has been held up heads straight for the target, and the heap grows round.
void leaveDiagonals(const Situation& tick, const Block& block, const Errands& errands, const Wishes& wishes);

/// Those that only want to stand step back to where they stood, once the shoving is over.
void keepPosts(const Situation& tick, const Block& block, WayColumns& ways, const Wishes& wishes);

/// Remembers each chaser's goal, and whether it has arrived.
void noteGoals(const Situation& tick, const Block& block, const Errands& errands, WayColumns& ways);

} // namespace chaselab::internal
