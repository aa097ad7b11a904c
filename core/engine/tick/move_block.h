#pragma once

#include "behaviours/steering.h"
#include "parallel/executor.h"

// The arithmetic of moving a block: where each chaser ends, and how near it came to the target.
namespace chaselab::internal {

/// Sums are kept in this many separate parts, whatever the width of the processor's vectors, so that all
/// round alike. Chaser i adds to part i % sumParts.
inline constexpr std::size_t sumParts = 8;
using SumParts = std::array<float, sumParts>;

/// Working memory, which the move fills.
struct alignas(64) MoveMeasures {
    /// The least centre distance during the tick; or the last, for a chaser whose least can change nothing.
    BlockValues gapSquared;
    BlockValues distance;
    SumParts distances;
    SumParts turns;
    float closestSquared;
    /// Those that began or ceased to touch the target, in order.
    std::array<std::uint8_t, blockSize> changed;
    std::size_t changeCount;
};
static_assert(blockSize <= 256, "an index into a block must fit a byte");

/// What a moving block is to be measured against.
struct Approach {
    const Sighting* target = nullptr; ///< Null: no gap is measured.
    float reach = 0;
    float record = 0; ///< px. A gap matters if it may be less than this, or may change a contact.
};

/// Resting chasers must wish to stay as they are.
void moveBlock(const Block& block, const Wishes& wishes, const Approach& approach, MoveMeasures& measures,
               InstructionSet instructions);

} // namespace chaselab::internal
