#pragma once

#include "raster/band.h"
#include "raster/projection.h"

namespace chaselab::internal {

/// How many centres lie in each cell of a projection, margin included. Counts stop at 255.
class CellCounts {
public:
    void count(const Projection& projection, const Executor& executor);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    const std::uint8_t* row(int y) const { return planes_.front().data() + y * columns_; }

private:
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::vector<std::uint8_t>> planes_; ///< One for each part. The first gets the sum.
};

} // namespace chaselab::internal
