#pragma once

#include "analysis/findings.h"

namespace chaselab::internal {

/// A change that might cure a finding. Whether it does is for a rerun to show.
struct Remedy {
    /// Made as they stand.
    std::vector<Setting> settings;
    /// If not empty, a number to move from its present value toward `furthest`, as little as will do.
    std::string dial;
    double furthest = 0;
    std::string description; ///< If the settings do not speak for themselves.
};

/// What to try for one finding, the changes that keep most of its character first.
std::vector<Remedy> remediesFor(const Finding& finding, const Scenario& scenario);

/// The part of remediesFor() that changes transitions.
std::vector<Remedy> transitionRemedies(const Finding& finding, const Scenario& scenario);

} // namespace chaselab::internal
