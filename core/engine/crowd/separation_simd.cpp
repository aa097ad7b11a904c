// A body never presses on those in its way: it takes the nearest step that stays clear of them. So no
// pressure builds up, and a pile of any depth keeps its spacing and comes to a full stop.
//
// Of two neighbours one leads: the nearer to the target, or the one that heads less squarely at the other.
// The follower gives way to an overlap, which drains a heap outwards and clears a door.
//
// A body that is held up walks round the others, so that a horde surrounds its target rather than queue.
// That tires it, and only headway refreshes it, so in the end it stands.
//
// Manners come before all that: a body that yields follows any that does not, and one that idles
// follows all.
#include "crowd/crowd.h"

#define HWY_TARGET_INCLUDE "crowd/separation_simd.cpp"
#include "crowd/half_planes_simd.h"
#include "crowd/right_of_way_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {
namespace {

constexpr std::size_t mostContacts = 6;
constexpr float overlapSlack = 0.04F;   ///< Radii. Less than this is left alone.
constexpr float pushShare = 0.6F;       ///< Of an overlap, undone in one tick.
constexpr float slowestPush = 20;       ///< Radii a second: how fast even a standing body can be pushed.
constexpr float fastestPush = 1.45F;    ///< Of its top speed: the most that a walk and a push add up to.
constexpr float reboundShare = 0.15F;   ///< Of its top speed: the longest step straight back.
constexpr float deepestShove = 0.06F;   ///< Of the sum of the radii.
constexpr float shoveDepth = 0.04F;     ///< Radii a tick, that a stalled leader may press into a follower.
constexpr float restingFriction = 0.3F; ///< Of its speed. Held to less by a standing body, it stands too.
constexpr float tiredFriction = 0.75F;  ///< Enough to hold a chaser that zigzags at 45 degrees.
constexpr float stamina = 16;           ///< Radii that it tries to walk without headway, at least.
constexpr float refreshment = 4;        ///< How much of that walk each pixel of headway wins back.
constexpr float tired = 0.8F;           ///< The share of its stamina at which it has given up.
constexpr float traceSeconds = 5;       ///< How long it remembers that it was held up.
constexpr float inertia = 2;            ///< The weight of the last step in a jostled body's aim.
constexpr float jostlingGap = 4;        ///< Steps. With a neighbour this near, a body is jostled.
constexpr auto yields = static_cast<float>(Manner::Yields);
constexpr auto ordinary = static_cast<float>(Manner::Ordinary);
constexpr auto barges = static_cast<float>(Manner::Barges);
constexpr auto rooted = static_cast<float>(Manner::Fixed);

class ContactSolver {
public:
    ContactSolver(const Neighbourhood<mostContacts>& hood, MoveLanes& moves, const CrowdSetting& setting)
        : hood_(hood), own_(hood.own), moves_(moves), setting_(setting),
          fading_(fatigueTrace / (traceSeconds * setting.tickRate)) {
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            course_[i] = own_.wish[i] * (1 / greater(length(own_.wish[i]), tinyLength));
            careful_[i] = capped(moves_.step[i], longestStride * own_.radius[i]);
            speed_[i] = length(careful_[i]);
            creep_[i] = 0.2F * (length(capped(own_.wish[i], longestStride * own_.radius[i])) - speed_[i]);
            push_[i] = Vectors(0, 0);
            fastest_[i] = fastestPush * moves_.pace[i];
            jostled_[i] = blocked_[i] = held_[i] = simd::firstLanes(0);
            side_[i] = 0;
        }
    }

