#include "app/cli/terminal_job.h"

#include <unistd.h>

#include <condition_variable>
#include <csignal>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

std::atomic<Job*> interruptible = nullptr;

void cancelOnSignal(int /*signal*/) {
    if (Job* job = interruptible) {
        job->cancel();
    }
}

void handleStopSignals(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, handler);
    }
}

void reportProgress(const std::stop_token& stop, const Job& job, const std::string& label) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    bool shown = false;
    while (
        !wake.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
        std::cerr << '\r' << label << ' ' << static_cast<int>(100 * job.progress()) << "%\033[K"
                  << std::flush;
        shown = true;
    }
    std::cerr << (shown ? "\r\033[K" : "") << std::flush;
}

} // namespace

TerminalJob::TerminalJob(const std::string& label) {
    interruptible = this;
    handleStopSignals(cancelOnSignal);
    if (::isatty(STDERR_FILENO) != 0) {
        reporter_ =
            std::jthread([this, label](const std::stop_token& stop) { reportProgress(stop, *this, label); });
    }
}

TerminalJob::~TerminalJob() {
    handleStopSignals(SIG_DFL);
    interruptible = nullptr;
}

} // namespace chaselab::internal::cli
