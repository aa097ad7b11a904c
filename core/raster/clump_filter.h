#pragma once

#include "raster/projection.h"

#include <bit>

namespace chaselab::internal {

/// Drops the discs inside a tight clump, without changing a pixel.
///
/// Take squares so small that any disc centred in one covers all of it. A centre that lies between two
/// others of its square on its subpixel row, and between two on its column, is the nearest to no pixel
/// outside the square. A small hash table remembers the ends of rows; forgetting one only keeps more discs.
class ClumpFilter {
public:
    /// `radius` is in pixels, and at least 2.
    void reset(double radius) {
        const auto side = static_cast<unsigned>((radius - 0.5) * 0.7 * subpixels);
        squareBits_ = static_cast<int>(std::bit_width(side)) - 1;
        rows_.assign(std::size_t{1} << tableBits, {});
        columns_.assign(std::size_t{1} << tableBits, {});
    }

    /// False if the discs that were admitted before hide this one.
    bool admit(DiscCentre centre) {
        const bool extendsRow = extend(rows_, centre.y, centre.x);
        const bool extendsColumn = extend(columns_, centre.x, centre.y);
        return extendsRow || extendsColumn;
    }

private:
    static constexpr int tableBits = 13;

    /// The outermost centres on one line of one square.
    struct Ends {
        std::int32_t line = -1;
        std::int32_t low = 0;
        std::int32_t high = 0;
    };

    bool extend(std::vector<Ends>& table, std::int32_t line, std::int32_t place) const {
        const std::int32_t square = place >> squareBits_;
        const std::uint32_t start = static_cast<std::uint32_t>(square) * 0x9e3779b1U >> (32 - tableBits);
        Ends& ends = table[(start + line) & ((1U << tableBits) - 1)];
        if (ends.line == line && place >= ends.low && place <= ends.high) {
            return false;
        }
        const bool known = (ends.line == line) & (ends.low >> squareBits_ == square);
        ends = {line, std::min(known ? ends.low : place, place), std::max(known ? ends.high : place, place)};
        return true;
    }

    int squareBits_ = 0;
    std::vector<Ends> rows_;
    std::vector<Ends> columns_;
};

} // namespace chaselab::internal
