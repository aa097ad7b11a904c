#pragma once

#include <chaselab/score.h>

#include <limits>
#include <span>
#include <vector>

namespace chaselab::internal {

/// A group's score as it builds up.
struct Record {
    /// Seconds; in a group that spawns, of age. Each stands for `stride` of the first catches.
    std::vector<float> firstCatches;
    std::optional<double> firstCatch;
    std::size_t stride = 1;
    std::size_t caught = 0;
    std::uint64_t catches = 0;
    float closestSquared = std::numeric_limits<float>::infinity();
    double distance = 0; ///< px, the mean for a chaser.
    double turning = 0;  ///< Radians, the mean for a chaser.

    std::uint64_t hits = 0;
    std::uint64_t hitsTaken = 0;
    double damageDealt = 0;
    double damageTaken = 0;
    std::uint64_t kills = 0;
    std::uint64_t deaths = 0;

    /// Keeps `firstCatches` in order, so that the median is one look-up. It sorts `times`. With `thins`, it
    /// keeps only a few thousand, evenly spread, so that a group that spawns for ever needs no more memory.
    void addFirstCatches(std::span<float> times, bool thins);
    void removeFirstCatch(float time);
    /// All but the numbers of chasers.
    Score score() const;
};

} // namespace chaselab::internal
