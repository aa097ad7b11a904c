#include "math/angles.h"
#include "parallel/lanes.h"
#include "tick/move_measures.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include <bit>
#include <cstring>
#include <limits>

namespace chaselab::internal {

#if defined(__x86_64__)
#define CHASELAB_WIDE [[gnu::target(CHASELAB_WIDE_TARGET), gnu::always_inline]] inline

static_assert(static_cast<int>(ChaserStatus::Chasing) == 0 && static_cast<int>(ChaserStatus::Touching) == 1);

/// Asks for the same slot of the block after next. The address may lie past the column: it is never read.
[[gnu::always_inline]] inline void prefetchAhead(const float* slot) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array.
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(slot) +
                                                     2 * blockSize * sizeof(float)));
}

#define CHASELAB_WIDE_TARGET "avx2"
namespace avx2 {

using Floats = __m256;

CHASELAB_WIDE Floats absolute(Floats values) {
    return _mm256_andnot_ps(_mm256_set1_ps(-0.0F), values);
}

CHASELAB_WIDE Floats squareRoots(Floats values) {
    return _mm256_sqrt_ps(values);
}

/// One bit for each lane.
CHASELAB_WIDE unsigned lanesAtMost(Floats values, Floats limits) {
    return _mm256_movemask_ps(_mm256_cmp_ps(values, limits, _CMP_LE_OQ));
}

CHASELAB_WIDE unsigned lanesTouching(const ChaserStatus* statuses) {
    return _mm_movemask_epi8(_mm_slli_epi64(_mm_loadu_si64(statuses), 7));
}

CHASELAB_WIDE __m256 addedByEights(__m256 sums, Floats values) {
    return sums + values;
}

CHASELAB_WIDE float leastOf(Floats values) {
    __m128 least = _mm_min_ps(_mm256_castps256_ps128(values), _mm256_extractf128_ps(values, 1));
    least = _mm_min_ps(least, _mm_movehl_ps(least, least));
    return lesser(least[0], least[1]);
}

#include "tick/wide_move_kernel.h"

} // namespace avx2
#undef CHASELAB_WIDE_TARGET

#define CHASELAB_WIDE_TARGET CHASELAB_AVX512
namespace avx512 {

using Floats = __m512;

CHASELAB_WIDE Floats absolute(Floats values) {
    return _mm512_abs_ps(values);
}

CHASELAB_WIDE Floats squareRoots(Floats values) {
    return _mm512_maskz_sqrt_ps(0xffff, values); // GCC 12 warns falsely inside the form without a mask.
}

CHASELAB_WIDE unsigned lanesAtMost(Floats values, Floats limits) {
    return _mm512_cmp_ps_mask(values, limits, _CMP_LE_OQ);
}

CHASELAB_WIDE unsigned lanesTouching(const ChaserStatus* statuses) {
    return _mm_movemask_epi8(_mm_slli_epi64(_mm_loadu_si128(reinterpret_cast<const __m128i*>(statuses)), 7));
}

CHASELAB_WIDE __m256 addedByEights(__m256 sums, Floats values) {
    return (sums + _mm512_extractf32x8_ps(values, 0)) + _mm512_extractf32x8_ps(values, 1);
}

CHASELAB_WIDE float leastOf(Floats values) {
    return avx2::leastOf(_mm256_min_ps(_mm512_extractf32x8_ps(values, 0), _mm512_extractf32x8_ps(values, 1)));
}

#include "tick/wide_move_kernel.h"

} // namespace avx512
#undef CHASELAB_WIDE_TARGET
#undef CHASELAB_WIDE
#endif

bool moveBlockWide([[maybe_unused]] const WideMove& move, [[maybe_unused]] MoveMeasures& measures) {
#if defined(__x86_64__)
    if (move.instructions >= InstructionSet::Avx512 && move.block.count % avx512::width == 0) {
        avx512::moveBlock(move, measures);
        return true;
    }
    if (move.instructions >= InstructionSet::Avx2 && move.block.count % avx2::width == 0) {
        avx2::moveBlock(move, measures);
        return true;
    }
#endif
    return false;
}

} // namespace chaselab::internal
