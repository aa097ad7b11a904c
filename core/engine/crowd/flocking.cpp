// Reynolds's three rules, over a fixed number of nearest neighbours.
#include "crowd/crowd.h"
#include "crowd/crowd_pass.h"

namespace chaselab::internal {
namespace {

constexpr std::size_t mostFlockmates = 7;

void sumFlockPulls(const Neighbourhood<mostFlockmates>& hood, const FlockWeights& weights, Vec2Lanes& pulls) {
    const BodyLanes& own = hood.own;
    Vec2Lanes offsets{};
    Vec2Lanes headings{};
    Vec2Lanes crowding{};
    alignas(64) CrowdLanes<float> mates{};
    const float perSpacing = 1 / greater(weights.spacing, tinyLength);
    for (std::size_t rank = 0; rank < hood.neighbours.ranks; ++rank) {
        const std::uint32_t* slots = hood.neighbours.slots[rank].data();
        BodyLanes other;
        other.load(hood.bodies, slots);
        forCrowdLanes([&](std::size_t i) {
            const Vec2 offset = other.position[i] - own.position[i];
            const auto [towards, distance] = bearingOf(offset, hood.slots[i], slots[i]);
            const bool seen =
                (slots[i] != hood.slots[i]) & (distance <= own.stance[i]) & (other.stance[i] >= 0);
            const float counts = blend(seen, 1, 0);
            const float tooNear = greater(weights.spacing - distance, 0) * perSpacing;
            offsets.set(i, offsets[i] + offset * counts);
            headings.set(i, headings[i] + other.velocity[i] * counts);
            crowding.set(i, crowding[i] + towards * (tooNear * counts));
            mates[i] += counts;
        });
    }
    forCrowdLanes([&](std::size_t i) {
        const float perMate = 1 / greater(mates[i], 1);
        pulls.set(i, offsets[i] * (perMate / own.stance[i] * weights.cohesion) +
                         headings[i] * (perMate * weights.alignment) -
                         capped(crowding[i], 1) * weights.separation);
    });
}

} // namespace

void pullOfFlock(const Party& flock, const FlockWeights& weights, const World& world, NeighbourGrid& grid,
                 const Executor& executor) {
    grid.build({&flock, 1}, Reach::LookAhead, world, executor);
    solveCrowd<mostFlockmates>(grid, executor,
                               [&](const Neighbourhood<mostFlockmates>& hood, MoveLanes& moves) {
                                   sumFlockPulls(hood, weights, moves.step);
                               });
    grid.deliver({&flock, 1}, executor);
}

} // namespace chaselab::internal
