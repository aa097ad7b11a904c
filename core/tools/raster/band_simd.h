#include "parallel/simd.h"
#include "raster/band.h"

#if defined(CHASELAB_BAND_SIMD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHASELAB_BAND_SIMD_H
#undef CHASELAB_BAND_SIMD_H
#else
#define CHASELAB_BAND_SIMD_H
#endif

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

/// Raises `Width` bytes of coverage to those of `stamp`.
template <std::size_t Width>
HWY_INLINE void keepGreater(std::uint8_t* coverage, const std::uint8_t* stamp) {
    // Wider vectors would straddle more cache lines.
    const hn::CappedTag<std::uint8_t, lesser<std::size_t>(Width, 16)> tag;
    for (std::size_t x = 0; x < Width; x += hn::Lanes(tag)) {
        hn::StoreU(hn::Max(hn::LoadU(tag, coverage + x), hn::LoadU(tag, stamp + x)), tag, coverage + x);
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
