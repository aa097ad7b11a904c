// Reynolds's three rules, over a fixed number of nearest neighbours.
#include "crowd/crowd.h"

#define HWY_TARGET_INCLUDE "crowd/flocking_simd.cpp"
#include "crowd/crowd_pass_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {
namespace {

constexpr std::size_t mostFlockmates = 7;

void sumFlockPulls(const Neighbourhood<mostFlockmates>& hood, MoveLanes& moves, const FlockWeights& weights) {
    const BodyLanes& own = hood.own;
    CrowdLanes<Vectors> offsets;
    offsets.fill({0, 0});
    CrowdLanes<Vectors> headings = offsets;
    CrowdLanes<Vectors> crowding = offsets;
    CrowdLanes<Floats> mates;
    mates.fill(0);
    const float perSpacing = 1 / greater(weights.spacing, tinyLength);
    for (std::size_t rank = 0; rank < hood.neighbours.ranks; ++rank) {
        const CrowdSlots& slots = hood.neighbours.slots[rank];
        const BodyLanes other(hood.bodies, slots);
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            const Vectors offset = other.position[i] - own.position[i];
            const Ints slot = slotsAt(slots, i);
            const Ints ownSlot = slotsAt(hood.slots, i);
            const auto [towards, distance] = bearingOf(offset, ownSlot, slot);
            const Truths seen =
                (!simd::areEqual(slot, ownSlot)) & (distance <= own.stance[i]) & (other.stance[i] >= 0);
            const Floats counts = choose(seen, 1, 0);
            const Floats tooNear = greater(weights.spacing - distance, 0) * perSpacing;
            offsets[i] = offsets[i] + offset * counts;
            headings[i] = headings[i] + other.velocity[i] * counts;
            crowding[i] = crowding[i] + towards * (tooNear * counts);
            mates[i] = mates[i] + counts;
        }
    }
    for (std::size_t i = 0; i < crowdVectors; ++i) {
        const Floats perMate = 1 / greater(mates[i], 1);
        moves.step[i] = offsets[i] * (perMate / own.stance[i] * weights.cohesion) +
                        headings[i] * (perMate * weights.alignment) -
                        capped(crowding[i], 1) * weights.separation;
    }
}

} // namespace

void flockRun(NeighbourGrid& grid, const GridLayer& layer, SlotRun run, const FlockWeights& weights) {
    solveRun<mostFlockmates, sumFlockPulls>(grid, layer, run, weights);
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaselab::internal {

void pullOfFlock(const Party& flock, const FlockWeights& weights, const World& world, NeighbourGrid& grid,
                 const Executor& executor) {
    grid.solve({&flock, 1}, CrowdSpan::LookAhead, world, CHASELAB_FORM(executor.instructions(), flockRun),
               weights, executor);
}

} // namespace chaselab::internal
#endif
