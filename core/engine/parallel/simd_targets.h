#pragma once

#include "parallel/executor.h"

#include <array>

// Which of Highway's targets the `_simd.cpp` files are compiled for, and how a caller picks among them.

// The presets with a sanitizer name fewer. One is enough to find a vector that overhangs its memory.
#ifndef CHASELAB_X86_TARGETS
#define CHASELAB_X86_TARGETS (HWY_SSE4 | HWY_AVX2 | HWY_AVX3)
#endif
// Newer releases of Highway have a second NEON, without AES, in the next bit. SVE's vectors have no fixed
// size.
#define HWY_DISABLED_TARGETS                                                                                 \
    (~(HWY_SCALAR | HWY_EMU128 | HWY_WASM | CHASELAB_X86_TARGETS | HWY_NEON | HWY_NEON << 1))

#include <hwy/targets.h>

namespace chaselab::internal {

/// The best of `forms`, which has a place for each instruction set, that `instructions` can run.
template <class Function>
Function* bestForm(InstructionSet instructions, const std::array<Function*, 4>& forms) {
    auto index = static_cast<std::size_t>(instructions);
    while (forms[index] == nullptr) {
        --index;
    }
    return forms[index];
}

} // namespace chaselab::internal

/// The form of `function`, which is defined in HWY_NAMESPACE, for `instructions`. Use it under HWY_ONCE.
#define CHASELAB_FORM(instructions, function)                                                                \
    ::chaselab::internal::bestForm<decltype(HWY_STATIC_DISPATCH(function))>(                                 \
        instructions, {&HWY_STATIC_DISPATCH(function), HWY_CHOOSE_SSE4(function), HWY_CHOOSE_AVX2(function), \
                       HWY_CHOOSE_AVX3(function)})
