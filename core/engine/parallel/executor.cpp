#include "parallel/executor.h"

#include <hwy/targets.h>

namespace chaselab::internal {

InstructionSet bestInstructionSet() {
    static const std::int64_t targets = hwy::SupportedTargets(); // Asking is slow in a virtual machine.
    // AVX3_DL passes over the first processors with AVX-512, which slow their clocks to run it.
    return (targets & HWY_AVX3_DL) != 0 ? InstructionSet::Avx512
           : (targets & HWY_AVX2) != 0  ? InstructionSet::Avx2
           : (targets & HWY_SSE4) != 0  ? InstructionSet::Sse4
                                        : InstructionSet::Baseline;
}

std::vector<InstructionSet> supportedInstructionSets() {
    std::vector sets{InstructionSet::Baseline, InstructionSet::Sse4, InstructionSet::Avx2,
                     InstructionSet::Avx512};
    std::erase_if(sets, [](InstructionSet set) { return set > bestInstructionSet(); });
    return sets;
}

} // namespace chaselab::internal
