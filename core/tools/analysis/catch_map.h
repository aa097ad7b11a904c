#pragma once

#include "parallel/executor.h"
#include "parallel/job.h"
#include "raster/picture.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// For each cell of a grid over the world: how long one chaser, alone, takes to catch from its centre.
struct CatchMap {
    int columns = 0;
    int rows = 0;
    Point size;               ///< The world's.
    std::vector<float> times; ///< Seconds, row by row; negative for a miss.

    Point centreOf(int column, int row) const {
        return {(column + 0.5) * size.x / columns, (row + 0.5) * size.y / rows};
    }
    /// The longest time of a catch, or 0 if there is none: the top of the colour scale.
    float slowest() const;
};

/// Throws Cancelled, or InputError for a grid of more than 2,000,000 cells.
CatchMap makeCatchMap(const Scenario& scenario, std::size_t group, int columns, int rows, double seconds,
                      const Executor& executor, Job& job);

/// The chase that one cell stands for.
Scenario chaseFrom(const Scenario& scenario, std::size_t group, Point start);

/// x,y,catch_time, with the time empty for a miss.
std::string catchMapToCsv(const CatchMap& map);

/// A perceptually uniform scale, as 0xRRGGBB: bright yellow at 0 (a quick catch), dark violet at 1.
std::uint32_t scaleColour(double share);
/// A grey that is nowhere on the scale.
inline constexpr std::uint32_t missColour = 0x707070;
/// One opaque pixel for each cell, with the scale running from 0 to slowest().
Picture catchMapToPicture(const CatchMap& map);

} // namespace chaselab::internal
