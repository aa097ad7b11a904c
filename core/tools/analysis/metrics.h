#pragma once

#include "parallel/executor.h"
#include "parallel/job.h"

#include <chaselab/scenario.h>
#include <chaselab/score.h>

#include <array>
#include <span>

// The scoreboard's figures over several seeds: what sweeps show and what tuning aims at.
namespace chaselab::internal {

enum class Metric {
    ShareCaught,
    Caught,
    FirstCatch,
    MedianCatch,
    Closest,
    Distance,
    Turning,
    Spawned,
    Alive,
    HitsPerMinute,
    // From here on, those of a fight.
    Hits,
    HitsTaken,
    DamageDealt,
    DamageTaken,
    Kills,
    Deaths,
    Health,
    // From here on, those of the whole run, which are the same for every group.
    WinRate,
    TimeToWin,
    Survival
};

struct MetricInfo {
    Metric metric;
    std::string_view key; ///< Most are keys of `scoreNumbers`, which gives their values.
    std::string_view label;
    std::string_view unit; ///< Empty for a count, and for a share, which runs from 0 to 1.
};

inline constexpr std::array<MetricInfo, 20> metricInfos{{
    {Metric::ShareCaught, "share_caught", "Share caught", ""},
    {Metric::Caught, "caught", "Chasers that caught", ""},
    {Metric::FirstCatch, "first_catch", "First catch", "s"},
    {Metric::MedianCatch, "median_catch", "Median catch", "s"},
    {Metric::Closest, "closest", "Closest approach", "px"},
    {Metric::Distance, "distance", "Distance travelled", "px"},
    {Metric::Turning, "turning", "Total turning", "deg"},
    {Metric::Spawned, "spawned", "Spawned", ""},
    {Metric::Alive, "alive", "Alive at the end", ""},
    {Metric::HitsPerMinute, "hits_per_minute", "Hits a minute", ""},
    {Metric::Hits, "hits", "Hits dealt", ""},
    {Metric::HitsTaken, "hits_taken", "Hits taken", ""},
    {Metric::DamageDealt, "damage_dealt", "Damage dealt", ""},
    {Metric::DamageTaken, "damage_taken", "Damage taken", ""},
    {Metric::Kills, "kills", "Kills", ""},
    {Metric::Deaths, "deaths", "Deaths", ""},
    {Metric::Health, "health", "Health left", ""},
    {Metric::WinRate, "win_rate", "Win rate", ""},
    {Metric::TimeToWin, "time_to_win", "Time to win", "s"},
    {Metric::Survival, "survival", "Time survived", "s"},
}};

constexpr const MetricInfo& infoOf(Metric metric) {
    return metricInfos[static_cast<std::size_t>(metric)];
}

/// Means for a chaser: the seconds that it spends in a state, and its age when it first enters it.
enum class StateMetric { TimeIn, TimeUntil };

/// Something that a run measures of a group: a metric of the scoreboard, or of one of its states.
class Gauge {
public:
    Gauge(Metric metric) : what_(metric) {}
    Gauge(StateMetric metric, const std::string& state) : what_(std::pair(metric, state)) {}

    std::string key() const; ///< "median_catch", "time_in:chase".
    std::string label() const;
    std::string_view unit() const;
    bool isOfState() const { return !std::holds_alternative<Metric>(what_); }

    bool isOfWholeRun() const { return !isOfState() && std::get<Metric>(what_) >= Metric::WinRate; }
    bool isShare() const { return *this == Metric::ShareCaught || *this == Metric::WinRate; }

    bool operator==(const Gauge&) const = default;
    bool operator<(const Gauge& other) const { return what_ < other.what_; }

private:
    std::variant<Metric, std::pair<StateMetric, std::string>> what_;
};

/// True if there is a fight, an end or a goal. The target is then measured too, after the groups.
bool isPlayedToWin(const Scenario& scenario);
/// The groups, and perhaps "target".
std::vector<std::string> measuredNames(const Scenario& scenario);

/// The metrics that apply, in their order, and then two for each name that a state has: of one group, or of
/// any.
std::vector<Gauge> gaugesOf(const Scenario& scenario, std::optional<std::size_t> only = {});

/// Absent until there is something to measure, such as a catch. `seconds` is how long the run has lasted.
std::optional<double> metricOf(const Score& score, Metric metric, double seconds);

/// One metric over the seeds that have a value for it.
struct Spread {
    double value = 0; ///< The mean; for the median catch, the median of all the seeds' catches.
    double low =
        0; ///< The least and the greatest of a single seed; for the win rate, its 95% confidence interval.
    double high = 0;
};

/// One group's metrics. A time is absent if no seed had a catch, or an entry into the state.
struct GroupMetrics {
    std::map<Gauge, Spread> spreads;

    std::optional<Spread> operator[](const Gauge& gauge) const;
    std::optional<double> valueOf(const Gauge& gauge) const;
};

/// A run of seeds, counted from the scenario's own.
struct SeedRange {
    std::uint32_t offset = 0;
    int count = 1;
};

/// Runs each scenario on each seed, on all the executor's threads, and returns the metrics of each
/// scenario's measuredNames(). It finishes one unit of the job for each tick. Throws Cancelled.
std::vector<std::vector<GroupMetrics>> measure(std::span<const Scenario> scenarios, double seconds,
                                               SeedRange seeds, const Executor& executor, Job& job);

/// False if every seed is sure to give the same run.
bool dependsOnSeed(const Scenario& scenario);

} // namespace chaselab::internal
