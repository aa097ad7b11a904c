#include "math/angles.h"
#include "sim/move_measures.h"

#if defined(__x86_64__)

#include <immintrin.h>

#include <algorithm>
#include <cstring>
#include <limits>

#define CHASELAB_AVX2 [[gnu::target("avx2"), gnu::always_inline]] inline

namespace chaselab::internal {
namespace {

struct EightVectors {
    __m256 x;
    __m256 y;
};

CHASELAB_AVX2 EightVectors loadEight(Vec2Span span, std::size_t i) {
    return {_mm256_loadu_ps(span.x + i), _mm256_loadu_ps(span.y + i)};
}

CHASELAB_AVX2 void storeEight(Vec2Span span, std::size_t i, const EightVectors& values) {
    _mm256_storeu_ps(span.x + i, values.x);
    _mm256_storeu_ps(span.y + i, values.y);
}

CHASELAB_AVX2 __m256 dotOfEight(const EightVectors& a, const EightVectors& b) {
    return a.x * b.x + a.y * b.y;
}

CHASELAB_AVX2 __m256 absOfEight(__m256 values) {
    return _mm256_andnot_ps(_mm256_set1_ps(-0.0F), values);
}

CHASELAB_AVX2 __m256 octantOfEight(__m256 s) {
    const __m256 s2 = s * s;
    return s + s * s2 * (arcsineFit[0] + s2 * (arcsineFit[1] + s2 * arcsineFit[2]));
}

/// angleBetween(), without the reflections when all eight turns are under 45 degrees.
CHASELAB_AVX2 __m256 anglesBetween(const EightVectors& a, const EightVectors& b) {
    const __m256 cosine = dotOfEight(a, b);
    const __m256 across = absOfEight(a.x * b.y - a.y * b.x);
    if (_mm256_movemask_ps(_mm256_cmp_ps(cosine, across, _CMP_LT_OQ)) == 0) {
        return octantOfEight(across);
    }
    constexpr float pi = std::numbers::pi_v<float>;
    const __m256 along = absOfEight(cosine);
    const __m256 octant = octantOfEight(_mm256_min_ps(along, across));
    const __m256 quadrant = across > along ? pi / 2 - octant : octant;
    return cosine < 0 ? pi - quadrant : quadrant;
}

CHASELAB_AVX2 __m256 leastGapsSquared(const EightVectors& offset, const EightVectors& drift) {
    const __m256 share =
        dotOfEight(offset, drift) / _mm256_max_ps(dotOfEight(drift, drift), _mm256_set1_ps(tinyDriftSquared));
    const __m256 back = _mm256_min_ps(_mm256_max_ps(share, _mm256_setzero_ps()), _mm256_set1_ps(1));
    const EightVectors nearest{offset.x - drift.x * back, offset.y - drift.y * back};
    return dotOfEight(nearest, nearest);
}

} // namespace

// The views come by value, so that no store can be suspected of changing them.
[[gnu::target("avx2")]] BlockTotals moveBlockWithAvx2(Block block, Wishes wishes, Sighting target,
                                                      float reach, float mattersWithin,
                                                      MoveMeasures& measures) {
    const float margin = mattersWithin + length(target.velocity);

    __m256 distances = _mm256_setzero_ps();
    __m256 turns = _mm256_setzero_ps();
    __m256 closest = _mm256_set1_ps(std::numeric_limits<float>::infinity());
    int contactChanges = 0;
    for (std::size_t i = 0; i < block.count; i += sumParts) {
        const EightVectors facing = loadEight(wishes.facing, i);
        const __m256 turn = anglesBetween(loadEight(block.heading, i), facing);
        storeEight(block.heading, i, facing);

        const EightVectors step = loadEight(wishes.step, i);
        const EightVectors from = loadEight(block.position, i);
        const EightVectors to{from.x + step.x, from.y + step.y};
        const __m256 stepSquared = dotOfEight(step, step);
        const __m256 distance = _mm256_sqrt_ps(stepSquared);
        storeEight(block.position, i, to);
        storeEight(block.velocity, i, step);

        const EightVectors offset{to.x - target.position.x, to.y - target.position.y};
        __m256 gapSquared = dotOfEight(offset, offset);
        // At least (margin + distance)^2, with no wait for the square root.
        const __m256 nearSquared = 1.126F * margin * margin + 9.01F * stepSquared;
        std::uint64_t statuses = 0;
        std::memcpy(&statuses, block.status + i, sizeof statuses);
        if (statuses != 0 || _mm256_movemask_ps(_mm256_cmp_ps(gapSquared, nearSquared, _CMP_LE_OQ)) != 0) {
            gapSquared = leastGapsSquared(offset, {step.x - target.velocity.x, step.y - target.velocity.y});
            closest = _mm256_min_ps(closest, gapSquared);
            static_assert(static_cast<int>(ChaserStatus::Chasing) == 0 &&
                          static_cast<int>(ChaserStatus::Touching) == 1);
            const int touched =
                _mm_movemask_epi8(_mm_cvtsi64_si128(static_cast<std::int64_t>(statuses << 7U)));
            contactChanges |=
                touched ^
                _mm256_movemask_ps(_mm256_cmp_ps(gapSquared, _mm256_set1_ps(reach * reach), _CMP_LE_OQ));
        }
        _mm256_store_ps(&measures.gapSquared[i], gapSquared);
        _mm256_store_ps(&measures.distance[i], distance);
        _mm256_store_ps(&measures.turn[i], turn);
        distances += distance;
        turns += turn;
    }
    BlockTotals totals{.contactChanged = contactChanges != 0};
    SumParts gaps;
    _mm256_storeu_ps(totals.distance.data(), distances);
    _mm256_storeu_ps(totals.turn.data(), turns);
    _mm256_storeu_ps(gaps.data(), closest);
    totals.closestSquared = std::ranges::min(gaps);
    return totals;
}

} // namespace chaselab::internal

#undef CHASELAB_AVX2
#endif
