#include "tick/move_block.h"

#include "math/angles.h"

#include <bit>
#include <limits>
#include <span>

#define HWY_TARGET_INCLUDE "tick/move_block_simd.cpp"
#include "parallel/simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {
namespace {

constexpr float farAway = std::numeric_limits<float>::infinity();

/// Adds the vector of the chasers from `i` on.
HWY_INLINE void addToParts(SumParts& parts, std::size_t i, Floats values) {
    const hn::CappedTag<float, sumParts> tag;
    float* part = &parts[width >= sumParts ? 0 : i % sumParts];
#if HWY_MAX_BYTES > 32
    const auto sums = hn::Add(hn::LoadU(tag, part), hn::LowerHalf(tag, values.raw));
    hn::StoreU(hn::Add(sums, hn::UpperHalf(tag, values.raw)), tag, part);
#else
    hn::StoreU(hn::Add(hn::LoadU(tag, part), values.raw), tag, part);
#endif
}

/// angleBetween(), which skips the reflections when every turn is under 45 degrees.
HWY_INLINE Floats anglesBetween(const Vectors& a, const Vectors& b) {
    const Floats cosine = dot(a, b);
    const Floats across = absolute(cross(a, b));
    const bool areSmall = all(across <= cosine);
    const Floats along = absolute(cosine);
    const Floats s = HWY_LIKELY(areSmall) ? across : simd::lesser(along, across);
    const Floats s2 = s * s;
    const Floats octant = s + s * s2 * (arcsineFit[0] + s2 * (arcsineFit[1] + s2 * arcsineFit[2]));
    if (HWY_LIKELY(areSmall)) {
        return octant;
    }
    constexpr float pi = std::numbers::pi_v<float>;
    const Floats quadrant = choose(across > along, pi / 2 - octant, octant);
    return choose(cosine < 0, pi - quadrant, quadrant);
}

/// Measured back from the end of the tick, so that landing on the target gives exactly 0.
HWY_INLINE Floats leastGapsSquared(const Vectors& offset, const Vectors& drift) {
    constexpr float tinyDriftSquared = 1e-24F;
    const Floats share = dot(offset, drift) / simd::greater(lengthSquared(drift), tinyDriftSquared);
    return lengthSquared(offset - drift * simd::lesser(simd::greater(share, 0), 1));
}

/// The lanes past the last chaser then add nothing to a sum.
void stillSpareLanes(const Block& block, const Wishes& wishes) {
    if (const std::size_t used = block.count % width; used != 0) {
        const std::size_t i = block.count - used;
        for (const Vec2Span column : {block.heading, wishes.facing, wishes.step}) {
            store(column, i, choose(simd::firstLanes(used), load(column, i), Vectors(0, 0)));
        }
    }
}

// Views come by value, so that no store can be suspected of changing them. The loops are short, because the
// processor overlaps more rounds of a short one.

SumParts turnAll(Block block, Vec2Span facings) {
    SumParts turns{};
    for (std::size_t i = 0; i < block.count; i += width) {
        simd::expectNextBlock(block.velocity.x + i);
        simd::expectNextBlock(block.velocity.y + i);
        const Vectors facing = load(facings, i);
        addToParts(turns, i, anglesBetween(load(block.heading, i), facing));
        store(block.heading, i, facing);
    }
    return turns;
}

/// For each vector: whether it holds a chaser whose least gap matters.
using NearVectors = std::array<bool, blockSize / width>;

void stepAll(Block block, Vec2Span steps, const Approach& approach, MoveMeasures& measures,
             NearVectors& near) {
    const Sighting target = approach.target != nullptr ? *approach.target : Sighting{};
    const float margin = greater(approach.reach, approach.record) + length(target.velocity);
    const float outerSquared = 1.126F * margin * margin;
    // A chaser that ends well inside the reach still touches, and only a record can be at stake.
    const float innerSquared = approach.record == 0 ? 0.99F * approach.reach * approach.reach : -1;
    SumParts distances{};
    for (std::size_t i = 0; i < block.count; i += width) {
        const Vectors step = load(steps, i);
        const Vectors place = load(block.position, i) + step;
        store(block.position, i, place);
        store(block.velocity, i, step);
        const Floats stepSquared = lengthSquared(step);
        const Floats distance = squareRoot(stepSquared);
        store(&measures.distance[i], distance);
        addToParts(distances, i, distance);

        const Floats gapSquared = lengthSquared(place - Vectors(target.position));
        store(&measures.gapSquared[i], gapSquared);
        const Truths touched = simd::areEqual(block.status + i, ChaserStatus::Touching);
        // At least (margin + distance)^2, with no wait for the square root.
        const Floats nearSquared = outerSquared + 9.01F * stepSquared;
        near[i / width] = any(touched ^ (gapSquared <= choose(touched, innerSquared, nearSquared)));
    }
    measures.distances = distances;
}

void measureNear(Block block, const Sighting target, float reach, const NearVectors& near,
                 MoveMeasures& measures) {
    Floats closest = farAway;
    std::size_t changes = 0;
    // Listed first, since a branch on each would often be mispredicted.
    std::array<std::uint8_t, blockSize / width> firsts;
    std::size_t count = 0;
    for (std::size_t index = 0; index < near.size(); ++index) {
        firsts[count] = static_cast<std::uint8_t>(index * width);
        count += near[index] ? 1 : 0;
    }
    for (const std::size_t i : std::span(firsts).first(count)) {
        const Truths isChaser = simd::firstLanes(lesser(block.count - i, width));
        const Floats gapSquared = choose(isChaser & simd::areActive(block.status + i),
                                         leastGapsSquared(load(block.position, i) - Vectors(target.position),
                                                          load(block.velocity, i) - Vectors(target.velocity)),
                                         farAway);
        store(&measures.gapSquared[i], gapSquared);
        closest = simd::lesser(closest, gapSquared);
        const Truths touched = simd::areEqual(block.status + i, ChaserStatus::Touching);
        for (unsigned lanes = laneBits(isChaser & (touched ^ (gapSquared <= reach * reach))); lanes != 0;
             lanes &= lanes - 1) {
            measures.changed[changes++] = static_cast<std::uint8_t>(i + std::countr_zero(lanes));
        }
    }
    measures.changeCount = changes;
    measures.closestSquared = hn::GetLane(hn::MinOfLanes(simd::FloatTag(), closest.raw));
}

} // namespace

void moveAll(const Block& block, const Wishes& wishes, const Approach& approach, MoveMeasures& measures) {
    stillSpareLanes(block, wishes);
    measures.turns = turnAll(block, wishes.facing);
    NearVectors near{};
    stepAll(block, wishes.step, approach, measures, near);
    measures.changeCount = 0;
    measures.closestSquared = farAway;
    if (approach.target != nullptr && near != NearVectors{}) {
        measureNear(block, *approach.target, approach.reach, near, measures);
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void chaselab::internal::moveBlock(const Block& block, const Wishes& wishes, const Approach& approach,
                                   MoveMeasures& measures, InstructionSet instructions) {
    CHASELAB_FORM(instructions, moveAll)(block, wishes, approach, measures);
}
#endif
