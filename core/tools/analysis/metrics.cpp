#include "analysis/metrics.h"

#include "analysis/batch.h"
#include "analysis/difficulty.h"
#include "analysis/state_times.h"
#include "group/score_numbers.h"
#include "scenario/groups.h"
#include "target/skills.h"
#include "text/words.h"

#include <algorithm>
#include <numeric>

namespace chaselab::internal {
namespace {

/// One group's result on one seed.
struct SeedResult {
    Score score;
    std::vector<float> catchTimes;  ///< Evenly thinned, each standing for caught / size catches.
    std::map<Gauge, double> values; ///< Those that it has.
};

std::map<Gauge, double> valuesOf(const Score& score, const Group& group, const StateTimes& times,
                                 const Engine& engine, double seconds) {
    const double tickRate = engine.scenario().tickRate;
    std::map<Gauge, double> values;
    const auto add = [&values](const Gauge& gauge, std::optional<double> value, double divisor) {
        if (value) {
            values.emplace(gauge, *value / divisor);
        }
    };
    for (const MetricInfo& info : metricInfos) {
        add(info.metric, metricOf(score, info.metric, engine.time()), 1);
    }
    const std::optional<Outcome> verdict = verdictOn(engine);
    add(Metric::WinRate, verdict == Outcome::Win ? 1 : 0, 1);
    add(Metric::TimeToWin, verdict == Outcome::Win ? std::optional(engine.time()) : std::nullopt, 1);
    add(Metric::Survival, verdict == Outcome::Lose ? engine.time() : seconds, 1);
    for (std::size_t state = 0; state < group.states.size(); ++state) {
        add({StateMetric::TimeIn, group.states[state].name}, times.ticksIn(state), tickRate);
        add({StateMetric::TimeUntil, group.states[state].name}, times.ticksUntil(state), tickRate);
    }
    return values;
}

std::vector<SeedResult> runOneSeed(Scenario scenario, std::uint32_t seedOffset, double seconds,
                                   const Executor& executor, Job& job) {
    scenario.seed += seedOffset;
    Engine engine(scenario, executor);
    std::vector<StateTimes> stateTimes(measuredNames(scenario).size());
    runToEnd(engine, seconds, job, [&] {
        for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
            stateTimes[group].observe(engine.groups()[group]);
        }
        return verdictOn(engine).has_value();
    });
    std::vector<SeedResult> results;
    for (const GroupState& group : engine.allGroups().first(stateTimes.size())) {
        constexpr std::size_t mostTimes = 255;
        const std::vector<float>& times = group.record.firstCatches;
        SeedResult& result = results.emplace_back(SeedResult{group.score()});
        result.values = valuesOf(result.score, engine.settingsOf(results.size() - 1),
                                 stateTimes[results.size() - 1], engine, seconds);
        const std::size_t kept = std::min(times.size(), mostTimes);
        for (std::size_t i = 0; i < kept; ++i) {
            result.catchTimes.push_back(times[(2 * i + 1) * times.size() / (2 * kept)]);
        }
    }
    return results;
}

/// Needs at least one catch.
double pooledMedian(std::span<const SeedResult* const> seeds) {
    std::vector<std::pair<float, double>> weighted;
    double total = 0;
    for (const SeedResult* seed : seeds) {
        for (const float time : seed->catchTimes) {
            weighted.emplace_back(time, static_cast<double>(seed->score.caught) / seed->catchTimes.size());
        }
        total += seed->score.caught;
    }
    std::ranges::sort(weighted);
    std::size_t middle = 0;
    double below = weighted[0].second;
    for (; below < total / 2; below += weighted[middle].second) {
        ++middle;
    }
    return below == total / 2 ? (double{weighted[middle].first} + weighted[middle + 1].first) / 2
                              : weighted[middle].first;
}

GroupMetrics summarise(std::span<const SeedResult* const> seeds) {
    std::map<Gauge, std::vector<double>> byGauge;
    for (const SeedResult* seed : seeds) {
        for (const auto& [gauge, value] : seed->values) {
            byGauge[gauge].push_back(value);
        }
    }
    GroupMetrics metrics;
    for (const auto& [gauge, values] : byGauge) {
        const auto [low, high] = std::ranges::minmax(values);
        const double middle = gauge == Metric::MedianCatch
                                  ? pooledMedian(seeds)
                                  : std::accumulate(values.begin(), values.end(), 0.0) / values.size();
        const auto count = static_cast<double>(values.size());
        metrics.spreads[gauge] = gauge == Metric::WinRate && count > 1
                                     ? shareWithInterval(std::round(middle * count), count)
                                     : Spread{std::clamp(middle, low, high), low, high};
    }
    return metrics;
}

} // namespace

