#pragma once

#include "behaviours/steering.h"

// What moving a block finds out, shared by the portable loops and their AVX2 twin.
namespace chaselab::internal {

/// One value for each chaser of a block.
struct alignas(64) MoveMeasures {
    std::array<float, blockSize> gapSquared; ///< The least centre distance during the tick.
    std::array<float, blockSize> distance;
    std::array<float, blockSize> turn;
};

/// Sums are kept in this many separate parts, whatever the width of the processor's vectors.
inline constexpr std::size_t sumParts = 8;
using SumParts = std::array<float, sumParts>;

struct BlockTotals {
    SumParts distance{};
    SumParts turn{};
    float closestSquared = 0;
    bool contactChanged = false; ///< A chaser began or ceased to touch the target.
};

/// Keeps a division by a relative step's squared length finite.
inline constexpr float tinyDriftSquared = 1e-24F;

#if defined(__x86_64__)
/// Moves a block of active chasers, a multiple of eight, in one pass and to the same bits as the portable
/// loops. It skips work for eight chasers at a time, which a compiler's vectoriser cannot do. One result
/// differs: a chaser that stays further than `mattersWithin` gets its last gap instead of its least.
BlockTotals moveBlockWithAvx2(Block block, Wishes wishes, Sighting target, float reach, float mattersWithin,
                              MoveMeasures& measures);
#endif

} // namespace chaselab::internal
