#pragma once

#include "tests/bench/comparison.h"

#include <map>

namespace chaselab::internal::bench {

/// Gathers each measurement's median, and tells its progress on standard error.
class ResultsTable : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override;
    void ReportRuns(const std::vector<Run>& runs) override;

    std::string markdown(const std::vector<Comparison>& rows) const;
    /// Whether a measurement stopped with an error. A missed goal is not one.
    bool failed() const { return failed_; }

private:
    struct Result {
        double seconds = 0; ///< 0 if it failed.
        std::string notes;
    };

    Result resultOf(const Measurement& measurement) const;

    std::map<std::string, Result> results_;
    bool failed_ = false;
};

} // namespace chaselab::internal::bench
