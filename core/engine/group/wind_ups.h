#pragma once

#include "group/modes.h"

namespace chaselab::internal {

/// For a condition that only waits, such as `state_time > 0.5`: how long. Otherwise null.
const lang::Expression* waitIn(const lang::Expression& condition);

/// The wait before a blow: a state with no reach, which a timer ends in one that has a reach.
struct WindUp {
    std::size_t blow = 0;          ///< The number of the state that strikes.
    std::optional<double> seconds; ///< Absent if the timer is not a plain number.
};

std::optional<WindUp> windUpOf(const Group& group, const Modes& modes, std::size_t state);

} // namespace chaselab::internal
