// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011). The relative
// velocities that lead to a collision within the horizon form a cone with a round tip. Each of two bodies
// makes half of the least change that leaves the cone, which allows it a half-plane of velocities.
#include "crowd/right_of_way.h"
#include "crowd/wall_planes.h"

namespace chaselab::internal {
namespace {

constexpr std::size_t mostAvoided = 10;
/// Of its wish. A body that would gain less walks straight on at this pace, and its contacts decide.
constexpr float creepingPace = 0.5F;

/// How to leave a velocity obstacle: across the edge with this inward normal, by this much.
struct WayOut {
    Vec2 normal;
    float depth = 0; ///< Negative for a velocity that is outside already.
};

/// `closing` is the own velocity less the other's, and `urgency` is 1 / the horizon in ticks.
WayOut wayOutOfCone(Vec2 offset, Vec2 closing, float touch, float urgency, bool mustPass) {
    const float squared = greater(lengthSquared(offset), tinyLength);
    const float radiusSquared = lesser(touch * touch, 0.9999F * squared);
    const float radius = std::sqrt(radiusSquared);
    const Vec2 fromTip = closing - offset * urgency;
    const float tipSquared = lengthSquared(fromTip);
    const float along = dot(fromTip, offset);
    const float aside = cross(offset, closing);
    // Leaving by the tip only brakes, and two that meet squarely would brake to a halt. They take a side.
    const bool onCourse =
        (dot(closing, offset) > 0) & (aside * aside < radiusSquared * lengthSquared(closing));
    const bool byTip = (along < 0) & (along * along > radiusSquared * tipSquared) & !(mustPass & onCourse);

    const float tipDistance = std::sqrt(tipSquared);
    const float side = blend(aside < 0, -1, 1); // The same for both, so that they never mirror each other.
    const Vec2 legNormal =
        offset * radius - perpendicular(offset) * (side * std::sqrt(squared - radiusSquared));
    const Vec2 normal =
        blend(byTip, -fromTip, legNormal) * (1 / blend(byTip, greater(tipDistance, tinyLength), squared));
    return {normal, blend(byTip, radius * urgency - tipDistance, dot(closing, normal))};
}

void planeToAvoid(const Neighbourhood<mostAvoided>& hood, std::size_t rank, const CrowdLanes<float>& urgency,
                  const CrowdSetting& setting, HalfPlanes& plane) {
    const std::uint32_t* slots = hood.neighbours.slots[rank].data();
    const BodyLanes& own = hood.own;
    BodyLanes other;
    other.load(hood.bodies, slots);
    const Vec2Lanes ways = waysToTarget(other.position, setting);
    forCrowdLanes([&](std::size_t i) {
        const Vec2 offset = other.position[i] - own.position[i];
        const float touch = own.radius[i] + other.radius[i];
        const float range = own.stance[i] + other.radius[i] - own.radius[i];
        const bool seen = (lengthSquared(offset) > tinyLength) & (lengthSquared(offset) <= range * range) &
                          (own.stance[i] > 0);
        const bool mustPass =
            (dot(own.wish[i], other.wish[i]) <= 0) & (lengthSquared(ways[i]) > touch * touch);
        const WayOut out =
            wayOutOfCone(offset, own.velocity[i] - other.velocity[i], touch, urgency[i], mustPass);
        const bool helps = (other.stance[i] > 0) & (lengthSquared(other.wish[i]) > 0);
        plane.normal.set(i, blend(seen, out.normal, Vec2{}));
        plane.limit[i] = blend(seen, dot(own.velocity[i], out.normal) - out.depth * blend(helps, 0.5F, 1),
                               HalfPlanes::noLimit);
    });
}

void steerClear(const Neighbourhood<mostAvoided>& hood, const CrowdSetting& setting, Vec2Lanes& result) {
    const BodyLanes& own = hood.own;
    std::array<HalfPlanes, wallPlaneCount + mostAvoided> planes;
    const std::size_t walls = findWallPlanes(setting.world, own, std::span(planes).first<wallPlaneCount>());
    // The horizon is the time that it takes to walk as far as it looks.
    alignas(64) CrowdLanes<float> urgency;
    forCrowdLanes([&](std::size_t i) {
        urgency[i] = lesser(length(own.wish[i]) / greater(own.stance[i], tinyLength), 1);
    });
    for (std::size_t rank = 0; rank < hood.neighbours.ranks; ++rank) {
        planeToAvoid(hood, rank, urgency, setting, planes[walls + rank]);
    }
    Vec2Lanes steps = own.wish;
    // Walls limit only the next step, so nobody slows down for a door.
    keepToPlanes(std::span(planes).first(walls), 0, own.wish, steps);
    const Vec2Lanes alone = steps;
    keepToPlanes(std::span(planes).first(walls + hood.neighbours.ranks), walls, own.wish, steps);
    forCrowdLanes([&](std::size_t i) {
        const bool free = (steps.x[i] == alone.x[i]) & (steps.y[i] == alone.y[i]);
        const bool stalls = dot(steps[i], alone[i]) <= creepingPace * lengthSquared(alone[i]);
        result.set(i, blend(free, result[i], blend(stalls, own.wish[i] * creepingPace, steps[i])));
    });
}

} // namespace

void avoidNeighbours(std::span<const Party> parties, const CrowdSetting& setting, NeighbourGrid& grid,
                     const Executor& executor) {
    grid.build(parties, Reach::LookAhead, setting.world, executor);
    solveCrowd<mostAvoided>(grid, executor, [&](const Neighbourhood<mostAvoided>& hood, MoveLanes& moves) {
        if (hood.neighbours.ranks > 0) {
            steerClear(hood, setting, moves.step);
        }
    });
    grid.deliver(parties, executor);
}

} // namespace chaselab::internal
