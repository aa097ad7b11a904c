#include "import/art/art_painter.h"

#include "import/art/image_file.h"
#include "import/level/linked_file.h"
#include "io/path_text.h"
#include "raster/pixel_blend.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>
#include <charconv>

namespace chaselab::internal {
namespace {

std::uint32_t pixelOfTint(const Tint& tint) {
    const auto level = [](double share) {
        return static_cast<std::uint32_t>(std::lround(255 * clamped(share, 0, 1)));
    };
    return scalePixel(0xff000000U | level(tint.red) << 16U | level(tint.green) << 8U | level(tint.blue),
                      level(tint.alpha));
}

std::uint32_t tintedPixel(std::uint32_t pixel, std::uint32_t tint) {
    std::uint32_t result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        result |= scaleBytePair(pixel >> shift & 0xffU, tint >> shift & 0xffU) << shift;
    }
    return result;
}

} // namespace

std::optional<Tint> tintOfHex(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t value = 0;
    if ((text.size() != 6 && text.size() != 8) ||
        std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr != text.data() + text.size()) {
        return std::nullopt;
    }
    const auto share = [value](unsigned shift) { return (value >> shift & 0xffU) / 255.0; };
    return Tint{share(16), share(8), share(0), text.size() == 8 ? share(24) : 1};
}

ImagePart wholeImage(const Picture& image) {
    return {&image, {}, {static_cast<double>(image.width), static_cast<double>(image.height)}};
}

void ArtPainter::cover(const LevelBounds& bounds, const Tint& background, double detail) {
    const Point size = bounds.empty() ? Point{} : bounds.to - bounds.from;
    if (!(size.x > 0 && size.y > 0 && size.x + size.y < 1e12)) {
        return;
    }
    scale_ = detail;
    while (std::max(size.x, size.y) * scale_ > longestArtSide) {
        scale_ /= 2;
    }
    corner_ = bounds.from;
    background_ = pixelOfTint(background) | 0xff000000U;
    picture_ = {static_cast<int>(std::ceil(size.x * scale_)), static_cast<int>(std::ceil(size.y * scale_))};
}

const Picture* ArtPainter::image(const std::filesystem::path& file, const std::optional<Tint>& transparent) {
    constexpr std::size_t mostPixels = std::size_t{8192} * 8192;
    const std::uint32_t key = transparent ? pixelOfTint(*transparent) : 0;
    const auto [entry, isNew] = images_.try_emplace({file, key});
    Picture& loaded = entry->second;
    if (isNew) {
        try {
            if (imagePixels_ >= mostPixels) {
                throw InputError(utf8Of(file), "the images together are past the limit of 8192 x 8192 px");
            }
            const std::string bytes = files_.bytes(file);
            loaded = atPlace(utf8Of(file), [&] { return decodeImage(bytes); });
            imagePixels_ += loaded.pixels.size();
            std::ranges::replace(loaded.pixels, key, 0U);
        } catch (const InputError& error) {
            noteMissing(error.what());
        }
    }
    return loaded.pixels.empty() ? nullptr : &loaded;
}

void ArtPainter::noteMissing(const std::string& why) {
    missing_.insert(why);
}

void ArtPainter::spend(double units) {
    spent_ += units;
    if (spent_ > 32.0 * longestArtSide * longestArtSide) {
        throw InputError("", "it is past the limit of what can be drawn");
    }
}

void ArtPainter::draw(const ImagePart& part, const Placement& frame, const Tint& tint) {
    spend(32);
    if (part.image == nullptr) {
        return;
    }
    const Picture& source = *part.image;
    const Placement toPicture =
        Placement{-corner_ * scale_, {scale_, 0}, {0, scale_}}(frame)(Placement{-part.corner});
    const LevelBounds taken{{std::max(part.corner.x, 0.0), std::max(part.corner.y, 0.0)},
                            {std::min<double>(part.corner.x + part.size.x, source.width),
                             std::min<double>(part.corner.y + part.size.y, source.height)}};
    LevelBounds reach;
    for (const Point corner :
         {taken.from, taken.to, Point{taken.from.x, taken.to.y}, Point{taken.to.x, taken.from.y}}) {
        reach.add(toPicture(corner));
    }
    const auto firstCentreFrom = [](double place, int count) {
        return static_cast<int>(clamped(std::ceil(place - 0.5), 0, count));
    };
    const int left = firstCentreFrom(reach.from.x, picture_.width);
    const int right = firstCentreFrom(reach.to.x, picture_.width);
    const int top = firstCentreFrom(reach.from.y, picture_.height);
    const int bottom = firstCentreFrom(reach.to.y, picture_.height);
    if (left >= right || top >= bottom) {
        return;
    }
    spend(static_cast<double>(right - left) * (bottom - top));
    picture_.pixels.resize(static_cast<std::size_t>(picture_.width) * picture_.height, background_);
    const Placement back = toPicture.inverse();
    const std::uint32_t factor = pixelOfTint(tint);
    for (int y = top; y < bottom; ++y) {
        Point from = back(Point{left + 0.5, y + 0.5});
        std::uint32_t* under =
            picture_.pixels.data() + static_cast<std::ptrdiff_t>(y) * picture_.width + left;
        for (int x = left; x < right; ++x, ++under, from = from + back.xAxis) {
            if (taken.contains(from)) {
                std::uint32_t pixel =
                    source.pixels[static_cast<int>(from.y) * source.width + static_cast<int>(from.x)];
                pixel = factor == 0xffffffffU ? pixel : tintedPixel(pixel, factor);
                *under = pixel >= 0xff000000U ? pixel : pixel + scalePixel(*under, ~pixel >> 24U);
            }
        }
    }
}

void ArtPainter::fill(Point size, const Placement& frame, const Tint& colour) {
    const Picture white{1, 1, {0xffffffffU}};
    draw(wholeImage(white), frame(Placement{{}, {size.x, 0}, {0, size.y}}), colour);
}

LevelArt ArtPainter::finish(bool encoded) {
    LevelArt result{.files = files_.paths()};
    if (!missing_.empty()) {
        result.notes.push_back(
            std::string(picture_.pixels.empty() ? "The art" : "Some of the art") +
            " is left out: " + printable(*missing_.begin()) +
            (missing_.size() > 1
                 ? " (and " + formatCount(static_cast<double>(missing_.size() - 1)) + " more)."
                 : "."));
    }
    if (!picture_.pixels.empty() && encoded) {
        const Point size = wholeImage(picture_).size / scale_;
        result.art = {encodeArt(std::move(picture_)), corner_, size};
    }
    return result;
}

} // namespace chaselab::internal