    void solve() {
        const std::size_t ranks = hood_.neighbours.ranks;
        if (ranks == 0) {
            for (std::size_t i = 0; i < crowdVectors; ++i) {
                moves_.fatigue[i] = fadedFatigue(i);
            }
            return;
        }
        ways_ = waysToTarget(own_.position, hood_.aim.focus, setting_);
        walls_ = findWallPlanes(setting_.world, hood_.grid, hood_.slots, planes_);
        for (std::size_t rank = 0; rank < ranks; ++rank) {
            meet(rank);
        }
        tire();
        allowShoves();
        const CrowdLanes<Vectors> aim = chooseAims();
        CrowdLanes<Vectors> steps = aim;
        keepToPlanes(std::span(planes_).first(walls_ + ranks), 0, aim, steps);
        dropRetreatsAlongWalls(steps);
        const float pushRate = slowestPush / setting_.tickRate;
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            const Floats friction = choose(fatigue_[i] < tired, restingFriction, tiredFriction);
            const Floats least = speed_[i] * choose(held_[i], friction, 1e-3F);
            // The last sliver of the way can be too short to change a position, and would never end.
            const Vectors place = own_.position[i];
            const Truths sliver = lengthSquared((place + own_.wish[i] * 0.125F) - place) +
                                      lengthSquared((place + steps[i]) - place) ==
                                  0;
            const Vectors walk =
                choose(sliver | (lengthSquared(steps[i]) < least * least), Vectors(0, 0), steps[i]);
            const Floats fastest = lesser(greater(speed_[i], pushRate * own_.radius[i]), own_.radius[i]);
            const Vectors sum = walk + capped(push_[i], fastest) * lesser(hood_.aim.give[i], 1 / pushShare);
            // Squeezed from both sides, it would rattle between them.
            const Floats along = dot(sum, own_.velocity[i]);
            const Truths rebounds =
                along * absolute(along) < -0.2F * lengthSquared(sum) * lengthSquared(own_.velocity[i]);
            const Floats longest = choose(rebounds & jostled_[i], reboundShare * moves_.pace[i],
                                          greater(fastest_[i], length(walk)));
            const Vectors pushed = capped(sum, longest);
            moves_.step[i] = choose(isAlone(i), moves_.step[i], pushed);
        }
    }

