#pragma once

#include <chaselab/scenario.h>

// Which of a state's transitions can ever be taken, from their texts and the group's settings, with no run.
// What it cannot work out counts as possible.
namespace chaselab::internal {

enum class TargetIs { Anywhere, Nowhere };

struct ExitVerdict {
    bool canHold = false; ///< Its condition can be true.
    bool canBeTaken = false;
    std::size_t rival = 0; ///< If it can hold and cannot be taken: a transition that is taken first.
};

/// One for each transition of the state.
std::vector<ExitVerdict> judgeExits(const Scenario& scenario, const Group& group, std::size_t state,
                                    TargetIs target);

/// For each state, whether a chaser can get into it.
std::vector<bool> reachableStates(const Scenario& scenario, const Group& group, TargetIs target);

/// The distance beyond which it makes no difference to the state where the target really is. It may be
/// infinite.
double earshotOf(const Scenario& scenario, const Group& group, const EnemyState& state);

} // namespace chaselab::internal
