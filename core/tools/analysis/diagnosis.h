#pragma once

#include "analysis/findings.h"

namespace chaselab::internal {

class Engine;

/// What one run of a trial shows.
struct Diagnosis {
    std::vector<Finding> findings; ///< Without fixes.
    std::vector<Finding> notes;    ///< The misses that are excused.
    Point start;                   ///< The player's.
    // By group.
    std::vector<Score> scores;
    std::vector<Point> lairs; ///< Where the first of it started.
    std::vector<std::uint64_t>
        attackStates; ///< A bit for each that it entered, and in which it hunts or harms.

    bool has(std::size_t group, FindingKind kind) const;
};

/// Whether to work out what the search for a fix needs too.
enum class Depth { FindingsOnly, ForFixes };

struct Inquiry {
    Depth depth = Depth::FindingsOnly;
    std::optional<FindingKind> sought; ///< The kind whose fix is being tried.

    /// A kind that takes runs of its own to find is looked for only when it matters.
    bool probesFor(FindingKind kind) const { return depth == Depth::ForFixes || sought == kind; }
};

/// Runs the trial once, watching a sample of each group. `stage` lends its executor, and what it knows of the
/// walls. Throws Cancelled.
Diagnosis diagnose(const Trial& trial, Inquiry inquiry, const Engine& stage, const Job& job);

} // namespace chaselab::internal
