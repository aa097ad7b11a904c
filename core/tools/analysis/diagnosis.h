#pragma once

#include "analysis/findings.h"

namespace chaselab::internal {

class Engine;

/// What one run of a trial shows.
struct Diagnosis {
    std::vector<Finding> findings; ///< Without fixes.
    std::vector<Score> scores;

    bool has(std::size_t group, FindingKind kind) const;
};

/// Whether to work out what the search for a fix needs too.
enum class Depth { FindingsOnly, ForFixes };

/// Runs the trial once, watching a sample of each group. `stage` lends its executor, and what it knows of the
/// walls. Throws Cancelled.
Diagnosis diagnose(const Trial& trial, Depth depth, const Engine& stage, const Job& job);

} // namespace chaselab::internal
