#include "raster/disc_stamps.h"

#include "parallel/lanes.h"

#include <cmath>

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

template <int Width>
void DiscStamps::paintRows(std::span<const DiscCentre> centres, int margin, Band& band) const {
    // Copies, since the compiler must assume that storing a byte changes any member.
    const int side = 2 * reach_ + 1;
    const int shift = margin + reach_;
    const int rows = band.bottom() - band.top();
    const int bandTop = band.top();
    const std::ptrdiff_t stride = band.stride();
    const std::uint8_t* const stamps = coverage_.data();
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

void DiscStamps::paint(std::span<const DiscCentre> centres, int margin, InstructionSet instructions,
                       Band& band) const {
    vectorised(instructions, [&] {
        switch (width_) {
        case 8:
            return paintRows<8>(centres, margin, band);
        case 16:
            return paintRows<16>(centres, margin, band);
        case 32:
            return paintRows<32>(centres, margin, band);
        case 48:
            return paintRows<48>(centres, margin, band);
        case 64:
            return paintRows<64>(centres, margin, band);
        case 80:
            return paintRows<80>(centres, margin, band);
        default:
            return paintRows<112>(centres, margin, band);
        }
    });
}

} // namespace chaselab::internal
