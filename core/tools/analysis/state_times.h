#pragma once

#include "group/group_state.h"

namespace chaselab::internal {

/// Adds up when one group's chasers are in which state.
class StateTimes {
public:
    /// Call after each tick.
    void observe(const GroupState& group);

    /// Ticks in the state: the mean over all the chasers that there have been. Absent if there were none.
    std::optional<double> ticksIn(std::size_t state) const;
    /// A chaser's age, in ticks, when it first entered the state: the mean over those that did.
    std::optional<double> ticksUntil(std::size_t state) const;

private:
    struct Life {
        std::uint64_t entered = 0; ///< A bit for each state.
        std::uint32_t age = 0;
    };
    struct Totals {
        std::uint64_t ticks = 0;
        std::uint64_t entrants = 0;
        std::uint64_t agesOnEntry = 0;
    };

    std::vector<Life> lives_; ///< By serial number.
    std::vector<Totals> totals_;
};

} // namespace chaselab::internal
