#pragma once

#include "analysis/catch_map.h"
#include "sim/engine.h"

namespace chaselab::internal {

/// A chaser has noticed the target
/// once it is in a state that it could not have got into without one, or sees it and has a behaviour that
/// heeds it. `isIdle` has the states that it can get into.
bool hasNoticed(const GroupState& group, std::size_t chaser, const std::vector<bool>& isIdle);

/// A group as the scenario has it, and a target that stands still somewhere.
class Stakeout {
public:
    /// Throws InputError if the group hunts another.
    Stakeout(const Scenario& scenario, std::size_t group, const Executor& executor);

    /// At tick 0, and without the groups that cannot matter.
    const Engine& start() const { return start_; }
    /// The group's number in that engine.
    std::size_t group() const { return group_; }
    /// How far it hears, until it has noticed. It may be infinite.
    double earshot() const;
    /// Steps until a chaser notices, and returns its serial number; or until `endTick`. Throws Cancelled.
    std::optional<std::size_t> runUntilNoticed(Engine& engine, std::int64_t endTick, const Job& job) const;

private:
    Engine start_;
    std::size_t group_;
    std::vector<bool> isIdle_; ///< By state.
};

/// For each cell: how long a target stands at its centre before the group, or else any guard, notices it.
/// Throws as makeCatchMap() does.
CatchMap makeNoticeMap(const Scenario& scenario, std::optional<std::size_t> group, int columns, int rows,
                       double seconds, const Executor& executor, Job& job);

} // namespace chaselab::internal
