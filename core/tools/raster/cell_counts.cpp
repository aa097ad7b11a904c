#include "raster/cell_counts.h"

#include "parallel/lanes.h"

namespace chaselab::internal {

void CellCounts::count(const Projection& projection, const Executor& executor) {
    // The extra cell also takes a centre that rounding put just past the margin.
    columns_ = ((projection.width() + 2 * projection.margin()) >> projection.cellBits()) + 1;
    rows_ = ((projection.height() + 2 * projection.margin()) >> projection.cellBits()) + 1;
    const int cells = columns_ * rows_;
    planes_.resize(std::max(planes_.size(), projection.parts()));

    executor.forEach(projection.parts(), [&](std::size_t part) {
        // Unseen discs are counted past the end, in several slots so that they do not queue for one.
        constexpr int spareSlots = 64;
        planes_[part].assign(cells + spareSlots, 0);
        std::uint8_t* const counts = planes_[part].data();
        const int shift = projection.cellBits() + subpixelBits;
        const int columns = columns_;
        projection.forEachBlock(part, [&](const CentreBlock& block) {
            std::array<std::int32_t, CentreBlock::capacity> slots;
            forEachLane(executor.instructions(), block.count,
                        [=, slot = slots.data(), x = block.x.data(), y = block.y.data()](std::size_t i) {
                            const int cell = (y[i] >> shift) * columns + (x[i] >> shift);
                            slot[i] = x[i] < 0 ? cells + (static_cast<int>(i) & (spareSlots - 1)) : cell;
                        });
            std::uint8_t* const plane = counts;
            for (const std::int32_t slot : std::span(slots).first(block.count)) {
                plane[slot] += plane[slot] < 255 ? 1 : 0;
            }
        });
    });

    for (std::size_t part = 1; part < projection.parts(); ++part) {
        forEachLane(executor.instructions(), cells,
                    [sum = planes_[0].data(), more = planes_[part].data()](std::size_t i) {
                        sum[i] += std::min(more[i], static_cast<std::uint8_t>(~sum[i]));
                    });
    }
}

} // namespace chaselab::internal
