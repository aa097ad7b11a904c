#pragma once

#include "analysis/findings.h"

namespace chaselab::internal {

/// What one run of a trial shows.
struct Diagnosis {
    std::vector<Finding> findings; ///< Without fixes.
    std::vector<Score> scores;

    bool has(std::size_t group, FindingKind kind) const;
};

/// Whether to work out what the search for a fix needs too.
enum class Depth { FindingsOnly, ForFixes };

/// Runs the trial once, watching a sample of each group. Throws Cancelled.
Diagnosis diagnose(const Trial& trial, Depth depth, const Executor& executor, const Job& job);

} // namespace chaselab::internal
