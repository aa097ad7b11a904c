#pragma once

#include <cstdint>

// Arithmetic on premultiplied 0xAARRGGBB pixels.
namespace chaselab::internal {

/// Multiplies the two bytes of 0x00XX00YY by `level` / 255, rounding to nearest.
inline std::uint32_t scaleBytePair(std::uint32_t pair, std::uint32_t level) {
    const std::uint32_t product = pair * level + 0x00800080U;
    return ((product + ((product >> 8U) & 0x00ff00ffU)) >> 8U) & 0x00ff00ffU;
}

inline std::uint32_t scalePixel(std::uint32_t pixel, std::uint32_t level) {
    return scaleBytePair(pixel & 0x00ff00ffU, level) | scaleBytePair((pixel >> 8U) & 0x00ff00ffU, level)
                                                           << 8U;
}

/// `pixel` in front of an opaque `colour` that covers `coverage` / 255 of it.
inline std::uint32_t withColourBehind(std::uint32_t pixel, std::uint32_t colour, std::uint32_t coverage) {
    return pixel + scalePixel(colour, scaleBytePair(coverage, ~pixel >> 24U));
}

} // namespace chaselab::internal
