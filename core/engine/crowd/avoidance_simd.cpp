// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011). The relative
// velocities that lead to a collision within the horizon form a cone with a round tip. Each of two bodies
// makes half of the least change that leaves the cone, which allows it a half-plane of velocities.
#include "crowd/crowd.h"

#define HWY_TARGET_INCLUDE "crowd/avoidance_simd.cpp"
#include "crowd/half_planes_simd.h"
#include "crowd/right_of_way_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {
namespace {

constexpr std::size_t mostAvoided = 10;
/// Of its wish. A body that would gain less walks straight on at this pace, and its contacts decide.
constexpr float creepingPace = 0.5F;

/// How to leave a velocity obstacle: across the edge with this inward normal, by this much.
struct WayOut {
    Vectors normal;
    Floats depth; ///< Negative for a velocity that is outside already.
};

/// `closing` is the own velocity less the other's, and `urgency` is 1 / the horizon in ticks.
HWY_INLINE WayOut wayOutOfCone(const Vectors& offset, const Vectors& closing, Floats touch, Floats urgency,
                               Truths mustPass) {
    const Floats squared = greater(lengthSquared(offset), tinyLength);
    const Floats radiusSquared = lesser(touch * touch, 0.9999F * squared);
    const Floats radius = squareRoot(radiusSquared);
    const Vectors fromTip = closing - offset * urgency;
    const Floats tipSquared = lengthSquared(fromTip);
    const Floats along = dot(fromTip, offset);
    const Floats aside = cross(offset, closing);
    // Leaving by the tip only brakes, and two that meet squarely would brake to a halt. They take a side.
    const Truths onCourse =
        (dot(closing, offset) > 0) & (aside * aside < radiusSquared * lengthSquared(closing));
    const Truths byTip = (along < 0) & (along * along > radiusSquared * tipSquared) & !(mustPass & onCourse);

    const Floats tipDistance = squareRoot(tipSquared);
    const Floats side = choose(aside < 0, -1, 1); // The same for both, so that they never mirror each other.
    const Vectors legNormal =
        offset * radius - perpendicular(offset) * (side * squareRoot(squared - radiusSquared));
    const Vectors normal =
        choose(byTip, -fromTip, legNormal) * (1 / choose(byTip, greater(tipDistance, tinyLength), squared));
    return {normal, choose(byTip, radius * urgency - tipDistance, dot(closing, normal))};
}

void planeToAvoid(const Neighbourhood<mostAvoided>& hood, std::size_t rank, const CrowdLanes<Floats>& urgency,
                  const CrowdSetting& setting, HalfPlanes& plane) {
    const CrowdSlots& slots = hood.neighbours.slots[rank];
    const BodyLanes& own = hood.own;
    const BodyLanes other(hood.bodies, slots);
    const CrowdLanes<Vectors> ways = waysToTarget(other.position, hood.aim.focus, setting);
    for (std::size_t i = 0; i < crowdVectors; ++i) {
        const Vectors offset = other.position[i] - own.position[i];
        const Floats touch = own.radius[i] + other.radius[i];
        const Floats range = own.stance[i] + other.radius[i] - own.radius[i];
        // The focus is where its prey will be after another such step.
        const Truths isPrey =
            (hood.aim.closesIn[i] > 0) & (lengthSquared(ways[i] - other.velocity[i]) < 0.01F * touch * touch);
        const Truths seen = (!isPrey) & (lengthSquared(offset) > tinyLength) &
                            (lengthSquared(offset) <= range * range) & (own.stance[i] > 0);
        const Truths mustPass =
            (dot(own.wish[i], other.wish[i]) <= 0) & (lengthSquared(ways[i]) > touch * touch);
        const WayOut out =
            wayOutOfCone(offset, own.velocity[i] - other.velocity[i], touch, urgency[i], mustPass);
        const Truths helps = (other.stance[i] > 0) & (lengthSquared(other.wish[i]) > 0);
        plane.normal[i] = choose(seen, out.normal, Vectors(0, 0));
        plane.limit[i] = choose(seen, dot(own.velocity[i], out.normal) - out.depth * choose(helps, 0.5F, 1),
                                HalfPlanes::noLimit);
    }
}

void steerClear(const Neighbourhood<mostAvoided>& hood, MoveLanes& moves, const CrowdSetting& setting) {
    if (hood.neighbours.ranks == 0) {
        return;
    }
    const BodyLanes& own = hood.own;
    std::array<HalfPlanes, wallPlaneCount + mostAvoided> planes;
    const std::size_t walls = findWallPlanes(setting.world, hood.grid, hood.slots, planes);
    // The horizon is the time that it takes to walk as far as it looks.
    CrowdLanes<Floats> urgency;
    for (std::size_t i = 0; i < crowdVectors; ++i) {
        urgency[i] = lesser(length(own.wish[i]) / greater(own.stance[i], tinyLength), 1);
    }
    for (std::size_t rank = 0; rank < hood.neighbours.ranks; ++rank) {
        planeToAvoid(hood, rank, urgency, setting, planes[walls + rank]);
    }
    CrowdLanes<Vectors> steps = own.wish;
    // Walls limit only the next step, so nobody slows down for a door.
    keepToPlanes(std::span(planes).first(walls), 0, own.wish, steps);
    const CrowdLanes<Vectors> alone = steps;
    keepToPlanes(std::span(planes).first(walls + hood.neighbours.ranks), walls, own.wish, steps);
    for (std::size_t i = 0; i < crowdVectors; ++i) {
        const Truths free = (steps[i].x == alone[i].x) & (steps[i].y == alone[i].y);
        const Truths stalls = dot(steps[i], alone[i]) <= creepingPace * lengthSquared(alone[i]);
        moves.step[i] = choose(free, moves.step[i], choose(stalls, own.wish[i] * creepingPace, steps[i]));
    }
}

} // namespace

void avoidRun(NeighbourGrid& grid, const GridLayer& layer, SlotRun run, const CrowdSetting& setting) {
    solveRun<mostAvoided, steerClear>(grid, layer, run, setting);
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaselab::internal {

void avoidNeighbours(std::span<const Party> parties, const CrowdSetting& setting, NeighbourGrid& grid,
                     const Executor& executor) {
    grid.solve(parties, CrowdSpan::LookAhead, setting.world, CHASELAB_FORM(executor.instructions(), avoidRun),
               setting, executor);
}

} // namespace chaselab::internal
#endif
