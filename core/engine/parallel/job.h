#pragma once

#include <atomic>
#include <cstdint>
#include <stdexcept>

namespace chaselab::internal {

class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

/// The link between a long job and whoever waits for it. Any thread may use any of it.
class Job {
public:
    /// Also safe in a signal handler.
    void cancel() { cancelled_ = true; }
    bool isCancelled() const { return cancelled_; }
    /// The job calls this often. It throws Cancelled.
    void checkCancelled() const {
        if (isCancelled()) {
            throw Cancelled();
        }
    }

    /// Work is counted in any unit that the job likes, usually ticks.
    void expect(std::uint64_t work) { expected_ += work; }
    void finish(std::uint64_t work) { finished_.fetch_add(work, std::memory_order_relaxed); }
    /// From 0 to 1.
    double progress() const {
        const std::uint64_t expected = expected_;
        const std::uint64_t finished = finished_;
        return finished < expected ? static_cast<double>(finished) / static_cast<double>(expected)
                                   : expected > 0;
    }

private:
    alignas(64) std::atomic<bool> cancelled_ = false; ///< Read in every tick, so kept off the counters' line.
    alignas(64) std::atomic<std::uint64_t> expected_ = 0;
    std::atomic<std::uint64_t> finished_ = 0;
};

} // namespace chaselab::internal
