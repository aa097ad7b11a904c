#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The wait before a blow: a state with no reach, which a timer ends in one that has a reach.
struct WindUp {
    std::size_t blow = 0;          ///< The number of the state that strikes.
    std::optional<double> seconds; ///< Absent if the timer is not a plain number.
};

std::optional<WindUp> windUpOf(const Group& group, std::size_t state);

} // namespace chaselab::internal
