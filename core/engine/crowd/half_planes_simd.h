#include "crowd/crowd_pass_simd.h"
#include "crowd/wall_planes.h"

#if defined(CHASELAB_HALF_PLANES_SIMD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHASELAB_HALF_PLANES_SIMD_H
#undef CHASELAB_HALF_PLANES_SIMD_H
#else
#define CHASELAB_HALF_PLANES_SIMD_H
#endif

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

/// For each lane, the steps with dot(step, normal) <= limit.
struct HalfPlanes {
    static constexpr float noLimit = WallPlane::noLimit;

    CrowdLanes<Vectors> normal; ///< A unit vector, unless there is no limit.
    CrowdLanes<Floats> limit;
};

/// Moves `step`, which keeps to the planes before `first`, to the step nearest `wish` that keeps to
/// them all and is no longer than it. A plane that cannot be kept along with earlier ones is passed over.
/// This is the incremental linear program: a step that breaks a new plane moves on to that plane's edge.
inline void keepToPlanes(std::span<const HalfPlanes> planes, std::size_t first,
                         const CrowdLanes<Vectors>& wish, CrowdLanes<Vectors>& step) {
    for (std::size_t index = first; index < planes.size(); ++index) {
        const HalfPlanes& plane = planes[index];
        std::array<std::size_t, crowdVectors> broken;
        std::size_t brokenCount = 0;
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            broken[brokenCount] = i;
            brokenCount += any(dot(step[i], plane.normal[i]) > plane.limit[i]) ? 1 : 0;
        }
        for (const std::size_t i : std::span(broken).first(brokenCount)) {
            const Vectors normal = plane.normal[i];
            const Floats limit = plane.limit[i];
            // The stretch of the edge that is allowed, measured from its point nearest the origin.
            const Floats reach = lengthSquared(wish[i]) - limit * limit;
            Floats high = choose(reach < 0, -HalfPlanes::noLimit, squareRoot(absolute(reach)));
            Floats low = -high;
            for (const HalfPlanes& earlier : planes.first(index)) {
                const Floats slope = cross(normal, earlier.normal[i]);
                const Floats room = earlier.limit[i] - limit * dot(normal, earlier.normal[i]);
                const Floats bound = room / greater(absolute(slope), 1e-6F);
                high = lesser(high, choose(slope >= 0, bound, HalfPlanes::noLimit));
                low = greater(low, -choose(slope >= 0, HalfPlanes::noLimit, bound));
            }
            const Vectors along = perpendicular(normal);
            const Vectors onEdge = normal * limit + along * clamped(dot(wish[i], along), low, high);
            // In a wedge the stretch is a point, and rounding can turn it inside out.
            const Floats lacking = greater(low - high, 0);
            const Truths possible = lacking * lacking <= 1e-6F * lengthSquared(wish[i]);
            step[i] = choose((dot(step[i], normal) > limit) & possible, onEdge, step[i]);
        }
    }
}

/// Writes the wall planes of the bodies in `slots` to the first of `planes`, and returns how many it wrote:
/// none if no wall is near.
inline std::size_t findWallPlanes(const World& world, const NeighbourGrid& grid, const CrowdSlots& slots,
                                  std::span<HalfPlanes> planes) {
    if (world.walls.empty() && world.edges != Edges::Solid) {
        return 0;
    }
    std::array<std::array<std::array<float, crowdLanes>, 3>, wallPlaneCount> columns;
    std::size_t used = 0;
    for (std::size_t lane = 0; lane < crowdLanes; ++lane) {
        const WallPlanes found = wallPlanesOf(grid.bodies()[slots[lane]], grid.wallsOf(slots[lane]), world);
        for (std::size_t index = 0; index < wallPlaneCount; ++index) {
            auto& [x, y, limit] = columns[index];
            x[lane] = found[index].normal.x;
            y[lane] = found[index].normal.y;
            limit[lane] = found[index].limit;
            used = limit[lane] < WallPlane::noLimit ? greater(used, index + 1) : used;
        }
    }
    for (std::size_t index = 0; index < used; ++index) {
        const auto& [x, y, limit] = columns[index];
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            planes[index].normal[i] = {load(&x[i * width]), load(&y[i * width])};
            planes[index].limit[i] = load(&limit[i * width]);
        }
    }
    return used;
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
