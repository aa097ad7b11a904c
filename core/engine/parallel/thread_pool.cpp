#include "parallel/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>

namespace chaselab::internal {

struct ThreadPool::Call {
    void runRanges() {
        try {
            for (std::size_t begin = next.fetch_add(step); begin < count; begin = next.fetch_add(step)) {
                job(begin, std::min(begin + step, count));
            }
        } catch (...) {
            next = count;
            if (!failed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    }

    const RangeJob& job;
    std::size_t count;
    std::size_t step;
    std::size_t vacancies; ///< This and `working` are under the pool's mutex.
    std::size_t working = 0;
    std::condition_variable left;
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
};

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    called_.notify_all();
    for (std::thread& worker : workers_) {
        worker.join();
    }
}

void ThreadPool::share(std::size_t count, int threads, const RangeJob& job) {
    const std::size_t sharers = std::min<std::size_t>(count, threads);
    if (sharers <= 1) {
        job(0, count);
        return;
    }
    // Several ranges for each thread even out jobs of unlike lengths.
    constexpr std::size_t rangesForEach = 16;
    Call call{.job = job,
              .count = count,
              .step = std::max<std::size_t>(1, count / (sharers * rangesForEach)),
              .vacancies = sharers - 1};
    std::unique_lock lock(mutex_);
    startWorkers(sharers - 1);
    open_.push_back(&call);
    lock.unlock();
    for (std::size_t woken = 1; woken < sharers; ++woken) {
        called_.notify_one();
    }
    call.runRanges();

    lock.lock();
    std::erase(open_, &call);
    call.left.wait(lock, [&] { return call.working == 0; });
    lock.unlock();
    if (call.failure) {
        std::rethrow_exception(call.failure);
    }
}

void ThreadPool::startWorkers(std::size_t wanted) {
    try {
        while (workers_.size() < wanted) {
            workers_.emplace_back([this] { serve(); });
        }
    } catch (const std::system_error&) {
        // The system has no more threads to give. Fewer do the same work.
    }
}

void ThreadPool::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        called_.wait(lock, [this] { return closing_ || !open_.empty(); });
        if (closing_) {
            return;
        }
        Call& call = *open_.front();
        if (--call.vacancies == 0) {
            open_.erase(open_.begin());
        }
        ++call.working;
        lock.unlock();
        call.runRanges();
        lock.lock();
        std::erase(open_, &call);
        if (--call.working == 0) {
            call.left.notify_one(); // Under the lock, because the caller may then destroy it.
        }
    }
}

} // namespace chaselab::internal
