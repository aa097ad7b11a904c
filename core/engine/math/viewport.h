#pragma once

#include "math/vec2.h"

namespace chaselab::internal {

/// The part of the world that a picture shows: pixel = (world - origin) * scale.
struct Viewport {
    int width = 0; ///< Device pixels.
    int height = 0;
    double scale = 1; ///< Device pixels for each world pixel.
    Point origin;     ///< The world point at the top-left corner.

    bool operator==(const Viewport&) const = default;
};

} // namespace chaselab::internal
