#pragma once

#include "raster/picture.h"

#include <chaselab/level.h>

#include <string_view>

namespace chaselab::internal {

inline constexpr int longestArtSide = 4096; ///< Pixels, as it is stored in a scenario.

/// Whether it starts as a PNG, a JPEG or a WebP file does.
bool isImageFile(std::string_view bytes);
/// Throws InputError if it is damaged, of another format, or past the limit, which is checked first.
Picture decodeImage(std::string_view bytes);

/// For Art::image: the picture over black, halved as often as it takes to leave room in a scenario file.
std::shared_ptr<const std::string> encodeArt(Picture picture);
/// `art` has an image. Throws InputError as decodeImage() does.
Picture decodeArt(const Art& art);

} // namespace chaselab::internal
