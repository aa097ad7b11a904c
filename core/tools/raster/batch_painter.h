#pragma once

#include "raster/compositor.h"
#include "raster/density.h"
#include "raster/disc_bins.h"
#include "raster/disc_stamps.h"

#include <optional>

namespace chaselab::internal {

/// Draws one batch by the method that suits the size and number of its discs. It keeps its working memory
/// from one batch to the next.
class BatchPainter {
public:
    /// Does the work that all bands share. `stamps` must last until the painting is done.
    void prepare(const Projection& projection, std::uint32_t colour, DiscStamps& stamps,
                 const Executor& executor);

    /// Adds one strip of the batch to the picture. `band` comes clear, and is left clear. Different strips
    /// may be painted at the same time.
    void paint(Band& band, Compositor& compositor, InstructionSet instructions) const;

private:
    enum class Method {
        Density, ///< Discs under a pixel wide, counted in every pixel.
        Specks,  ///< The same, but so few that only their own pixels are visited.
        Outlines
    };

    void paintOutlines(Band& band, Compositor& compositor, InstructionSet instructions) const;

    std::optional<Projection> projection_;
    std::uint32_t colour_ = 0;
    Method method_ = Method::Outlines;
    bool hasInterior_ = false;
    const DiscStamps* stamps_ = nullptr; ///< Null for discs too large to stamp.
    DensityShades shades_{};
    CellCounts counts_;
    CrowdInterior interior_;
    DiscBins bins_;
};

} // namespace chaselab::internal
