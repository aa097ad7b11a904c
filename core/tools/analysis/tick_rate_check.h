#pragma once

#include "analysis/metrics.h"

namespace chaselab::internal {

inline constexpr std::array<int, 3> checkedTickRates{30, 60, 144};

/// How one group fares at each of the checked rates.
struct TickRateOutcome {
    std::array<GroupMetrics, checkedTickRates.size()> metrics;
    std::string warning; ///< A sentence with the numbers. Empty if the outcome holds.
};

/// One outcome for each of measuredNames(). Throws Cancelled.
std::vector<TickRateOutcome> checkTickRates(const Scenario& scenario, double seconds,
                                            const Executor& executor, Job& job);

} // namespace chaselab::internal
