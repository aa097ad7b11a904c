#include "import/art/image_file.h"

#include "import/level/base64.h"
#include "output/png_writer.h"
#include "raster/pixel_blend.h"

#include <chaselab/error.h>

#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <algorithm>
#include <array>
#include <bit>

namespace chaselab::internal {
namespace {

Picture blankImage(std::int64_t width, std::int64_t height) {
    constexpr std::int64_t longestSide = 16'384;
    constexpr std::int64_t mostPixels = std::int64_t{8192} * 4096;
    if (width < 1 || height < 1 || std::max(width, height) > longestSide || width * height > mostPixels) {
        throw InputError("", std::to_string(width) + " x " + std::to_string(height) +
                                 " px are past the limit of an image: 16,384 a side, and 8192 x 4096 in all");
    }
    return {static_cast<int>(width), static_cast<int>(height),
            std::vector<std::uint32_t>(static_cast<std::size_t>(width * height))};
}

/// The libraries fill the pixels with the bytes red, green, blue and alpha.
Picture premultiplied(Picture picture) {
    for (std::uint32_t& pixel : picture.pixels) {
        const auto [red, green, blue, alpha] = std::bit_cast<std::array<std::uint8_t, 4>>(pixel);
        pixel =
            scalePixel(0xff000000U | std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue, alpha);
    }
    return picture;
}

Picture decodePng(std::string_view bytes) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_imagep)> guard(&image, png_image_free);
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0) {
        Picture picture = blankImage(image.width, image.height);
        image.format = PNG_FORMAT_RGBA;
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) != 0) {
            return picture;
        }
    }
    throw InputError("", std::string("the PNG image is damaged: ") + image.message);
}

Picture decodeJpeg(std::string_view bytes) {
    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    int width = 0;
    int height = 0;
    int sampling = 0;
    int colourSpace = 0;
    if (tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &sampling, &colourSpace) ==
        0) {
        Picture picture = blankImage(width, height);
        if (tjDecompress2(decoder.get(), data, bytes.size(),
                          reinterpret_cast<unsigned char*>(picture.pixels.data()), width, 0, height,
                          TJPF_RGBA, TJFLAG_LIMITSCANS) == 0) {
            return picture;
        }
    }
    throw InputError("", std::string("the JPEG image is damaged: ") + tjGetErrorStr2(decoder.get()));
}

Picture decodeWebp(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    int width = 0;
    int height = 0;
    if (WebPGetInfo(data, bytes.size(), &width, &height) != 0) {
        Picture picture = blankImage(width, height);
        if (WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(picture.pixels.data()),
                               4 * picture.pixels.size(), 4 * width) != nullptr) {
            return picture;
        }
    }
    throw InputError("", "the WebP image is damaged, or is an animation");
}

Picture halvedImage(const Picture& picture) {
    Picture half = blankImage((picture.width + 1) / 2, (picture.height + 1) / 2);
    const auto quarter = [&picture](int x, int y) {
        return picture.pixels[std::min(y, picture.height - 1) * picture.width +
                              std::min(x, picture.width - 1)] >>
                   2U &
               0x3f3f3f3fU;
    };
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            half.pixels[y * half.width + x] = quarter(2 * x, 2 * y) + quarter(2 * x + 1, 2 * y) +
                                              quarter(2 * x, 2 * y + 1) + quarter(2 * x + 1, 2 * y + 1);
        }
    }
    return half;
}

} // namespace

bool isImageFile(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff") ||
           (bytes.starts_with("RIFF") && bytes.find("WEBP") == 8);
}

Picture decodeImage(std::string_view bytes) {
    if (!isImageFile(bytes)) {
        throw InputError("", "this is not a PNG, JPEG or WebP image");
    }
    return premultiplied(bytes[1] == 'P'   ? decodePng(bytes)
                         : bytes[0] == 'R' ? decodeWebp(bytes)
                                           : decodeJpeg(bytes));
}

std::shared_ptr<const std::string> encodeArt(Picture picture) {
    constexpr std::size_t mostBytes = std::size_t{12} << 20U;
    for (;; picture = halvedImage(picture)) {
        if (std::max(picture.width, picture.height) <= longestArtSide) {
            if (const std::string bytes = encodePng(picture); bytes.size() <= mostBytes) {
                return std::make_shared<const std::string>(encodeBase64(bytes));
            }
        }
    }
}

Picture decodeArt(const Art& art) {
    const std::vector<unsigned char> bytes = decodeBase64(*art.image);
    return decodeImage({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

} // namespace chaselab::internal
