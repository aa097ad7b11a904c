#pragma once

#include "raster/clump_filter.h"
#include "raster/crowd_interior.h"

namespace chaselab::internal {

/// The discs of a batch that may show, sorted by the band that their centre is in or nearest to.
class DiscBins {
public:
    /// Leaves out the discs that `interior` hides, unless it is null.
    void fill(const Projection& projection, const CrowdInterior* interior, const Executor& executor);

    /// Lists that between them hold every disc that reaches band number `index`.
    std::vector<std::span<const DiscCentre>> near(int index) const;

private:
    struct Part {
        ClumpFilter clumps;
        std::vector<std::vector<DiscCentre>> bands;
    };

    std::vector<Part> parts_;
    std::size_t partsInUse_ = 0;
    int reach_ = 0; ///< In bands.
};

} // namespace chaselab::internal
