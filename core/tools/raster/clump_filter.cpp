#include "raster/clump_filter.h"

#include <bit>

namespace chaselab::internal {

void ClumpFilter::reset(double radius, std::size_t count) {
    // A square's diagonal is under 1 / 0.7 of its side.
    const auto side = static_cast<unsigned>((radius - 0.5) * 0.7 * subpixels);
    squareBits_ = std::bit_width(side) - 1;
    const std::size_t slots = std::clamp<std::size_t>(std::bit_ceil(count / 8), 1024, 65'536);
    slotMask_ = slots - 1;
    rows_.assign(slots, {});
    columns_.assign(slots, {});
}

std::size_t ClumpFilter::slotOf(std::int32_t line, std::int32_t place) const {
    // The lines of a square lie side by side, so that a small clump stays in the cache.
    const std::uint32_t start = static_cast<std::uint32_t>(place >> squareBits_) * 0x9e3779b1U >> 16U;
    return (start + line) & slotMask_;
}

std::size_t ClumpFilter::admit(std::span<DiscCentre> centres) {
    const auto holds = [](const Ends& ends, std::int32_t line, std::int32_t place) {
        return ((ends.line ^ line) | ((place - ends.low) | (ends.high - place)) >> 31) == 0;
    };
    const auto extend = [this](Ends& ends, std::int32_t line, std::int32_t place) {
        const bool known = ((ends.line ^ line) | (ends.low ^ place) >> squareBits_) == 0;
        ends = {line, std::min(known ? ends.low : place, place), std::max(known ? ends.high : place, place)};
    };
    std::size_t kept = 0;
    for (const auto [x, y] : centres) {
        Ends& row = rows_[slotOf(y, x)];
        Ends& column = columns_[slotOf(x, y)];
        if (!holds(row, y, x) || !holds(column, x, y)) {
            extend(row, y, x);
            extend(column, x, y);
            centres[kept++] = {x, y};
        }
    }
    return kept;
}

std::size_t ClumpFilter::review(std::span<DiscCentre> centres) const {
    const auto surrounds = [](const Ends& ends, std::int32_t line, std::int32_t place) {
        return ((ends.line ^ line) | ((place - ends.low - 1) | (ends.high - place - 1)) >> 31) == 0;
    };
    std::size_t kept = 0;
    for (const auto [x, y] : centres) {
        const bool inRow = surrounds(rows_[slotOf(y, x)], y, x);
        const bool inColumn = surrounds(columns_[slotOf(x, y)], x, y);
        centres[kept] = {x, y};
        kept += inRow && inColumn ? 0 : 1;
    }
    return kept;
}

} // namespace chaselab::internal