std::optional<double> metricOf(const Score& score, Metric metric, double seconds) {
    if (metric == Metric::ShareCaught) {
        return score.caughtShare();
    }
    if (metric == Metric::HitsPerMinute) {
        return seconds > 0 ? 60 * static_cast<double>(score.catches) / seconds : 0;
    }
    const ScoreNumber* number = findScoreNumber(infoOf(metric).key);
    return number != nullptr ? number->of(score) : std::nullopt;
}

std::string Gauge::key() const {
    if (const auto* metric = std::get_if<Metric>(&what_)) {
        return std::string(infoOf(*metric).key);
    }
    const auto& [metric, state] = std::get<1>(what_);
    return (metric == StateMetric::TimeIn ? "time_in:" : "time_until:") + state;
}

std::string Gauge::label() const {
    if (const auto* metric = std::get_if<Metric>(&what_)) {
        return std::string(infoOf(*metric).label);
    }
    const auto& [metric, state] = std::get<1>(what_);
    return (metric == StateMetric::TimeIn ? "Time in " : "Time until ") + inQuotes(state);
}

std::string_view Gauge::unit() const {
    return isOfState() ? "s" : infoOf(std::get<Metric>(what_)).unit;
}

bool isPlayedToWin(const Scenario& scenario) {
    const Motion& motion = scenario.target.motion;
    return isFight(scenario) || scenario.end != Ending{} ||
           (motion.kind == MotionKind::Player && !motion.goals.empty());
}

std::vector<std::string> measuredNames(const Scenario& scenario) {
    std::vector<std::string> names;
    std::ranges::transform(scenario.groups, std::back_inserter(names), &Group::name);
    if (isPlayedToWin(scenario)) {
        names.emplace_back("target");
    }
    return names;
}

std::vector<Gauge> gaugesOf(const Scenario& scenario, std::optional<std::size_t> only) {
    std::vector<Gauge> gauges;
    const bool isPlayed = isPlayedToWin(scenario);
    for (const MetricInfo& info : metricInfos) {
        if (isPlayed || info.metric < Metric::Hits) {
            gauges.emplace_back(info.metric);
        }
    }
    std::span<const Group> groups = scenario.groups;
    if (only) {
        groups = *only < groups.size() ? groups.subspan(*only, 1) : groups.first(0);
    }
    for (const Group& group : groups) {
        for (const EnemyState& state : group.states) {
            if (std::ranges::count(gauges, Gauge(StateMetric::TimeIn, state.name)) == 0) {
                gauges.emplace_back(StateMetric::TimeIn, state.name);
                gauges.emplace_back(StateMetric::TimeUntil, state.name);
            }
        }
    }
    return gauges;
}

std::optional<Spread> GroupMetrics::operator[](const Gauge& gauge) const {
    const auto found = spreads.find(gauge);
    return found == spreads.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> GroupMetrics::valueOf(const Gauge& gauge) const {
    const std::optional<Spread> spread = (*this)[gauge];
    return spread ? std::optional(spread->value) : std::nullopt;
}

std::vector<std::vector<GroupMetrics>> measure(std::span<const Scenario> scenarios, double seconds,
                                               SeedRange seeds, const Executor& executor, Job& job) {
    std::vector<std::vector<SeedResult>> runs(scenarios.size() * seeds.count);
    const Executor inner = executorForEach(runs.size(), executor);
    executor.forEach(runs.size(), [&](std::size_t run) {
        runs[run] =
            runOneSeed(scenarios[run / seeds.count], seeds.offset + run % seeds.count, seconds, inner, job);
    });
    std::vector<std::vector<GroupMetrics>> metrics(scenarios.size());
    std::vector<const SeedResult*> results(seeds.count);
    for (std::size_t scenario = 0; scenario < scenarios.size(); ++scenario) {
        for (std::size_t group = 0; group < runs[scenario * seeds.count].size(); ++group) {
            for (std::size_t seed = 0; seed < results.size(); ++seed) {
                results[seed] = &runs[scenario * seeds.count + seed][group];
            }
            metrics[scenario].push_back(summarise(results));
        }
    }
    return metrics;
}

bool dependsOnSeed(const Scenario& scenario) {
    const Motion& motion = scenario.target.motion;
    return motion.kind == MotionKind::Wander || reactsToChasers(motion) ||
           std::ranges::any_of(scenario.groups, [&scenario](const Group& group) {
               return group.start.positions.empty() || (group.spawn && group.spawn->ring) ||
                      groupReads(scenario, group, lang::Input::RandomKey) || group.sight ||
                      (group.motion &&
                       (group.motion->kind == MotionKind::Wander || reactsToChasers(*group.motion))) ||
                      group.crowd != Crowd::None;
           });
}

} // namespace chaselab::internal
