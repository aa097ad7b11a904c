#pragma once

#include "parallel/executor.h"

#include <cstddef>

// Leaves a plain loop to the compiler's vectoriser, once for each instruction set, and picks among them at
// run time. Such a loop selects with choose(), since `?:` may become a branch. The loops that take most of a
// tick are written with simd.h instead.

/// Put before a loop whose rounds are independent, so that the compiler need not prove it.
#if defined(__clang__)
#define CHASELAB_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#elif defined(__GNUC__)
#define CHASELAB_INDEPENDENT _Pragma("GCC ivdep")
#else
#define CHASELAB_INDEPENDENT __pragma(loop(ivdep))
#endif

namespace chaselab::internal {

// MSVC cannot compile one function for other instructions, and a loop that a sanitizer checks never
// vectorises.
#if defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__)
namespace lanes {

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
[[gnu::flatten, gnu::noinline, gnu::target("avx512f,avx512vl,avx512dq,avx512bw,bmi,bmi2")]] auto
onAvx512(Kernel kernel) {
    return kernel();
}
#endif

} // namespace lanes

/// Returns `kernel()`, compiled for `instructions` with all that it calls. The kernel should capture
/// by value: through a reference, the compiler must assume that each store changes the inputs.
template <class Kernel>
auto vectorised([[maybe_unused]] InstructionSet instructions, const Kernel& kernel) {
#if defined(__x86_64__)
    if (instructions == InstructionSet::Avx512) {
        return lanes::onAvx512(kernel);
    }
    if (instructions == InstructionSet::Avx2) {
        return lanes::onAvx2(kernel);
    }
#endif
    return lanes::onBaseline(kernel);
}
#else
template <class Kernel>
auto vectorised(InstructionSet /*instructions*/, const Kernel& kernel) {
    return kernel();
}
#endif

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
