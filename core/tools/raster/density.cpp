#include "raster/density.h"

#include <cstring>
#include <numbers>
#include <utility>

namespace chaselab::internal {
namespace {

/// However small a disc is, alone it shows this strongly...
constexpr double loneDiscOpacity = 0.5;
/// ...and each further one covers this share of what is left, so that a full count is opaque.
constexpr double leastDiscOpacity = 1.0 / 32;

} // namespace

DensityShades shadesByCount(double radius) {
    const double area = std::numbers::pi * radius * radius;
    DensityShades shades{};
    double clear = 1 - std::max(area, loneDiscOpacity);
    for (std::size_t count = 1; count < shades.size(); ++count) {
        shades[count] = static_cast<std::uint8_t>(255.5 - 255 * clear);
        clear *= 1 - std::max(area, leastDiscOpacity);
    }
    return shades;
}

void paintDensity(const CellCounts& counts, int margin, const DensityShades& shades, Band& band) {
    const int width = band.width();
    for (int y = band.top(); y < band.bottom(); ++y) {
        const std::uint8_t* count = counts.row(y + margin) + margin;
        std::uint8_t* coverage = band.row(y);
        // Eight pixels at a time, to pass quickly over empty ones. Both rows have room for the overrun.
        for (int x = 0; x < width; x += 8) {
            std::uint64_t eight = 0;
            std::memcpy(&eight, count + x, sizeof eight);
            if (eight != 0) {
                for (int i = 0; i < 8; ++i) {
                    coverage[x + i] = shades[count[x + i]];
                }
            }
        }
    }
}

void addSpecks(std::span<const std::span<const DiscCentre>> lists, int margin, const DensityShades& shades,
               std::uint32_t colour, Band& band, Compositor& compositor) {
    const auto forEachSpeck = [lists, margin, top = band.top(), bottom = band.bottom(), width = band.width(),
                               stride = band.stride(), corner = band.row(band.top())](const auto& visit) {
        for (const std::span<const DiscCentre> centres : lists) {
            for (const DiscCentre centre : centres) {
                const int x = (centre.x >> subpixelBits) - margin;
                const int y = (centre.y >> subpixelBits) - margin;
                if (x >= 0 && x < width && y >= top && y < bottom) {
                    visit(x, y, corner[(y - top) * stride + x]);
                }
            }
        }
    };
    const Compositor::PixelPen pen = compositor.penFor(band, colour);
    forEachSpeck([pen](int x, int y, std::uint8_t& count) {
        count += count < 255 ? 1 : 0;
        pen.expect(x, y);
    });
    // The first speck in a pixel takes the whole count, and the rest add nothing.
    forEachSpeck([pen, shade = shades.data()](int x, int y, std::uint8_t& count) {
        pen.addBehind(x, y, shade[std::exchange(count, 0)]);
    });
}

} // namespace chaselab::internal
