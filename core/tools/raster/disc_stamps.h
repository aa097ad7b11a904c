#pragma once

#include "raster/band.h"
#include "raster/projection.h"

namespace chaselab::internal {

/// A disc drawn once at each subpixel position, to be copied wherever it is needed.
class DiscStamps {
public:
    /// In pixels. Larger stamps would outgrow the cache, and a band's slack.
    static constexpr double largestRadius = 48;

    /// Does nothing if the radius is the same as last time.
    void prepare(double radius, InstructionSet instructions);

    /// `margin` is that of the projection that gave the centres.
    void paint(std::span<const DiscCentre> centres, int margin, InstructionSet instructions,
               Band& band) const;

private:
    double radius_ = 0;
    int reach_ = 0; ///< Whole pixels on each side of the one that holds the centre.
    int width_ = 0; ///< Bytes in a row: a whole number of vectors.
    std::vector<std::uint8_t> coverage_;
};

} // namespace chaselab::internal
