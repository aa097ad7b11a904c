#pragma once

#include "math/viewport.h"

#include <cstdint>
#include <vector>

namespace chaselab::internal {

/// Rows of premultiplied 0xAARRGGBB pixels, with no padding.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

} // namespace chaselab::internal