private:
    HWY_INLINE Floats fadedFatigue(std::size_t i) const {
        return greater(lesser(absolute(moves_.fatigue[i]), fatigueTrace) - fading_, 0);
    }
    HWY_INLINE Truths isAlone(std::size_t i) const {
        return simd::areEqual(slotsAt(hood_.neighbours.slots[0], i), slotsAt(hood_.slots, i));
    }

    /// Takes in each lane's neighbour of one rank.
    void meet(std::size_t rank) {
        const CrowdSlots& slots = hood_.neighbours.slots[rank];
        const BodyLanes other(hood_.bodies, slots);
        HalfPlanes& plane = planes_[walls_ + rank];
        const bool amongWalls = !setting_.world.walls.empty();
        const CrowdLanes<Vectors> toOwnTarget = waysToTarget(other.position, hood_.aim.focus, setting_);
        const CrowdLanes<Vectors> otherWays =
            hood_.grid.aims() == nullptr
                ? toOwnTarget
                : waysToTarget(other.position, AimLanes(hood_.grid, slots).focus, setting_);
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            const Ints slot = slotsAt(slots, i);
            const Ints ownSlot = slotsAt(hood_.slots, i);
            const Truths present = !simd::areEqual(slot, ownSlot);
            const auto [normal, distance] = bearingOf(other.position[i] - own_.position[i], ownSlot, slot);
            const Floats touch = own_.radius[i] + other.radius[i];
            const Floats gap = distance - touch;
            const Truths isRooted = own_.stance[i] == rooted;
            const Truths otherIsRooted = other.stance[i] == rooted;
            const Truths fixed = (other.stance[i] < 0) | (otherIsRooted & !isRooted);

            const Floats otherSpeed = length(other.wish[i]);
            const Vectors otherCourse = other.wish[i] * (1 / greater(otherSpeed, tinyLength));
            const Floats approach = dot(course_[i], normal);
            const Floats otherApproach = -dot(otherCourse, normal);
            const Vectors otherWay = otherWays[i];
            const Floats outranked = lesser(other.stance[i], ordinary) - lesser(own_.stance[i], ordinary);
            const Floats order = choose(outranked != 0, outranked,
                                        rankBehind({course_[i], ways_[i], approach},
                                                   {otherCourse, otherWay, otherApproach}, amongWalls));
            const Truths follows = fixed | (order > 0) | ((order == 0) & simd::areLess(slot, ownSlot));
            shoveRoom_[rank][i] = choose(follows, 0, greater(gap + deepestShove * touch, 0));

            // Each may use half the gap. Counting on half of the other's retreat lets a file of them
            // keep one step apart, and still stop dead without an overlap.
            const Floats retreat = lesser(dot(other.velocity[i], normal), dot(other.wish[i], normal));
            const Floats room = greater(gap, 0) * choose(fixed, 1, 0.5F) + 0.5F * greater(retreat, 0);
            plane.normal[i] = normal;
            const Truths shoulders = (own_.stance[i] == barges) & (other.stance[i] <= yields);
            const Floats barge = choose(shoulders, lesser(0.5F * speed_[i], shoveRoom_[rank][i]), 0);
            plane.limit[i] = choose(present, greater(room, barge), HalfPlanes::noLimit);

            jostled_[i] = jostled_[i] | (present & (gap < jostlingGap * speed_[i]));
            const Truths blocks = present & follows & (room < dot(careful_[i], normal));
            blocked_[i] = blocked_[i] | blocks;
            held_[i] = held_[i] | (blocks & (lengthSquared(other.velocity[i]) <= creep_[i] * creep_[i]));
            const Truths arrived = (lengthSquared(toOwnTarget[i]) < 0.25F * touch * touch) &
                                   (dot(other.wish[i], course_[i]) > -0.5F * speed_[i]);
            const Truths inTheWay = blocks & (dot(other.velocity[i], course_[i]) < 0.3F * speed_[i]) &
                                    (approach > 0.5F) & !arrived;
            side_[i] =
                choose(inTheWay & (side_[i] == 0), withSign(1.0F, cross(normal, course_[i])), side_[i]);

            const Truths overlaps = present & (gap < -overlapSlack * lesser(own_.radius[i], other.radius[i]));
            // Those that yield pass a push on, or two of them could plug a corridor.
            const Truths bothGive = ((own_.stance[i] <= yields) & (other.stance[i] == own_.stance[i])) |
                                    ((!fixed) & (approach == 0) & (otherApproach == 0));
            const Floats share =
                choose(isRooted & !otherIsRooted, 0, choose(bothGive, 0.5F, choose(follows, 1, 0)));
            push_[i] = push_[i] + normal * choose(overlaps, gap * share * pushShare, 0);
            fastest_[i] = greater(fastest_[i], choose(overlaps, otherSpeed, 0));
        }
    }

    /// For one that presses on a wall, the way round a neighbour can be straight back along it, to and fro.
    void dropRetreatsAlongWalls(CrowdLanes<Vectors>& steps) {
        if (walls_ == 0) {
            return;
        }
        CrowdLanes<Vectors> slides = careful_;
        keepToPlanes(std::span(planes_).first(walls_), 0, careful_, slides);
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            const Floats along = dot(steps[i], slides[i]);
            const Truths retreats =
                (lengthSquared(slides[i] - careful_[i]) > 0) &
                (along * absolute(along) < -0.8F * lengthSquared(steps[i]) * lengthSquared(slides[i]));
            steps[i] = choose(retreats, Vectors(0, 0), steps[i]);
        }
    }

    /// In the open, one that is only passing by never gives up: that unties a knot of crossing paths.
    void tire() {
        const float passersMost = setting_.world.walls.empty() ? 0.9F * tired : 1;
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            const Floats radius = own_.radius[i];
            const Truths hindered =
                blocked_[i] | (lengthSquared(own_.velocity[i]) <= 0.25F * speed_[i] * speed_[i]);
            // One that gathers speed slowly would otherwise take long to tire.
            const Floats effort = greater(speed_[i], 0.4F * lesser(dot(own_.wish[i], course_[i]), radius));
            const Floats wear = choose(hindered, effort, 0) - refreshment * dot(own_.velocity[i], course_[i]);
            const Floats change = choose(isAlone(i), lesser(wear, 0), wear);
            const Vectors way = ways_[i];
            const Floats distance = length(way);
            const Truths passes = !isBoundForTarget(course_[i], way);
            // The way round a large heap is long. With too little stamina, it would grow a tail back to the
            // door.
            const Floats walk = clamped(2 * distance, stamina * radius, 4 * stamina * radius);
            fatigue_[i] = clamped(absolute(moves_.fatigue[i]) + change / walk, fadedFatigue(i),
                                  choose(passes, passersMost, 1));
            // One that cannot land on the target, by its rule or its limits, would shake the whole pile.
            const Truths creeps =
                (lengthSquared(careful_[i] - own_.wish[i]) > 0) & (speed_[i] < 0.5F * moves_.pace[i]);
            const Floats stride = choose(creeps, moves_.pace[i], speed_[i]);
            const Truths settles = (fatigue_[i] >= choose(creeps, fatigueTrace, tired)) &
                                   (own_.stance[i] != barges) & (distance < 0.99F * lesser(stride, radius));
            speed_[i] = choose(settles, 0, speed_[i]);
            careful_[i] = choose(settles, Vectors(0, 0), careful_[i]);
            blocked_[i] = blocked_[i] | settles;
        }
    }

    /// A body that only followers hold up presses into them, or a few could jam a door for good.
    void allowShoves() {
        CrowdLanes<Floats> shove;
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            const Truths stalled = dot(own_.velocity[i], course_[i]) < 0.5F * speed_[i];

            const Floats depth = lesser(shoveDepth * own_.radius[i], 0.4F * speed_[i]);
            shove[i] = choose(stalled & !blocked_[i], depth, 0);
        }
        for (std::size_t rank = 0; rank < hood_.neighbours.ranks; ++rank) {
            CrowdLanes<Floats>& limit = planes_[walls_ + rank].limit;
            for (std::size_t i = 0; i < crowdVectors; ++i) {
                limit[i] = greater(limit[i], lesser(shove[i], shoveRoom_[rank][i]));
            }
        }
    }

    /// The steps to come nearest to: straight on, or round those in the way.
    CrowdLanes<Vectors> chooseAims() {
        CrowdLanes<Vectors> aim;
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            const Floats drift = cross(course_[i], own_.velocity[i]);
            const Floats fresh = choose(absolute(drift) > 0.2F * speed_[i], drift, side_[i]);
            const Floats side =
                withSign(1.0F, choose(absolute(moves_.fatigue[i]) > fatigueTrace, moves_.fatigue[i], fresh));
            // The sign keeps it to one side. One that is not after the target has no heap to wait in, so once
            // it is worn out it tries the other.
            const Truths triesAgain = (fatigue_[i] >= 1) & (own_.stance[i] == yields);
            moves_.fatigue[i] = choose(triesAgain, -tired / 2, fatigue_[i]) * side;
            const Truths walksRound = (side_[i] != 0) & (fatigue_[i] < tired);
            const Vectors round = rotated(course_[i], Vectors{0.28F, 0.96F * side}) * speed_[i];
            aim[i] = eased(i, choose(walksRound, round, choose(blocked_[i], careful_[i], moves_.step[i])));
        }
        return aim;
    }

    /// One side-step clears the way and one step straight on blocks it again, so a body that took each in
    /// full would shiver. Leaning towards its last step, it curves round instead. Walking straight keeps
    /// its pace, and so does starting from rest.
    HWY_INLINE Vectors eased(std::size_t i, const Vectors& aim) const {
        const Vectors last = capped(own_.velocity[i], speed_[i]);
        const Floats weight = 1 + inertia * length(last) / greater(speed_[i], tinyLength);
        // With a stride as long as its radius, a late turn would carry it past its place in the pile.
        const Truths eases = jostled_[i] & (speed_[i] < own_.radius[i]);
        return choose(eases, (aim + last * inertia) * (1 / weight), aim);
    }

    const Neighbourhood<mostContacts>& hood_;
    const BodyLanes& own_;
    MoveLanes& moves_;
    const CrowdSetting& setting_;
    float fading_; ///< What the trace of fatigue loses in a tick.
    std::size_t walls_ = 0;
    std::array<HalfPlanes, wallPlaneCount + mostContacts> planes_;
    CrowdLanes<Vectors> course_;  ///< The direction of the wish, or zero.
    CrowdLanes<Vectors> careful_; ///< The step, cut to the distance within which neighbours are known.
    CrowdLanes<Vectors> ways_;    ///< To the target.
    CrowdLanes<Vectors> push_;
    CrowdLanes<Floats> fastest_; ///< The longest step that a push may leave it with.
    CrowdLanes<Floats> speed_;   ///< The length of the careful step.
    CrowdLanes<Floats> creep_;   ///< To one that is slow to start, a body that moves less than this stands.
    CrowdLanes<Floats> fatigue_;
    CrowdLanes<Truths> jostled_; ///< A neighbour is within the jostling gap.
    CrowdLanes<Truths> blocked_; ///< It would walk into a leader.
    CrowdLanes<Truths> held_;    ///< One of those stands still.
    CrowdLanes<Floats> side_;    ///< -1 or 1: the shorter way round the nearest that is in its way. Or 0.
    std::array<CrowdLanes<Floats>, mostContacts>
        shoveRoom_; ///< px that it may press into each. 0 for a leader.
};

void solveContacts(const Neighbourhood<mostContacts>& hood, MoveLanes& moves, const CrowdSetting& setting) {
    ContactSolver(hood, moves, setting).solve();
}

} // namespace

void separateRun(NeighbourGrid& grid, const GridLayer& layer, SlotRun run, const CrowdSetting& setting) {
    solveRun<mostContacts, solveContacts>(grid, layer, run, setting);
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaselab::internal {

void separateBodies(std::span<const Party> parties, const CrowdSetting& setting, NeighbourGrid& grid,
                    const Executor& executor) {
    grid.solve(parties, CrowdSpan::Touch, setting.world, CHASELAB_FORM(executor.instructions(), separateRun),
               setting, executor);
}

} // namespace chaselab::internal
#endif
