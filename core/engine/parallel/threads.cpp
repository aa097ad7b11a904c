#include "parallel/threads.h"

#include "parallel/thread_pool.h"

#include <algorithm>

#ifdef CHASELAB_TBB
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>
#endif

namespace chaselab::internal {
namespace {

int coreCount() {
#ifdef CHASELAB_TBB
    return tbb::info::default_concurrency();
#else
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return cores;
#endif
}

/// Many more than there are cores gain nothing, and TBB aborts if it cannot start one.
int threadsWorthStarting(int asked) {
    constexpr int spareThreads = 4;
    return std::min(asked, coreCount() + spareThreads);
}

} // namespace

#ifdef CHASELAB_TBB

struct Threads::Pool {
    explicit Pool(int threads) : arena(threads) {
        // Without this, TBB never starts more threads than there are cores.
        if (threads > coreCount()) {
            allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
        }
    }

    std::optional<tbb::global_control> allowance;
    tbb::task_arena arena;
};

Threads::Threads(int count) : count_(count > 0 ? count : coreCount()) {
    if (count > 1) {
        pool_ = std::make_shared<Pool>(threadsWorthStarting(count));
    }
}

void Threads::share(std::size_t items, const RangeJob& job) const {
    const auto runAll = [&] {
        tbb::parallel_for(
            tbb::blocked_range<std::size_t>(0, items),
            [&](const tbb::blocked_range<std::size_t>& range) { job(range.begin(), range.end()); });
    };
    if (pool_) {
        pool_->arena.execute(runAll);
    } else {
        runAll();
    }
}

#else

struct Threads::Pool : ThreadPool {};

// All share one pool, which ends with the last of them. So no thread is left when a game unloads a plug-in.
Threads::Threads(int count) : count_(count > 0 ? count : coreCount()) {
    static std::mutex mutex;
    static std::weak_ptr<Pool> inUse;
    const std::lock_guard lock(mutex);
    pool_ = inUse.lock();
    if (!pool_) {
        inUse = pool_ = std::make_shared<Pool>();
    }
}

void Threads::share(std::size_t items, const RangeJob& job) const {
    pool_->share(items, threadsWorthStarting(count_), job);
}

#endif

} // namespace chaselab::internal
