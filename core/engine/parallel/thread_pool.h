#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace chaselab::internal {

using RangeJob = std::function<void(std::size_t begin, std::size_t end)>;

/// Plain threads, for builds without oneTBB. They start when first needed, and sleep between calls.
class ThreadPool {
public:
    ThreadPool() = default;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Calls `job` on ranges that cover `count` items, on at most `threads` threads, and waits. The first
    /// exception skips the ranges not yet begun, and is thrown here. Any thread may call this, and so may a
    /// job: a caller works through its own ranges, so it never waits for a thread to come free.
    void share(std::size_t count, int threads, const RangeJob& job);

private:
    struct Call;
    void startWorkers(std::size_t wanted);
    void serve();

    std::mutex mutex_;
    std::condition_variable called_;
    std::vector<Call*> open_; ///< Those that can use another worker, oldest first.
    std::vector<std::thread> workers_;
    bool closing_ = false;
};

} // namespace chaselab::internal
