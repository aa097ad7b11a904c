#include "output/png_writer.h"

#include <png.h>

#include <stdexcept>

namespace chaselab::internal {

std::string encodePng(const Picture& picture) {
    std::vector<std::uint8_t> channels;
    channels.reserve(3 * picture.pixels.size());
    for (const std::uint32_t pixel : picture.pixels) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            channels.push_back(static_cast<std::uint8_t>(pixel >> shift));
        }
    }
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.width),
                    .height = static_cast<png_uint_32>(picture.height),
                    .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, channels.data(), 0, nullptr) == 0) {
        throw std::runtime_error(std::string("the picture cannot be encoded: ") + image.message);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace chaselab::internal
