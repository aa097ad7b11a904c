#pragma once

#include "raster/clump_filter.h"
#include "raster/crowd_interior.h"

namespace chaselab::internal {

/// The discs of a batch that may show, sorted by band.
class DiscBins {
public:
    /// Leaves out the discs that `interior` hides, unless it is null.
    void fill(const Projection& projection, const CrowdInterior* interior, const Executor& executor);

    /// Lists that between them hold every disc that reaches band number `index`.
    std::vector<std::span<const DiscCentre>> near(int index) const;

private:
    struct Bin {
        std::vector<DiscCentre> room; ///< Grown for a whole block at a time, so that adding needs no check.
        std::size_t count = 0;
    };

    struct Part {
        ClumpFilter clumps;
        std::vector<Bin> bins;
    };

    void add(std::span<const DiscCentre> centres, int margin, std::vector<Bin>& bins) const;

    std::vector<Part> parts_;
    std::size_t partsInUse_ = 0;
    // A small disc is copied to each band that it touches. A large one goes only to the band nearest its
    // centre, and the others look for it there. So one of these is 0.
    int copyReach_ = 0;   ///< In pixels.
    int searchReach_ = 0; ///< In bands.
};

} // namespace chaselab::internal
