#pragma once

#include "parallel/job.h"

#include <future>
#include <string>
#include <thread>
#include <utility>

namespace chaselab::internal::cli {

using SignalHandler = void (*)(int);

/// A job that Ctrl+C cancels. If standard error is a
/// terminal, it shows the progress there. Only one may exist at a time.
class TerminalJob : public Job {
public:
    explicit TerminalJob(const std::string& label);
    ~TerminalJob();

private:
    SignalHandler onInterrupt_ = nullptr; ///< What to put back afterwards.
    SignalHandler onTerminate_ = nullptr;
    std::promise<void> ended_;
    std::thread reporter_;
};

/// Returns `work(job)`, with the progress line cleared away before anything is printed.
template <class Work>
auto withTerminalJob(const std::string& label, const Work& work) -> decltype(work(std::declval<Job&>())) {
    TerminalJob job(label);
    return work(job);
}

} // namespace chaselab::internal::cli
