#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <vector>

namespace chaselab::internal::bench {

/// Something to time. Measurements of the same name are the same one: it runs once, and rows share it.
struct Measurement {
    std::string name; ///< As the table shows it.
    /// An ordinary Google Benchmark body. Its counters and its label become the row's notes.
    std::function<void(benchmark::State&)> run;
    int iterations = 0;       ///< For each repetition. 0: as many as fill the time.
    bool setsOwnTime = false; ///< The body calls SetIterationTime().
};

struct Goal {
    enum class Kind { Faster, Within };
    Kind kind = Kind::Faster;
    double ratio = 0; ///< 0: the ratio is reported, with nothing to meet.
};

/// The work should be at least `ratio` times faster than its baseline.
constexpr Goal fasterBy(double ratio = 0) {
    return {Goal::Kind::Faster, ratio};
}

/// The work should take at most `ratio` times as long as its baseline.
constexpr Goal within(double ratio = 0) {
    return {Goal::Kind::Within, ratio};
}

/// One row of the table.
struct Comparison {
    Measurement work;
    Measurement baseline; ///< May be left out, for a row that only has notes to give.
    Goal goal;
};

/// Adds rows to the table under a topic, such as "drawing". Call it from a file of its own:
///
///     const bool tickRows = addComparisons("ticks", {
///         {.work = {"A tick", timeTick}, .baseline = {"A memory pass", timePass}, .goal = within(3)},
///     });
bool addComparisons(const std::string& topic, const std::vector<Comparison>& rows);

/// The rows in which `pattern` matches "topic: name of the work", ignoring case, ordered by topic.
std::vector<Comparison> comparisonsMatching(const std::string& pattern);

} // namespace chaselab::internal::bench
