#pragma once

#include "raster/cell_counts.h"
#include "raster/compositor.h"

// Discs under a pixel wide: each pixel is shaded by the number of centres in it. `margin` is that of their
// projection.
namespace chaselab::internal {

/// A pixel's coverage, by its count.
using DensityShades = std::array<std::uint8_t, 256>;
DensityShades shadesByCount(double radius);

void paintDensity(const CellCounts& counts, int margin, const DensityShades& shades, Band& band);

/// Adds the same pixels straight to the picture, in a time that follows the number of discs. It counts in
/// `band`, which comes clear and is left clear.
void addSpecks(std::span<const std::span<const DiscCentre>> lists, int margin, const DensityShades& shades,
               std::uint32_t colour, Band& band, Compositor& compositor);

} // namespace chaselab::internal
