#include "lang/columns.h"

#include "parallel/true_lanes.h"

#include <algorithm>

namespace chaselab::internal::lang {

void callNative(const NativeCall& call, const Columns& columns, std::span<const LaneValues> sources,
                std::span<float* const> results, InstructionSet instructions) {
    alignas(64) std::array<float, mostLanes> same;
    const LaneValues asked = sources.back();
    if (asked.step == 0) {
        std::fill_n(same.begin(), columns.count, asked[0]);
    }
    const float* wanted = asked.step == 0 ? same.data() : asked.values;
    const auto isWanted = [wanted, members = columns.members != nullptr ? columns.members : wanted](
                              std::size_t i) { return (bitsOf(wanted[i]) & bitsOf(members[i])) != 0; };
    std::array<std::uint8_t, mostLanes> lanes;
    std::size_t count = 0;
    forEachTrueLane<mostLanes>(instructions, columns.count, isWanted,
                               [&](std::size_t lane) { lanes[count++] = static_cast<std::uint8_t>(lane); });
    for (float* result : results) {
        std::fill_n(result, columns.count, 0.0F);
    }
    for (const std::size_t lane : std::span(lanes).first(count)) {
        std::array<float, mostNativeValues> arguments{};
        std::array<float, mostNativeValues> answers{};
        for (std::size_t i = 0; i < call.arguments.size(); ++i) {
            arguments[i] = sources[i][lane];
        }
        columns.surroundings->answer(call, lane, arguments.data(), answers.data());
        for (std::size_t i = 0; i < results.size(); ++i) {
            results[i][lane] = answers[i];
        }
    }
}

} // namespace chaselab::internal::lang
