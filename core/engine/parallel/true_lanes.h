#pragma once

#include "parallel/lanes.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace chaselab::internal {

/// Calls `visit(i)`, in order, for each i below `count` of which `test(i)` is true. All are tested first, as
/// by forEachLane, so those that fail cost next to nothing.
template <std::size_t MostLanes, class Test, class Visit>
void forEachTrueLane(InstructionSet instructions, std::size_t count, const Test& test, const Visit& visit) {
    static_assert(std::endian::native == std::endian::little);
    std::array<std::uint8_t, MostLanes + 8> truths;
    int left = countLanes(instructions, count, [test, out = truths.data()](std::size_t i) {
        const bool isTrue = test(i);
        out[i] = isTrue ? 1 : 0;
        return isTrue;
    });
    std::memset(&truths[count], 0, 8);
    for (std::size_t first = 0; left > 0; first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &truths[first], 8);
        for (; eight != 0; eight &= eight - 1, --left) {
            visit(first + static_cast<std::size_t>(std::countr_zero(eight)) / 8);
        }
    }
}

} // namespace chaselab::internal
