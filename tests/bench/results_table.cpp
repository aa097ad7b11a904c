#include "tests/bench/results_table.h"

#include <QLocale>

#include <cmath>
#include <iostream>

namespace chaselab::internal::bench {
namespace {

/// Three significant digits, or the whole number if that has more.
std::string tableFigure(double value) {
    const bool whole = value == std::floor(value) || !std::isfinite(value);
    const int decimals =
        whole ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 9);
    return QLocale(QLocale::English).toString(value, 'f', decimals).toStdString();
}

std::string tableTime(double seconds) {
    return seconds > 0 ? tableFigure(seconds * 1000) + " ms" : "";
}

void appendNote(std::string& notes, const std::string& note) {
    notes += (notes.empty() || note.empty() ? "" : "; ") + note;
}

/// The ratio and goal cells.
std::string tableVerdict(Goal goal, double work, double baseline) {
    if (work <= 0 || baseline <= 0) {
        return " | ";
    }
    const bool faster = goal.kind == Goal::Kind::Faster;
    const double ratio = faster ? baseline / work : work / baseline;
    std::string cells = tableFigure(ratio) + (faster ? "x faster | " : "x as long | ");
    if (goal.ratio > 0) {
        const bool met = faster ? ratio >= goal.ratio : ratio <= goal.ratio;
        cells += (faster ? "" : "within ") + tableFigure(goal.ratio) + (met ? "x: met" : "x: **missed**");
    }
    return cells;
}

} // namespace

bool ResultsTable::ReportContext(const Context& context) {
    PrintBasicContext(&std::cerr, context);
    return true;
}

void ResultsTable::ReportRuns(const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        const std::string& name = run.run_name.function_name;
        if (run.run_type == Run::RT_Iteration && run.real_accumulated_time <= 0) {
            failed_ = true;
            results_[name] = {.notes = "failed"};
            std::cerr << name << ": failed\n";
        } else if (run.aggregate_name == "median" || run.repetitions == 1) {
            Result result{run.GetAdjustedRealTime() / benchmark::GetTimeUnitMultiplier(run.time_unit),
                          run.report_label};
            for (const auto& [counter, value] : run.counters) {
                appendNote(result.notes, counter + ": " + tableFigure(value));
            }
            std::cerr << name << ": " << tableTime(result.seconds) << '\n';
            results_[name] = result;
        }
    }
}

ResultsTable::Result ResultsTable::resultOf(const Measurement& measurement) const {
    const auto found = results_.find(measurement.name);
    return found != results_.end() ? found->second : Result{};
}

std::string ResultsTable::markdown(const std::vector<Comparison>& rows) const {
    std::string table = "| Work | Time | Baseline | Time | Ratio | Goal | Notes |\n"
                        "|---|--:|---|--:|--:|---|---|\n";
    for (const Comparison& row : rows) {
        const Result work = resultOf(row.work);
        const Result baseline = resultOf(row.baseline);
        std::string notes = work.notes;
        appendNote(notes, baseline.notes.empty() ? "" : "baseline " + baseline.notes);
        table += "| " + row.work.name + " | " + tableTime(work.seconds) + " | " + row.baseline.name + " | " +
                 tableTime(baseline.seconds) + " | " +
                 tableVerdict(row.goal, work.seconds, baseline.seconds) + " | " + notes + " |\n";
    }
    return table;
}

} // namespace chaselab::internal::bench
