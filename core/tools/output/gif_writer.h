#pragma once

#include "io/files.h"
#include "raster/picture.h"

#include <exception>
#include <memory>

struct st_gif;

namespace chaselab::internal {

/// Chooses at most 255 colours as pictures go by. A colour keeps its index once it has one, so still
/// parts of a clip do not flicker, and compress to nothing.
class GrowingPalette {
public:
    /// The picture's pixels as indices.
    std::vector<std::uint8_t> index(const Picture& picture);
    /// Red, green and blue for each index.
    const std::vector<std::uint8_t>& channels() const { return channels_; }

private:
    std::uint8_t indexFor(std::uint32_t colour, bool isCommon);

    std::vector<std::uint8_t> channels_;
    std::vector<std::int16_t> indexOfBin_ = std::vector<std::int16_t>(1U << 18U, -1);
};

/// Writes an animated GIF that loops. The file appears only on commit().
class GifWriter {
public:
    GifWriter(const std::filesystem::path& path, int width, int height, int framesPerSecond);

    /// Opaque, and of the size given above.
    void add(const Picture& picture);
    void commit();

private:
    void check(bool succeeded) const;

    AtomicFile file_;
    int delay_; ///< Hundredths of a second.
    GrowingPalette palette_;
    std::exception_ptr writeError_; ///< It cannot be thrown through the C library.
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

} // namespace chaselab::internal
