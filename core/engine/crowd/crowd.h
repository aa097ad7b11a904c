#pragma once

#include "crowd/neighbour_grid.h"
#include "parallel/executor.h"

#include <chaselab/scenario.h>

// How bodies make room for one another. Each function reads the last tick and rewrites the parties'
// steps, with the same bits on every executor. `grid` is working memory. A step can still end in a wall:
// the caller slides it along the terrain.
namespace chaselab::internal {

/// What all the parties of a crowd share.
struct CrowdSetting {
    const World& world;

    float tickRate = 60;
};

/// Bends the steps of those who look ahead, so that they pass their neighbours in good time (ORCA).
void avoidNeighbours(std::span<const Party> parties, const CrowdSetting& setting, NeighbourGrid& grid,
                     const Executor& executor);

/// Cuts short the steps that would end in another body, and pushes apart the bodies that overlap.
void separateBodies(std::span<const Party> parties, const CrowdSetting& setting, NeighbourGrid& grid,
                    const Executor& executor);

/// How strongly a member of a flock is drawn each way. Its `lookAhead` is how far it sees.
struct FlockWeights {
    float cohesion = 0;
    float alignment = 0;
    float separation = 0;
    float spacing = 0; ///< px between centres, below which they draw apart.
};

/// Sets each step to the pull of the nearest neighbours: the weighted sum of three vectors, each at most
/// 1 long. Pass the headings as the velocities.
void pullOfFlock(const Party& flock, const FlockWeights& weights, const World& world, NeighbourGrid& grid,
                 const Executor& executor);

} // namespace chaselab::internal
