#include "raster/compositor.h"

#include "parallel/lanes.h"

#include <array>
#include <span>

namespace chaselab::internal {

void Compositor::begin(Picture& picture) {
    picture_ = &picture;
    spansInRow_ = (picture.width + spanWidth - 1) / spanWidth;
    spans_.assign(static_cast<std::size_t>(spansInRow_) * picture.height, SpanState::Unwritten);
}

bool Compositor::isOpaque(int index) const {
    const int top = index * Band::fullHeight;
    const int bottom = std::min(top + Band::fullHeight, picture_->height);
    return std::all_of(spans_.begin() + top * spansInRow_, spans_.begin() + bottom * spansInRow_,
                       [](SpanState state) { return state == SpanState::Opaque; });
}

Compositor::SpanState Compositor::addToSpan(SpanState state, const std::uint8_t* coverage,
                                            std::uint32_t colour, int width, std::uint32_t* pixels) {
    if (state == SpanState::Opaque) {
        return state;
    }
    // In a row's last span this looks at the band's slack too, which at worst misses a short cut.
    std::array<std::uint64_t, spanWidth / 8> words;
    std::memcpy(words.data(), coverage, spanWidth);
    if ((words[0] | words[1] | words[2] | words[3]) == 0) {
        return state;
    }
    if (state == SpanState::Unwritten) {
        if (~(words[0] & words[1] & words[2] & words[3]) == 0) {
            std::fill_n(pixels, width, colour);
            return SpanState::Opaque;
        }
        CHASELAB_INDEPENDENT
        for (int x = 0; x < width; ++x) {
            pixels[x] = scalePixel(colour, coverage[x]);
        }
        return SpanState::Translucent;
    }
    std::uint32_t common = ~0U;
    CHASELAB_INDEPENDENT
    for (int x = 0; x < width; ++x) {
        pixels[x] = withColourBehind(pixels[x], colour, coverage[x]);
        common &= pixels[x];
    }
    return common >> 24U == 255 ? SpanState::Opaque : SpanState::Translucent;
}

void Compositor::addBehind(const Band& band, std::uint32_t colour, InstructionSet instructions) {
    const int width = band.width();
    instructions =
        std::min(instructions, InstructionSet::Avx2); // A span is too short for wider vectors to pay.
    for (int y = band.top(); y < band.bottom(); ++y) {
        vectorised(instructions, [width, opaque = colour | 0xff000000U, coverage = band.row(y),
                                  pixels = picture_->pixels.data() + static_cast<std::size_t>(y) * width,
                                  states = spans_.data() + y * spansInRow_] {
            SpanState* state = states;
            int x = 0;
            for (; x + spanWidth <= width; x += spanWidth, ++state) {
                *state = addToSpan(*state, coverage + x, opaque, spanWidth, pixels + x);
            }
            if (x < width) {
                *state = addToSpan(*state, coverage + x, opaque, width - x, pixels + x);
            }
        });
    }
}

Compositor::PixelPen Compositor::penFor(const Band& band, std::uint32_t colour) {
    const std::span<SpanState> spans =
        std::span(spans_).subspan(band.top() * spansInRow_, (band.bottom() - band.top()) * spansInRow_);
    if (std::memchr(spans.data(), static_cast<int>(SpanState::Unwritten), spans.size()) != nullptr) {
        finish(band.index());
        std::ranges::replace(spans, SpanState::Unwritten, SpanState::Translucent);
    }
    return {picture_->pixels.data(), picture_->width, colour | 0xff000000U};
}

void Compositor::finish(int index) {
    const int width = picture_->width;
    const int top = index * Band::fullHeight;
    for (int y = top; y < std::min(top + Band::fullHeight, picture_->height); ++y) {
        std::uint32_t* pixels = picture_->pixels.data() + static_cast<std::size_t>(y) * width;
        const SpanState* states = spans_.data() + y * spansInRow_;
        for (int first = 0; first < spansInRow_;) {
            int end = first;
            while (end < spansInRow_ && states[end] == SpanState::Unwritten) {
                ++end;
            }
            std::fill(pixels + first * spanWidth, pixels + std::min(end * spanWidth, width), 0U);
            first = end + 1;
        }
    }
}

} // namespace chaselab::internal
