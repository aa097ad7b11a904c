#include "analysis/state_times.h"

namespace chaselab::internal {

void StateTimes::observe(const GroupState& group) {
    const Chasers& chasers = group.chasers;
    if (chasers.state.empty()) {
        return;
    }
    totals_.resize(group.modes->all.size());
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        const std::size_t id = chasers.idOf(i);
        lives_.resize(std::max(lives_.size(), id + 1));
        Life& life = lives_[id];
        // It is born in the first state, even if it leaves that before its first step.
        for (const std::uint8_t state : {std::uint8_t{0}, chasers.state[i]}) {
            if ((life.entered >> state & 1U) == 0) {
                life.entered |= std::uint64_t{1} << state;
                ++totals_[state].entrants;
                totals_[state].agesOnEntry += life.age;
            }
        }
        ++life.age;
        totals_[chasers.state[i]].ticks += isActive(chasers.status[i]) ? 1 : 0;
    }
}

std::optional<double> StateTimes::ticksIn(std::size_t state) const {
    if (lives_.empty()) {
        return std::nullopt;
    }
    return static_cast<double>(totals_[state].ticks) / static_cast<double>(lives_.size());
}

std::optional<double> StateTimes::ticksUntil(std::size_t state) const {
    if (lives_.empty() || totals_[state].entrants == 0) {
        return std::nullopt;
    }
    return static_cast<double>(totals_[state].agesOnEntry) / static_cast<double>(totals_[state].entrants);
}

} // namespace chaselab::internal
