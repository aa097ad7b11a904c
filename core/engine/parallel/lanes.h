#pragma once

#include "parallel/executor.h"

#include <cstddef>

// Compiles one plain loop for each instruction set, and picks among them at run time.

/// Put before a loop whose rounds are independent, so that the compiler need not prove it.
#if defined(__clang__)
#define CHASELAB_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#define CHASELAB_NO_VECTORS
#else
#define CHASELAB_INDEPENDENT _Pragma("GCC ivdep")
#define CHASELAB_NO_VECTORS gnu::optimize("no-tree-vectorize", "fp-contract=off")
#endif

#define CHASELAB_AVX512 "avx512f,avx512vl,avx512dq,avx512bw,bmi,bmi2"

namespace chaselab::internal {
namespace lanes {

template <class Kernel>
[[gnu::flatten, gnu::noinline, CHASELAB_NO_VECTORS]] auto onScalar(Kernel kernel) {
    return kernel();
}

template <class Kernel>
[[gnu::flatten, gnu::noinline]] auto onBaseline(Kernel kernel) {
    return kernel();
}

#if defined(__x86_64__)
template <class Kernel>
[[gnu::flatten, gnu::noinline, gnu::target("avx2")]] auto onAvx2(Kernel kernel) {
    return kernel();
}

template <class Kernel>
[[gnu::flatten, gnu::noinline, gnu::target(CHASELAB_AVX512)]] auto onAvx512(Kernel kernel) {
    return kernel();
}
#endif

} // namespace lanes

/// Returns `kernel()`, compiled for `instructions` with all that it calls. The kernel should capture
/// by value: through a reference, the compiler must assume that each store changes the inputs.
template <class Kernel>
auto vectorised([[maybe_unused]] InstructionSet instructions, const Kernel& kernel) {
#if defined(__SANITIZE_ADDRESS__)
    return lanes::onBaseline(
        kernel); // Checked loops never vectorise, so the other forms would only be copies.
#else
#if defined(__x86_64__)
    if (instructions == InstructionSet::Avx512) {
        return lanes::onAvx512(kernel);
    }
    if (instructions == InstructionSet::Avx2) {
        return lanes::onAvx2(kernel);
    }
#endif
    return instructions == InstructionSet::Scalar ? lanes::onScalar(kernel) : lanes::onBaseline(kernel);
#endif
}

/// Calls `body(i)` for each i below `count`, several at a time. A call writes only to slot i.
template <class Body>
void forEachLane(InstructionSet instructions, std::size_t count, const Body& body) {
    vectorised(instructions, [count, body] {
        const Body local = body;
        CHASELAB_INDEPENDENT
        for (std::size_t i = 0; i < count; ++i) {
            local(i);
        }
    });
}

/// As forEachLane, and returns how many calls returned true.
template <class Body>
int countLanes(InstructionSet instructions, std::size_t count, const Body& body) {
    return vectorised(instructions, [count, body] {
        const Body local = body;
        int total = 0;
        CHASELAB_INDEPENDENT
        for (std::size_t i = 0; i < count; ++i) {
            total += local(i) ? 1 : 0;
        }
        return total;
    });
}

} // namespace chaselab::internal
