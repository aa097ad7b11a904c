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
#include "crowd/right_of_way.h"
#include "crowd/wall_planes.h"

namespace chaselab::internal {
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

class ContactSolver {
public:
    ContactSolver(const Neighbourhood<mostContacts>& hood, MoveLanes& moves, const CrowdSetting& setting)
        : hood_(hood), own_(hood.own), moves_(moves), setting_(setting),
          fading_(fatigueTrace / (traceSeconds * setting.tickRate)) {
        forCrowdLanes([&](std::size_t i) {
            course_.set(i, own_.wish[i] * (1 / greater(length(own_.wish[i]), tinyLength)));
            careful_.set(i, capped(moves_.step[i], longestStride * own_.radius[i]));
            speed_[i] = length(careful_[i]);
            creep_[i] = 0.2F * (length(capped(own_.wish[i], longestStride * own_.radius[i])) - speed_[i]);
            push_.set(i, {});
            fastest_[i] = fastestPush * moves_.pace[i];
            jostled_[i] = blocked_[i] = held_[i] = side_[i] = 0;
        });
    }

    void solve() {
        const std::size_t ranks = hood_.neighbours.ranks;
        if (ranks == 0) {
            forCrowdLanes([&](std::size_t i) { moves_.fatigue[i] = fadedFatigue(i); });
            return;
        }
        ways_ = waysToTarget(own_.position, setting_);
        walls_ = findWallPlanes(setting_.world, own_, std::span(planes_).first<wallPlaneCount>());
        for (std::size_t rank = 0; rank < ranks; ++rank) {
            meet(rank);
        }
        tire();
        allowShoves();
        const Vec2Lanes aim = chooseAims();
        Vec2Lanes steps = aim;
        keepToPlanes(std::span(planes_).first(walls_ + ranks), 0, aim, steps);
        dropRetreatsAlongWalls(steps);
        const float pushRate = slowestPush / setting_.tickRate;
        forCrowdLanes([&](std::size_t i) {
            const float friction = blend(fatigue_[i] < tired, restingFriction, tiredFriction);
            const float least = speed_[i] * blend(held_[i] > 0, friction, 1e-3F);
            // The last sliver of the way can be too short to change a position, and would never end.
            const Vec2 place = own_.position[i];
            const bool sliver = lengthSquared((place + own_.wish[i] * 0.125F) - place) +
                                    lengthSquared((place + steps[i]) - place) ==
                                0;
            const Vec2 walk = blend(sliver | (lengthSquared(steps[i]) < least * least), Vec2{}, steps[i]);
            const float fastest = lesser(greater(speed_[i], pushRate * own_.radius[i]), own_.radius[i]);
            const Vec2 sum = walk + capped(push_[i], fastest);
            // Squeezed from both sides, it would rattle between them.
            const float along = dot(sum, own_.velocity[i]);
            const bool rebounds =
                along * std::abs(along) < -0.2F * lengthSquared(sum) * lengthSquared(own_.velocity[i]);
            const float longest = blend(rebounds & (jostled_[i] > 0), reboundShare * moves_.pace[i],
                                        greater(fastest_[i], length(walk)));
            const Vec2 pushed = capped(sum, longest);
            moves_.step.set(i, blend(isAlone(i), moves_.step[i], pushed));
        });
    }

private:
    float fadedFatigue(std::size_t i) const {
        return greater(lesser(std::abs(moves_.fatigue[i]), fatigueTrace) - fading_, 0);
    }
    bool isAlone(std::size_t i) const { return hood_.neighbours.slots[0][i] == hood_.slots[i]; }

