// Times each piece of work beside its baseline, and prints one Markdown table.
#include "tests/bench/results_table.h"

#include <QApplication>

#include <iostream>
#include <set>
#include <string_view>

namespace chaselab::internal::bench {
namespace {

void printBenchUsage() {
    std::cout << "chaselab-bench [--rows=REGEX] [--list]\n"
                 "  --rows  runs only the rows whose \"topic: work\" matches, each with its baseline\n"
                 "  --list  names the rows and runs nothing\n"
                 "Google Benchmark's options also apply:\n";
    benchmark::PrintDefaultHelp();
}

void registerMeasurements(const std::vector<Comparison>& rows) {
    std::set<std::string> registered;
    for (const Comparison& row : rows) {
        for (const Measurement& measurement : {row.baseline, row.work}) {
            if (measurement.run && registered.insert(measurement.name).second) {
                auto* timed = benchmark::RegisterBenchmark(measurement.name.c_str(), measurement.run);
                if (measurement.setsOwnTime) {
                    timed->UseManualTime();
                } else {
                    timed->UseRealTime();
                }
                if (measurement.iterations > 0) {
                    timed->Iterations(measurement.iterations);
                }
            }
        }
    }
}

int runBench(std::vector<std::string> words) {
    // Defaults go first, so that the user's own options win. Shuffling lets a row and its baseline meet the
    // same share of whatever else the machine is doing.
    words.insert(words.begin() + 1, {"--benchmark_repetitions=9", "--benchmark_min_time=0.05",
                                     "--benchmark_enable_random_interleaving=true"});
    std::string pattern;
    bool listOnly = false;
    std::vector<char*> arguments;
    for (std::string& word : words) {
        constexpr std::string_view rowsOption = "--rows=";
        if (word.starts_with(rowsOption)) {
            pattern = word.substr(rowsOption.size());
        } else if (word == "--list") {
            listOnly = true;
        } else {
            arguments.push_back(word.data());
        }
    }
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data(), printBenchUsage);
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 2;
    }

    const std::vector<Comparison> rows = comparisonsMatching(pattern);
    if (rows.empty()) {
        std::cerr << "No row matches \"" << pattern << "\". --list names them.\n";
        return 2;
    }
    if (listOnly) {
        for (const Comparison& row : rows) {
            std::cout << row.work.name << '\n';
        }
        return 0;
    }
    registerMeasurements(rows);
    ResultsTable table;
    benchmark::RunSpecifiedBenchmarks(&table);
    benchmark::Shutdown();
    std::cout << '\n' << table.markdown(rows);
    return table.failed() ? 1 : 0;
}

} // namespace
} // namespace chaselab::internal::bench

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        return chaselab::internal::bench::runBench({argv, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "chaselab-bench: " << error.what() << '\n';
        return 1;
    }
}
