#include "output/gif_writer.h"

#include <cgif.h>

#include <algorithm>
#include <array>
#include <unordered_map>

namespace chaselab::internal {
namespace {

constexpr std::uint16_t mostGifColours = 255;

/// Six bits of each channel.
std::uint32_t colourBin(std::uint32_t colour) {
    return ((colour >> 6U) & 0x3f000U) | ((colour >> 4U) & 0xfc0U) | ((colour >> 2U) & 0x3fU);
}

} // namespace

std::vector<std::uint8_t> GrowingPalette::index(const Picture& picture) {
    std::unordered_map<std::uint32_t, std::size_t> counts;
    for (const std::uint32_t pixel : picture.pixels) {
        if (indexOfBin_[colourBin(pixel)] < 0) {
            ++counts[pixel];
        }
    }
    std::vector<std::pair<std::uint32_t, std::size_t>> newColours(counts.begin(), counts.end());
    std::ranges::sort(newColours, std::greater(),
                      [](const auto& entry) { return std::pair(entry.second, entry.first); });
    for (const auto& [colour, count] : newColours) {
        if (std::int16_t& known = indexOfBin_[colourBin(colour)]; known < 0) {
            known = indexFor(colour, count > picture.pixels.size() / 1000);
        }
    }
    std::vector<std::uint8_t> indices(picture.pixels.size());
    std::ranges::transform(picture.pixels, indices.begin(),
                           [this](std::uint32_t pixel) { return indexOfBin_[colourBin(pixel)]; });
    return indices;
}

std::uint8_t GrowingPalette::indexFor(std::uint32_t colour, bool isCommon) {
    const std::array<std::uint8_t, 3> wanted{static_cast<std::uint8_t>(colour >> 16U),
                                             static_cast<std::uint8_t>(colour >> 8U),
                                             static_cast<std::uint8_t>(colour)};
    const std::size_t size = channels_.size() / 3;
    std::size_t nearest = 0;
    int leastError = std::numeric_limits<int>::max();
    for (std::size_t entry = 0; entry < size; ++entry) {
        int error = 0;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const int difference = channels_[3 * entry + channel] - wanted[channel];
            error += difference * difference;
        }
        if (error < leastError) {
            leastError = error;
            nearest = entry;
        }
    }
    // The shades of a soft edge share entries, more so as the table fills, which leaves room for
    // colours that come later. One index stays free to mean "as in the last frame".
    const auto closeEnough = static_cast<int>(isCommon ? 0 : 100 + size * size / 32);
    if (leastError <= closeEnough || size == mostGifColours) {
        return static_cast<std::uint8_t>(nearest);
    }
    channels_.insert(channels_.end(), wanted.begin(), wanted.end());
    return static_cast<std::uint8_t>(size);
}

GifWriter::GifWriter(const std::filesystem::path& path, int width, int height, int framesPerSecond)
    : file_(path), delay_(100 / framesPerSecond), gif_(nullptr, cgif_close) {
    CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                       .width = static_cast<std::uint16_t>(width),
                       .height = static_cast<std::uint16_t>(height),
                       .pContext = this};
    config.pWriteFn = [](void* context, const std::uint8_t* bytes, std::size_t count) {
        auto& self = *static_cast<GifWriter*>(context);
        try {
            self.file_.write({reinterpret_cast<const char*>(bytes), count});
            return 0;
        } catch (...) {
            self.writeError_ = std::current_exception();
            return -1;
        }
    };
    gif_.reset(cgif_newgif(&config));
    check(gif_ != nullptr);
}

void GifWriter::add(const Picture& picture) {
    std::vector<std::uint8_t> indices = palette_.index(picture);
    // cgif takes the index after the table's size for "as in the last frame". With a table that fills a
    // power of two, that index would lie outside it.
    std::vector<std::uint8_t> table = palette_.channels();
    table.resize(3 * mostGifColours);
    CGIF_FrameConfig frame{.pLocalPalette = table.data(),
                           .pImageData = indices.data(),
                           .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
                           .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                           .delay = static_cast<std::uint16_t>(delay_),
                           .numLocalPaletteEntries = mostGifColours};
    check(cgif_addframe(gif_.get(), &frame) == CGIF_OK);
}

void GifWriter::commit() {
    check(cgif_close(gif_.release()) == CGIF_OK);
    file_.commit();
}

void GifWriter::check(bool succeeded) const {
    if (writeError_) {
        std::rethrow_exception(writeError_);
    }
    if (!succeeded) {
        throw std::runtime_error("the GIF could not be encoded");
    }
}

} // namespace chaselab::internal