    /// Takes in each lane's neighbour of one rank.
    void meet(std::size_t rank) {
        const std::uint32_t* slots = hood_.neighbours.slots[rank].data();
        BodyLanes other;
        other.load(hood_.bodies, slots);
        HalfPlanes& plane = planes_[walls_ + rank];
        const float walled = setting_.world.walls.empty() ? 0 : 1;
        const Vec2Lanes otherWays = waysToTarget(other.position, setting_);
        forCrowdLanes([&](std::size_t i) {
            const bool present = slots[i] != hood_.slots[i];
            const auto [normal, distance] =
                bearingOf(other.position[i] - own_.position[i], hood_.slots[i], slots[i]);
            const float touch = own_.radius[i] + other.radius[i];
            const float gap = distance - touch;
            const bool fixed = other.stance[i] < 0;

            const float otherSpeed = length(other.wish[i]);
            const Vec2 otherCourse = other.wish[i] * (1 / greater(otherSpeed, tinyLength));
            const float approach = dot(course_[i], normal);
            const float otherApproach = -dot(otherCourse, normal);
            const Vec2 otherWay = otherWays[i];
            const float outranked = lesser(other.stance[i], ordinary) - lesser(own_.stance[i], ordinary);
            const float order = blend(outranked != 0, outranked,
                                      rankBehind({course_[i], ways_[i], approach},
                                                 {otherCourse, otherWay, otherApproach}, walled > 0));
            const bool follows = fixed | (order > 0) | ((order == 0) & (slots[i] < hood_.slots[i]));
            shoveRoom_[rank][i] = blend(follows, 0, greater(gap + deepestShove * touch, 0));

            // Each may use half the gap. Counting on half of the other's retreat lets a file of them
            // keep one step apart, and still stop dead without an overlap.
            const float retreat = lesser(dot(other.velocity[i], normal), dot(other.wish[i], normal));
            const float room = greater(gap, 0) * blend(fixed, 1, 0.5F) + 0.5F * greater(retreat, 0);
            plane.normal.set(i, normal);
            const bool shoulders = (own_.stance[i] == barges) & (other.stance[i] <= yields);
            const float barge = blend(shoulders, lesser(0.5F * speed_[i], shoveRoom_[rank][i]), 0);
            plane.limit[i] = blend(present, greater(room, barge), HalfPlanes::noLimit);

            jostled_[i] += blend(present & (gap < jostlingGap * speed_[i]), 1, 0);
            const bool blocks = present & follows & (room < dot(careful_[i], normal));
            blocked_[i] += blend(blocks, 1, 0);
            held_[i] += blend(blocks & (lengthSquared(other.velocity[i]) <= creep_[i] * creep_[i]), 1, 0);
            const bool arrived = (lengthSquared(otherWay) < 0.25F * touch * touch) &
                                 (dot(other.wish[i], course_[i]) > -0.5F * speed_[i]);
            const bool inTheWay = blocks & (dot(other.velocity[i], course_[i]) < 0.3F * speed_[i]) &
                                  (approach > 0.5F) & !arrived;
            side_[i] =
                blend(inTheWay & (side_[i] == 0), std::copysign(1.0F, cross(normal, course_[i])), side_[i]);

            const bool overlaps = present & (gap < -overlapSlack * lesser(own_.radius[i], other.radius[i]));
            // Those that yield pass a push on, or two of them could plug a corridor.
            const bool bothGive = ((own_.stance[i] <= yields) & (other.stance[i] == own_.stance[i])) |
                                  (!fixed & (approach == 0) & (otherApproach == 0));
            const float share = blend(bothGive, 0.5F, blend(follows, 1, 0));
            push_.set(i, push_[i] + normal * blend(overlaps, gap * share * pushShare, 0));
            fastest_[i] = greater(fastest_[i], blend(overlaps, otherSpeed, 0));
        });
    }

    /// For one that presses on a wall, the way round a neighbour can be straight back along it, to and fro.
    void dropRetreatsAlongWalls(Vec2Lanes& steps) {
        if (walls_ == 0) {
            return;
        }
        Vec2Lanes slides = careful_;
        keepToPlanes(std::span(planes_).first(walls_), 0, careful_, slides);
        forCrowdLanes([&](std::size_t i) {
            const float along = dot(steps[i], slides[i]);
            const bool retreats =
                (lengthSquared(slides[i] - careful_[i]) > 0) &
                (along * std::abs(along) < -0.8F * lengthSquared(steps[i]) * lengthSquared(slides[i]));
            steps.set(i, blend(retreats, Vec2{}, steps[i]));
        });
    }

    /// In the open, one that is only passing by never gives up: that unties a knot of crossing paths.
    void tire() {
        const float passersMost = setting_.world.walls.empty() ? 0.9F * tired : 1;
        forCrowdLanes([&](std::size_t i) {
            const float radius = own_.radius[i];
            const bool hindered =
                (blocked_[i] > 0) | (lengthSquared(own_.velocity[i]) <= 0.25F * speed_[i] * speed_[i]);
            // One that gathers speed slowly would otherwise take long to tire.
            const float effort = greater(speed_[i], 0.4F * lesser(dot(own_.wish[i], course_[i]), radius));
            const float wear = blend(hindered, effort, 0) - refreshment * dot(own_.velocity[i], course_[i]);
            const float change = blend(isAlone(i), lesser(wear, 0), wear);
            const Vec2 way = ways_[i];
            const float distance = length(way);
            const bool passes = !isBoundForTarget(course_[i], way);
            // The way round a large heap is long. With too little stamina, it would grow a tail back to the
            // door.
            const float walk = clamped(2 * distance, stamina * radius, 4 * stamina * radius);
            fatigue_[i] = clamped(std::abs(moves_.fatigue[i]) + change / walk, fadedFatigue(i),
                                  blend(passes, passersMost, 1));
            // One that cannot land on the target, by its rule or its limits, would shake the whole pile.
            const bool creeps =
                (lengthSquared(careful_[i] - own_.wish[i]) > 0) & (speed_[i] < 0.5F * moves_.pace[i]);
            const float stride = blend(creeps, moves_.pace[i], speed_[i]);
            const bool settles = (fatigue_[i] >= blend(creeps, fatigueTrace, tired)) &
                                 (own_.stance[i] != barges) & (distance < 0.99F * lesser(stride, radius));
            speed_[i] = blend(settles, 0, speed_[i]);
            careful_.set(i, blend(settles, Vec2{}, careful_[i]));
            blocked_[i] += blend(settles, 1, 0);
        });
    }

