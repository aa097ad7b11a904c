#pragma once

#include "parallel/executor.h"
#include "parallel/job.h"
#include "raster/picture.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

enum class MapKind {
    Catch, ///< How long one chaser, alone, takes to catch from there.
    Notice ///< How long the group takes to notice a target that stands there.
};

/// A time for the centre of each cell of a grid over the world.
struct CatchMap {
    int columns = 0;
    int rows = 0;
    Point size;               ///< The world's.
    std::vector<float> times; ///< Seconds, row by row; negative for a miss.
    MapKind kind = MapKind::Catch;

    Point centreOf(int column, int row) const {
        return {(column + 0.5) * size.x / columns, (row + 0.5) * size.y / rows};
    }
    /// The longest time of a catch, or 0 if there is none: the top of the colour scale.
    float slowest() const;
};

/// All misses. Throws InputError for a grid of more than 2,000,000 cells.
CatchMap blankMap(MapKind kind, const World& world, int columns, int rows);

/// Throws Cancelled, or as blankMap() does.
CatchMap makeCatchMap(const Scenario& scenario, std::size_t group, int columns, int rows, double seconds,
                      const Executor& executor, Job& job);

/// True if that makes no difference to them, so that a map is quick.
bool cellsShareARun(const Scenario& scenario, std::size_t group);

/// The chase that one cell stands for. The chaser is the first group; any others are its prey, and theirs.
Scenario chaseFrom(const Scenario& scenario, std::size_t group, Point start);

/// x,y and catch_time or notice_time, with the time empty for a miss.
std::string catchMapToCsv(const CatchMap& map);

/// A perceptually uniform scale, as 0xRRGGBB: green at 0 (a quick catch), dark violet at 1.
std::uint32_t scaleColour(double share);
/// A grey that is nowhere on the scale.
inline constexpr std::uint32_t missColour = 0x707070;
/// For a blind spot, which in grey would look like a wall.
inline constexpr std::uint32_t blindColour = 0xe8a33d;
/// One opaque pixel for each cell, with the scale running from 0 to slowest().
Picture catchMapToPicture(const CatchMap& map);

} // namespace chaselab::internal
