#pragma once

#include "raster/band.h"
#include "raster/projection.h"

namespace chaselab::internal {

/// Draws discs of any size, in a time that follows the length of their outline and not their area.
///
/// The band is halved again and again. A box is filled as soon as one disc covers it, and passes on to its
/// halves only the discs that reach it and may be the nearest to one of its pixels.
void paintLargeDiscs(std::span<const std::span<const DiscCentre>> lists, const Projection& projection,
                     InstructionSet instructions, Band& band);

} // namespace chaselab::internal
