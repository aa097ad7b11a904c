#include "app/cli/terminal_job.h"

#include "io/platform.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

std::atomic<Job*> interruptible = nullptr;

void cancelOnSignal(int signal) {
    std::signal(signal, cancelOnSignal); // Windows forgets a handler once it has run.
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

void reportProgress(const std::future<void>& ended, const Job& job, const std::string& label) {
    std::string line;
    while (ended.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) {
        const std::size_t shown = line.size();
        line = label + ' ' + std::to_string(static_cast<int>(100 * job.progress())) + '%';
        // Blanks rub out a longer line, because not every Windows console knows escape codes.
        line.resize(std::max(line.size(), shown), ' ');
        std::cerr << '\r' + line << std::flush;
    }
    if (!line.empty()) {
        std::cerr << '\r' + std::string(line.size(), ' ') + '\r' << std::flush;
    }
}

} // namespace

TerminalJob::TerminalJob(const std::string& label) {
    interruptible = this;
    onInterrupt_ = cancelOn(SIGINT);
    onTerminate_ = cancelOn(SIGTERM);
    if (platform::errorsGoToTerminal()) {
        reporter_ =
            std::thread([this, label, ended = ended_.get_future()] { reportProgress(ended, *this, label); });
    }
}

TerminalJob::~TerminalJob() {
    if (reporter_.joinable()) {
        ended_.set_value();
        reporter_.join();
    }
    std::signal(SIGINT, onInterrupt_);
    std::signal(SIGTERM, onTerminate_);
    interruptible = nullptr;
}

} // namespace chaselab::internal::cli
