#pragma once

#include "raster/picture.h"

#include <string>

namespace chaselab::internal {

/// The bytes of a PNG file. The picture must be opaque.
std::string encodePng(const Picture& picture);

} // namespace chaselab::internal
