#include "lang/columns.h"

#include "parallel/lanes.h"

#include <algorithm>

namespace chaselab::internal::lang {

void callNative(const NativeCall& call, const Columns& columns, std::span<const LaneValues> sources,
                std::span<float* const> results, InstructionSet instructions) {
    alignas(64) std::array<float, mostLanes> wanted;
    if (const LaneValues asked = sources.back(); asked.step == 0) {
        wanted.fill(asked[0]);
    } else {
        std::copy_n(asked.values, columns.count, wanted.begin());
    }
    const float* members = columns.members != nullptr ? columns.members : wanted.data();
    int left = countLanes(instructions, columns.count, [masks = wanted.data(), members](std::size_t i) {
        masks[i] = std::bit_cast<float>(bitsOf(masks[i]) & bitsOf(members[i]));
        return bitsOf(masks[i]) != 0;
    });
    for (float* result : results) {
        std::fill_n(result, columns.count, 0.0F);
    }
    for (std::size_t lane = 0; left > 0; ++lane) {
        if (bitsOf(wanted[lane]) == 0) {
            continue;
        }
        std::array<float, mostNativeValues> arguments{};
        std::array<float, mostNativeValues> answers{};
        for (std::size_t i = 0; i < call.arguments.size(); ++i) {
            arguments[i] = sources[i][lane];
        }
        columns.surroundings->answer(call, lane, arguments.data(), answers.data());
        for (std::size_t i = 0; i < results.size(); ++i) {
            results[i][lane] = answers[i];
        }
        --left;
    }
}

} // namespace chaselab::internal::lang
