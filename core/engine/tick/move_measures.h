#pragma once

#include "behaviours/steering.h"
#include "parallel/executor.h"

// What moving a block finds out, shared by the portable loops and their wide twin.
namespace chaselab::internal {

/// Sums are kept in this many separate parts, whatever the width of the processor's vectors.
inline constexpr std::size_t sumParts = 8;
using SumParts = std::array<float, sumParts>;

struct BlockTotals {
    SumParts distance;
    SumParts turn;
    float closestSquared;
};

/// Working memory, which the move fills.
struct alignas(64) MoveMeasures {
    std::array<float, blockSize> gapSquared; ///< The least centre distance during the tick.
    std::array<float, blockSize> distance;
    std::array<float, blockSize> turn;
    BlockTotals totals;
    std::array<std::uint8_t, blockSize>
        changed; ///< Those that began or ceased to touch the target, in order.
    std::size_t changeCount;
};
static_assert(blockSize <= 256, "an index into a block must fit a byte");

/// Keeps a division by a relative step's squared length finite.
inline constexpr float tinyDriftSquared = 1e-24F;

/// A block of active chasers, about to move.
struct WideMove {
    InstructionSet instructions;
    const Block& block;
    const Wishes& wishes;
    const Sighting& target;
    float reach;
    float mattersWithin; ///< A chaser that stays further away gets its last gap instead of its least.
};

/// Moves the block to the same bits as the portable loops. It skips work for a whole vector of chasers at a
/// time, which a compiler's vectoriser cannot do. Does nothing, and returns false, unless the instructions
/// are AVX2 or wider and the block is a whole number of vectors.
bool moveBlockWide(const WideMove& move, MoveMeasures& measures);

} // namespace chaselab::internal
