#pragma once

#include "analysis/metrics.h"

namespace chaselab::internal {

/// A number of the scenario, by its dotted path, and the values to try for it. One coordinate of a
/// pair is "target.motion.velocity.1".
struct Variable {
    std::string path;
    double from = 0;
    double to = 0;
    int steps = 2; ///< For a sweep: how many values, the ends included.
};

/// Sets it, rounded if it is a whole number, and returns what was set. Throws InputError.
double setVariable(Scenario& scenario, const std::string& path, double value);

struct SweepCell {
    std::vector<double> values; ///< One for each variable.
    std::vector<GroupMetrics> groups;
};

struct Sweep {
    std::vector<Variable> variables;
    std::vector<std::string> groupNames; ///< As measuredNames(); for each skill in turn, as "NAME@novice".
    std::vector<Gauge> gauges;           ///< All that any group has.
    std::vector<SweepCell> cells;        ///< The last variable changes fastest.
};

/// Tries every combination of one or two variables on `seeds` seeds. Throws InputError or Cancelled.
Sweep runSweep(const Scenario& scenario, std::span<const Variable> variables, double seconds, int seeds,
               const Executor& executor, Job& job, bool eachSkill = false);

/// One row for each cell and group: the variables, the group, then each metric with its _min and _max.
std::string sweepToCsv(const Sweep& sweep);

} // namespace chaselab::internal
