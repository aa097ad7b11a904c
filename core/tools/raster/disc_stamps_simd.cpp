#include "parallel/lanes.h"
#include "raster/disc_stamps.h"

#include <cmath>

#define HWY_TARGET_INCLUDE "raster/disc_stamps_simd.cpp"
#include "raster/band_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

template <int Width>
void stampRows(const std::uint8_t* stamps, int reach, std::span<const DiscCentre> centres, int margin,
               Band& band) {
    // Copies, since the compiler must assume that storing a byte changes any member.
    const int side = 2 * reach + 1;
    const int shift = margin + reach;
    const int rows = band.bottom() - band.top();
    const int bandTop = band.top();
    const std::ptrdiff_t stride = band.stride();
    std::uint8_t* const corner = band.row(bandTop);

    for (const DiscCentre centre : centres) {
        const int top = (centre.y >> subpixelBits) - shift - bandTop;
        const int first = std::max(top, 0);
        const int end = std::min(top + side, rows);
        if (first >= end) {
            continue;
        }
        const int phase = (centre.y & (subpixels - 1)) * subpixels + (centre.x & (subpixels - 1));
        const std::uint8_t* stamp = stamps + (phase * side + first - top) * Width;
        std::uint8_t* coverage = corner + first * stride + ((centre.x >> subpixelBits) - shift);
        for (int y = first; y < end; ++y, stamp += Width, coverage += stride) {
            keepGreater<Width>(coverage, stamp);
        }
    }
}

auto stamperOf(int rowBytes) {
    switch (rowBytes) {
    case 8:
        return &stampRows<8>;
    case 16:
        return &stampRows<16>;
    case 32:
        return &stampRows<32>;
    case 48:
        return &stampRows<48>;
    case 64:
        return &stampRows<64>;
    case 80:
        return &stampRows<80>;
    default:
        return &stampRows<112>;
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaselab::internal {

void DiscStamps::prepare(double radius, InstructionSet instructions) {
    if (radius == radius_) {
        return;
    }
    radius_ = radius;
    reach_ = static_cast<int>(std::ceil(radius));
    const int side = 2 * reach_ + 1;
    width_ = side <= 8 ? 8 : side <= 64 ? (side + 15) / 16 * 16 : side <= 80 ? 80 : 112;
    coverage_.resize(static_cast<std::size_t>(subpixels * subpixels) * side * width_);

    std::uint8_t* row = coverage_.data();
    for (int phase = 0; phase < subpixels * subpixels; ++phase) {
        const int phaseRow = phase / subpixels;
        const float left = 0.5F - reach_ - static_cast<float>(phase % subpixels) / subpixels;
        const float top = 0.5F - reach_ - static_cast<float>(phaseRow) / subpixels;
        for (int y = 0; y < side; ++y, row += width_) {
            forEachLane(instructions, width_, [=, dy = top + y](std::size_t x) {
                const float dx = left + static_cast<float>(static_cast<int>(x));
                row[x] = discCoverage(static_cast<float>(radius), std::sqrt(dx * dx + dy * dy));
            });
        }
    }
}

void DiscStamps::paint(std::span<const DiscCentre> centres, int margin, InstructionSet instructions,
                       Band& band) const {
    CHASELAB_FORM(instructions, stamperOf)(width_)(coverage_.data(), reach_, centres, margin, band);
}

} // namespace chaselab::internal
#endif
