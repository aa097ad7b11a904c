#pragma once

#include "parallel/threads.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace chaselab::internal {

/// All give the same bits. Baseline is whatever every processor of the architecture has: NEON on ARM64.
enum class InstructionSet { Baseline, Sse4, Avx2, Avx512 };

/// Those that this processor runs, slowest first.
std::vector<InstructionSet> supportedInstructionSets();
InstructionSet bestInstructionSet();

/// Where work runs: on how many threads, with which instructions. Cheap to copy.
class Executor {
public:
    /// 0 threads means one for each core.
    explicit Executor(int threads = 0, InstructionSet instructions = bestInstructionSet())
        : threads_(threads), instructions_(instructions) {}

    int threads() const { return threads_.count(); }
    InstructionSet instructions() const { return instructions_; }

    /// Calls `job(i)` for each i below `count`, in any order and on any thread, and waits.
    template <class Job>
    void forEach(std::size_t count, const Job& job) const {
        const auto runRange = [&job](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                job(i);
            }
        };
        if (count <= 1 || threads() == 1) {
            runRange(0, count);
        } else {
            threads_.share(count, runRange);
        }
    }

    /// Cuts `count` items into runs of `size`, and calls `job(begin, end)` for each as forEach() would.
    template <class Job>
    void forEachRun(std::size_t count, std::size_t size, const Job& job) const {
        forEach((count + size - 1) / size,
                [&](std::size_t run) { job(run * size, std::min((run + 1) * size, count)); });
    }

private:
    Threads threads_;
    InstructionSet instructions_;
};

} // namespace chaselab::internal
