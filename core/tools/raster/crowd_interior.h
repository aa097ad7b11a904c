#pragma once

#include "raster/cell_counts.h"

namespace chaselab::internal {

/// The inside of a dense crowd: cells that some disc is sure to cover whole. They are filled without
/// drawing a disc, and only the discs that reach some other cell remain to be drawn.
class CrowdInterior {
public:
    void find(const CellCounts& counts, const Projection& projection, const Executor& executor);

    /// A test of whether a disc at a DiscCentre may touch a pixel that `paint` leaves out.
    auto reachesOutside() const {
        return [exposed = exposed_.data(), columns = columns_,
                shift = cellBits_ + subpixelBits](DiscCentre centre) {
            return exposed[(centre.y >> shift) * columns + (centre.x >> shift)] != 0;
        };
    }

    void paint(Band& band) const;

private:
    int columns_ = 0;
    int cellBits_ = 0;
    int marginCells_ = 0;
    std::vector<std::uint8_t> open_;    ///< 1 for a cell of the picture that may not be covered, else 0.
    std::vector<std::uint8_t> exposed_; ///< Not 0 for a cell from which a disc may reach an open one.
};

} // namespace chaselab::internal
