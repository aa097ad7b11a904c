#pragma once

#include "tick/field_of_view.h"
#include "tick/situation.h"

// Which of many bodies each chaser goes after.
namespace chaselab::internal {

/// The one of `herd` that a chaser picks, whether or not it sees it.
Sighted pickFrom(const Herd& herd, const Situation& situation, std::size_t chaser);
/// The same among those that are there now.
PreyPick preyOf(const Situation& situation, std::size_t chaser);
/// For a chaser that cannot see its pick.
Sighted nearestSeen(const Herd& herd, const Situation& situation, std::size_t chaser,
                    const FieldOfView& eyes);
PreyPick asPick(Sighted prey);

/// Fills `prey.weakest`.
void rankByHealth(PreyInView& prey, std::span<const GroupState> groups);
/// Makes every chaser's pick at once, which is quicker, and notes the gaps.
void pickPrey(GroupTick& tick, SenseColumns& senses, const Executor& executor);

} // namespace chaselab::internal
