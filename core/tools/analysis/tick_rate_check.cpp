#include "analysis/tick_rate_check.h"

#include "target/target_state.h"
#include "text/numbers.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// "at 30 and 144 ticks a second, ..." if the metric's extremes are more than `allowed(least)` apart.
template <class Allowed>
std::string changeIn(const TickRateOutcome& outcome, Metric metric, const Allowed& allowed) {
    const auto valueOf = [metric](const GroupMetrics& metrics) { return metrics.valueOf(metric); };
    const auto [least, most] = std::ranges::minmax_element(outcome.metrics, {}, valueOf);
    if (!valueOf(*least) || *valueOf(*most) - *valueOf(*least) <= allowed(*valueOf(*least))) {
        return "";
    }
    const auto describe = [&](const GroupMetrics* metrics) {
        const double value = *valueOf(*metrics);
        return (Gauge(metric).isShare() ? formatRounded(100 * value, 0) + "%"
                                        : formatRounded(value, 2) + " " + std::string(infoOf(metric).unit)) +
               " at " + std::to_string(checkedTickRates[metrics - outcome.metrics.data()]);
    };
    return std::string(infoOf(metric).label) + " is " + describe(&*least) + " ticks a second, but " +
           describe(&*most) + ".";
}

} // namespace

std::vector<TickRateOutcome> checkTickRates(const Scenario& scenario, double seconds,
                                            const Executor& executor, Job& job) {
    // One run says nothing about a win rate.
    constexpr int seedsForWins = 24;
    const int seeds = isPlayedToWin(scenario) && dependsOnSeed(scenario) ? seedsForWins : 1;
    std::vector<Scenario> scenarios(checkedTickRates.size(), scenario);
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
        scenarios[i].tickRate = checkedTickRates[i];
        job.expect(seeds * ticksIn(seconds, checkedTickRates[i]));
    }
    const std::vector<std::vector<GroupMetrics>> metrics =
        measure(scenarios, seconds, {0, seeds}, executor, job);
    std::vector<TickRateOutcome> outcomes(metrics[0].size());
    for (std::size_t group = 0; group < outcomes.size(); ++group) {
        TickRateOutcome& outcome = outcomes[group];
        for (std::size_t i = 0; i < scenarios.size(); ++i) {
            outcome.metrics[i] = metrics[i][group];
        }
        if (group == scenario.groups.size()) {
            // Rates differ only if their confidence intervals do not meet.
            double highestLow = 0;
            double lowestHigh = 1;
            for (const GroupMetrics& each : outcome.metrics) {
                const Spread wins = each[Metric::WinRate].value_or(Spread{});
                highestLow = std::max(highestLow, wins.low);
                lowestHigh = std::min(lowestHigh, wins.high);
            }
            outcome.warning = highestLow > lowestHigh
                                  ? changeIn(outcome, Metric::WinRate, [](double /*least*/) { return 0.0; })
                                  : "";
            continue;
        }
        outcome.warning = changeIn(outcome, Metric::ShareCaught, [](double /*least*/) { return 0.05; });
        if (outcome.warning.empty()) {
            // Any time may be off by a tick or two of the slowest rate.
            outcome.warning = changeIn(outcome, Metric::MedianCatch, [](double least) {
                return std::max(0.05 * least, 2.0 / checkedTickRates.front());
            });
        }
    }
    return outcomes;
}

} // namespace chaselab::internal
