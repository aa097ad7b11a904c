#include "parallel/executor.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <future>
#include <optional>

namespace chaselab::internal {

struct Executor::Pool {
    explicit Pool(int threads) : arena(threads) {
        // Without this, TBB never starts more threads than there are cores.
        if (threads > tbb::info::default_concurrency()) {
            allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
        }
    }

    std::optional<tbb::global_control> allowance;
    tbb::task_arena arena;
};

InstructionSet bestInstructionSet() {
#if defined(__x86_64__)
    // Asking for VBMI2 passes over the first processors with AVX-512, which slow their clocks to run it.
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2")) {
        return InstructionSet::Avx512;
    }
    if (__builtin_cpu_supports("avx2")) {
        return InstructionSet::Avx2;
    }
#endif
    return InstructionSet::Baseline;
}

std::vector<InstructionSet> supportedInstructionSets() {
    std::vector sets{InstructionSet::Scalar, InstructionSet::Baseline, InstructionSet::Avx2,
                     InstructionSet::Avx512};
    std::erase_if(sets, [](InstructionSet set) { return set > bestInstructionSet(); });
    return sets;
}

Executor::Executor(int threads, InstructionSet instructions)
    : threads_(threads > 0 ? threads : tbb::info::default_concurrency()), instructions_(instructions) {
    if (threads > 1) {
        // Many more than there are cores gain nothing, and TBB aborts if it cannot start one.
        constexpr int spareThreads = 4;
        pool_ = std::make_shared<Pool>(std::min(threads, tbb::info::default_concurrency() + spareThreads));
    }
}

#if defined(__SANITIZE_THREAD__)
// ThreadSanitizer cannot see how a prebuilt TBB hands work over, so here plain threads take turns at it.
void Executor::share(std::size_t count, const std::function<void(std::size_t, std::size_t)>& runRange) const {
    const std::size_t shares = std::min<std::size_t>(count, threads_);
    const auto runShare = [&](std::size_t first) {
        for (std::size_t i = first; i < count; i += shares) {
            runRange(i, i + 1);
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t first = 1; first < shares; ++first) {
        others.push_back(std::async(std::launch::async, runShare, first));
    }
    runShare(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}
#else
void Executor::share(std::size_t count, const std::function<void(std::size_t, std::size_t)>& runRange) const {
    const auto runAll = [&] {
        tbb::parallel_for(
            tbb::blocked_range<std::size_t>(0, count),
            [&](const tbb::blocked_range<std::size_t>& range) { runRange(range.begin(), range.end()); });
    };
    if (pool_) {
        pool_->arena.execute(runAll);
    } else {
        runAll();
    }
}
#endif

} // namespace chaselab::internal
