#include "parallel/executor.h"

namespace chaselab::internal {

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

} // namespace chaselab::internal
