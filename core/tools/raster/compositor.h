#pragma once

#include "parallel/executor.h"
#include "raster/band.h"
#include "raster/picture.h"
#include "raster/pixel_blend.h"

#include <hwy/cache_control.h>

namespace chaselab::internal {

/// Builds a picture from front to back, so that what is already opaque costs nothing more.
/// Different bands may be worked on at the same time.
class Compositor {
public:
    /// `picture` has its size already. Its old pixels are never read.
    void begin(Picture& picture);

    /// Whether nothing more can show in band number `index`.
    bool isOpaque(int index) const;

    /// Puts `colour` (0xRRGGBB) behind all that was added before.
    void addBehind(const Band& band, std::uint32_t colour, InstructionSet instructions);

    /// Does the same for single pixels of one band.
    struct PixelPen {
        std::uint32_t* pixels;
        std::ptrdiff_t width;
        std::uint32_t colour;

        void expect(int x, int y) const { hwy::Prefetch(&pixels[y * width + x]); }
        void addBehind(int x, int y, std::uint8_t coverage) const {
            pixels[y * width + x] = withColourBehind(pixels[y * width + x], colour, coverage);
        }
    };
    PixelPen penFor(const Band& band, std::uint32_t colour);

    /// Makes transparent what nothing was added to, in band number `index`.
    void finish(int index);

private:
    /// Of a run of `spanWidth` pixels in a row.
    enum class SpanState : std::uint8_t { Unwritten, Translucent, Opaque };
    static constexpr int spanWidth = 32;

    static SpanState addToSpan(SpanState state, const std::uint8_t* coverage, std::uint32_t colour, int width,
                               std::uint32_t* pixels);

    Picture* picture_ = nullptr;
    int spansInRow_ = 0;
    std::vector<SpanState> spans_;
};

} // namespace chaselab::internal
