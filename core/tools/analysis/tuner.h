#pragma once

#include "analysis/sweep.h"
#include "target/skills.h"

namespace chaselab::internal {

struct Goal {
    enum class Relation { Equal, AtMost, AtLeast };

    std::size_t group = 0; ///< Of measuredNames().
    Gauge metric = Metric::MedianCatch;
    Relation relation = Relation::Equal;
    double value = 0;
    std::optional<Skill> skill; ///< The player that it is to hold against. Absent: the scenario's.
};

/// How a goal came out on the confirming seeds.
struct GoalOutcome {
    std::optional<double> value;
    double tolerance = 0; ///< How far off still counts as met.
    bool met = false;
};

struct Tuning {
    bool met = false;           ///< Every goal. If not, the rest describes the nearest that was found.
    std::vector<double> values; ///< One for each variable; apply them with setVariable().
    std::vector<GoalOutcome> goals;
    std::vector<GroupMetrics> groups; ///< On the confirming seeds.
    int searchSeeds = 0;
    int confirmingSeeds = 0; ///< None of which the search used.
    /// If the target is a player: `groups` against each of `allSkills`.
    std::vector<std::vector<GroupMetrics>> groupsBySkill;
};

/// Searches the variables' ranges for values that meet the goals. Throws InputError or Cancelled.
Tuning tune(const Scenario& scenario, std::span<const Variable> variables, std::span<const Goal> goals,
            double seconds, const Executor& executor, Job& job);

} // namespace chaselab::internal
