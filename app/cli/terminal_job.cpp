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

SignalHandler cancelOn(int signal) {
    const SignalHandler earlier = std::signal(signal, cancelOnSignal);
    if (earlier == SIG_IGN) {
        std::signal(signal, SIG_IGN);
    }
    return earlier;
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
    onInterrupt_ = cancelOn(SIGINT);
    onTerminate_ = cancelOn(SIGTERM);
    if (::isatty(STDERR_FILENO) != 0) {
        reporter_ =
            std::jthread([this, label](const std::stop_token& stop) { reportProgress(stop, *this, label); });
    }
}

TerminalJob::~TerminalJob() {
    std::signal(SIGINT, onInterrupt_);
    std::signal(SIGTERM, onTerminate_);
    interruptible = nullptr;
}

} // namespace chaselab::internal::cli