    /// A body that only followers hold up presses into them, or a few could jam a door for good.
    void allowShoves() {
        alignas(64) CrowdLanes<float> shove;
        forCrowdLanes([&](std::size_t i) {
            const bool stalled = dot(own_.velocity[i], course_[i]) < 0.5F * speed_[i];

            const float depth = lesser(shoveDepth * own_.radius[i], 0.4F * speed_[i]);
            shove[i] = blend(stalled & (blocked_[i] == 0), depth, 0);
        });
        for (std::size_t rank = 0; rank < hood_.neighbours.ranks; ++rank) {
            CrowdLanes<float>& limit = planes_[walls_ + rank].limit;
            forCrowdLanes(
                [&](std::size_t i) { limit[i] = greater(limit[i], lesser(shove[i], shoveRoom_[rank][i])); });
        }
    }

    /// The steps to come nearest to: straight on, or round those in the way.
    Vec2Lanes chooseAims() {
        Vec2Lanes aim;
        forCrowdLanes([&](std::size_t i) {
            const float drift = cross(course_[i], own_.velocity[i]);
            const float fresh = blend(std::abs(drift) > 0.2F * speed_[i], drift, side_[i]);
            const float side = std::copysign(
                1.0F, blend(std::abs(moves_.fatigue[i]) > fatigueTrace, moves_.fatigue[i], fresh));
            // The sign keeps it to one side. One that is not after the target has no heap to wait in, so once
            // it is worn out it tries the other.
            const bool triesAgain = (fatigue_[i] >= 1) & (own_.stance[i] == yields);
            moves_.fatigue[i] = blend(triesAgain, -tired / 2, fatigue_[i]) * side;
            const bool walksRound = (side_[i] != 0) & (fatigue_[i] < tired);
            const Vec2 round = rotated(course_[i], Vec2{0.28F, 0.96F * side}) * speed_[i];
            aim.set(i,
                    eased(i, blend(walksRound, round, blend(blocked_[i] > 0, careful_[i], moves_.step[i]))));
        });
        return aim;
    }

    /// One side-step clears the way and one step straight on blocks it again, so a body that took each in
    /// full would shiver. Leaning towards its last step, it curves round instead. Walking straight keeps
    /// its pace, and so does starting from rest.
    Vec2 eased(std::size_t i, Vec2 aim) const {
        const Vec2 last = capped(own_.velocity[i], speed_[i]);
        const float weight = 1 + inertia * length(last) / greater(speed_[i], tinyLength);
        // With a stride as long as its radius, a late turn would carry it past its place in the pile.
        const bool eases = (jostled_[i] > 0) & (speed_[i] < own_.radius[i]);
        return blend(eases, (aim + last * inertia) * (1 / weight), aim);
    }

    const Neighbourhood<mostContacts>& hood_;
    const BodyLanes& own_;
    MoveLanes& moves_;
    const CrowdSetting& setting_;
    float fading_; ///< What the trace of fatigue loses in a tick.
    std::size_t walls_ = 0;
    std::array<HalfPlanes, wallPlaneCount + mostContacts> planes_;
    Vec2Lanes course_;  ///< The direction of the wish, or zero.
    Vec2Lanes careful_; ///< The step, cut to the distance within which neighbours are known.
    Vec2Lanes ways_;    ///< To the target.
    Vec2Lanes push_;
    CrowdLanes<float> fastest_; ///< The longest step that a push may leave it with.
    CrowdLanes<float> speed_;   ///< The length of the careful step.
    CrowdLanes<float> creep_;   ///< To one that is slow to start, a body that moves less than this stands.
    CrowdLanes<float> fatigue_;
    CrowdLanes<float> jostled_; ///< How many neighbours are within the jostling gap.
    CrowdLanes<float> blocked_; ///< How many leaders it would walk into.
    CrowdLanes<float> held_;    ///< How many of those stand still.
    CrowdLanes<float> side_;    ///< -1 or 1: the shorter way round the nearest that is in its way. Or 0.
    std::array<CrowdLanes<float>, mostContacts>
        shoveRoom_; ///< px that it may press into each. 0 for a leader.
};

} // namespace

void separateBodies(std::span<const Party> parties, const CrowdSetting& setting, NeighbourGrid& grid,
                    const Executor& executor) {
    grid.build(parties, Reach::Touch, setting.world, executor);
    solveCrowd<mostContacts>(grid, executor, [&](const Neighbourhood<mostContacts>& hood, MoveLanes& moves) {
        ContactSolver(hood, moves, setting).solve();
    });
    grid.deliver(parties, executor);
}

} // namespace chaselab::internal
