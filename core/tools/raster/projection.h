#pragma once

#include "raster/disc_rasteriser.h"

#include <algorithm>
#include <array>

namespace chaselab::internal {

/// Centres are rounded to a quarter of a pixel.
inline constexpr int subpixelBits = 2;
inline constexpr int subpixels = 1 << subpixelBits;

/// In pixels. Smaller discs are drawn as density, each in the one pixel that holds its centre.
inline constexpr double leastOutlinedRadius = 0.5;

/// A disc's centre, in subpixels from the top-left corner of the margin round the picture.
struct DiscCentre {
    std::int32_t x = 0;
    std::int32_t y = 0;
};

/// A run of centres small enough to stay in the cache.
struct CentreBlock {
    static constexpr std::size_t capacity = 512;
    static constexpr std::int32_t unseen = -1;

    std::size_t count = 0;
    std::array<std::int32_t, capacity> x; ///< `unseen` for a disc that is expired, off screen or not finite.
    std::array<std::int32_t, capacity> y;
};

/// A batch as a viewport shows it, cut into parts for threads to share.
class Projection {
public:
    Projection(const DiscBatch& batch, const Viewport& viewport, const Executor& executor);

    int width() const { return viewport_.width; }
    int height() const { return viewport_.height; }
    std::size_t count() const { return count_; }
    /// In pixels.
    double radius() const { return radius_; }
    /// Square cells of 2^cellBits pixels, a quarter to an eighth of the radius, tile picture and margin.
    int cellBits() const { return cellBits_; }
    /// Pixels on each side of the picture that hold every disc that reaches it. A whole number of cells.
    int margin() const { return margin_; }
    /// It follows the number of threads, so no pixel may depend on it.
    std::size_t parts() const { return parts_; }

    /// Calls `visit(const CentreBlock&)` for all the discs of a part, in order.
    template <class Visit>
    void forEachBlock(std::size_t part, const Visit& visit) const {
        CentreBlock block;
        const std::size_t end = count_ * (part + 1) / parts_;
        for (std::size_t first = count_ * part / parts_; first < end; first += CentreBlock::capacity) {
            block.count = std::min(CentreBlock::capacity, end - first);
            project(first, block);
            visit(block);
        }
    }

private:
    void project(std::size_t first, CentreBlock& block) const;

    DiscBatch batch_;
    Viewport viewport_;
    InstructionSet instructions_;
    std::size_t count_;
    std::size_t parts_;
    double radius_;
    int cellBits_;
    int margin_;
};

} // namespace chaselab::internal
