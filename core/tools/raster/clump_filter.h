#pragma once

#include "raster/projection.h"

namespace chaselab::internal {

/// Drops the discs inside a tight clump, without changing a pixel.
///
/// Take squares so small that any disc centred in one covers all of it. A centre that lies between two
/// others of its square on its subpixel row, and between two on its column, is the nearest to no pixel
/// outside the square. A small hash table remembers the ends of rows; forgetting one only keeps more discs.
class ClumpFilter {
public:
    /// `radius` is in pixels, and at least 2. `count` is how many discs to expect.
    void reset(double radius, std::size_t count);

    /// Moves to the front those that no earlier discs hide, and returns their number.
    std::size_t admit(std::span<DiscCentre> centres);
    /// The same for discs that were admitted, and that later ones may hide.
    std::size_t review(std::span<DiscCentre> centres) const;

private:
    /// The outermost centres on one line of one square.
    struct Ends {
        std::int32_t line = -1;
        std::int32_t low = 0;
        std::int32_t high = 0;
    };

    std::size_t slotOf(std::int32_t line, std::int32_t place) const;

    std::size_t squareBits_ = 0;
    std::size_t slotMask_ = 0;
    std::vector<Ends> rows_;
    std::vector<Ends> columns_;
};

} // namespace chaselab::internal
