// A body never presses on those in its way: it takes the nearest step that stays clear of them. So no
// pressure builds up, and a pile of any depth keeps its spacing and comes to a full stop.
//
// Of two neighbours one leads: the nearer to the target, or the one that heads less squarely at the other.
// The follower gives way to an overlap, which drains a heap outwards and clears a door.
//
// A body that is held up walks round the others, so that a horde surrounds its target rather than queue.
// That tires it, and only headway refreshes it, so in the end it stands.
#include "crowd/crowd.h"
#include "crowd/right_of_way.h"
#include "crowd/wall_planes.h"

namespace chaselab::internal {
namespace {

constexpr std::size_t mostContacts = 6;
constexpr float overlapSlack = 0.04F;   ///< Radii. Less than this is left alone.
constexpr float pushShare = 0.6F;       ///< Of an overlap, undone in one tick.
constexpr float slowestPush = 20;       ///< Radii a second: how fast even a standing body can be pushed.
constexpr float shoveDepth = 0.04F;     ///< Radii a tick, that a stalled leader may press into a follower.
constexpr float restingFriction = 0.3F; ///< Of its speed. Held to less by a standing body, it stands too.
constexpr float tiredFriction = 0.75F;  ///< Enough to hold a chaser that zigzags at 45 degrees.
constexpr float stamina = 16;           ///< Radii that it tries to walk without headway.
constexpr float refreshment = 4;        ///< How much of that walk each pixel of headway wins back.
constexpr float tired = 0.8F;           ///< The share of its stamina at which it has given up.
constexpr float inertia = 2;            ///< The weight of the last step in a jostled body's aim.
constexpr float jostlingGap = 4;        ///< Steps. With a neighbour this near, a body is jostled.

class ContactSolver {
public:
    ContactSolver(const Neighbourhood<mostContacts>& hood, MoveLanes& moves, const CrowdSetting& setting)
        : hood_(hood), own_(hood.own), moves_(moves), setting_(setting) {
        forCrowdLanes([&](std::size_t i) {
            course_.set(i, own_.wish[i] * (1 / greater(length(own_.wish[i]), tinyLength)));
            careful_.set(i, capped(moves_.step[i], longestStride * own_.radius[i]));
            speed_[i] = length(careful_[i]);
            push_.set(i, {});
            jostled_[i] = blocked_[i] = held_[i] = side_[i] = 0;
        });
    }

    void solve() {
        const std::size_t ranks = hood_.neighbours.ranks;
        if (ranks == 0) {
            moves_.fatigue.fill(0);
            return;
        }
        walls_ = findWallPlanes(setting_.world, own_, std::span(planes_).first<wallPlaneCount>());
        for (std::size_t rank = 0; rank < ranks; ++rank) {
            meet(rank);
        }
        tire();
        allowShoves();
        const Vec2Lanes aim = chooseAims();
        Vec2Lanes steps = aim;
        keepToPlanes(std::span(planes_).first(walls_ + ranks), 0, aim, steps);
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
            const bool alone = hood_.neighbours.slots[0][i] == hood_.slots[i];
            moves_.step.set(i, blend(alone, moves_.step[i], walk + capped(push_[i], fastest)));
        });
    }

private:
    /// Takes in each lane's neighbour of one rank.
    void meet(std::size_t rank) {
        const std::uint32_t* slots = hood_.neighbours.slots[rank].data();
        BodyLanes other;
        other.load(hood_.bodies, slots);
        HalfPlanes& plane = planes_[walls_ + rank];
        const float walled = setting_.world.walls.empty() ? 0 : 1;
        const Vec2 target = setting_.target;
        forCrowdLanes([&](std::size_t i) {
            const bool present = slots[i] != hood_.slots[i];
            const auto [normal, distance] =
                bearingOf(other.position[i] - own_.position[i], hood_.slots[i], slots[i]);
            const float touch = own_.radius[i] + other.radius[i];
            const float gap = distance - touch;
            const bool fixed = other.lookAhead[i] < 0;

            const Vec2 otherCourse = other.wish[i] * (1 / greater(length(other.wish[i]), tinyLength));
            const float approach = dot(course_[i], normal);
            const float otherApproach = -dot(otherCourse, normal);
            const Vec2 otherWay = target - other.position[i];
            const float order = rankBehind({course_[i], target - own_.position[i], approach},
                                           {otherCourse, otherWay, otherApproach}, walled > 0);
            const bool follows = fixed | (order > 0) | ((order == 0) & (slots[i] < hood_.slots[i]));
            leads_[rank][i] = blend(follows, 0, 1);

            // Each may use half the gap. Counting on half of the other's retreat lets a file of them
            // keep one step apart, and still stop dead without an overlap.
            const float retreat = lesser(dot(other.velocity[i], normal), dot(other.wish[i], normal));
            const float room = greater(gap, 0) * blend(fixed, 1, 0.5F) + 0.5F * greater(retreat, 0);
            plane.normal.set(i, normal);
            plane.limit[i] = blend(present, room, HalfPlanes::noLimit);

            jostled_[i] += blend(present & (gap < jostlingGap * speed_[i]), 1, 0);
            const bool blocks = present & follows & (room < dot(careful_[i], normal));
            blocked_[i] += blend(blocks, 1, 0);
            held_[i] += blend(blocks & (lengthSquared(other.velocity[i]) == 0), 1, 0);
            const bool arrived = (lengthSquared(otherWay) < 0.25F * touch * touch) &
                                 (dot(other.wish[i], course_[i]) > -0.5F * speed_[i]);
            const bool inTheWay = blocks & (dot(other.velocity[i], course_[i]) < 0.3F * speed_[i]) &
                                  (approach > 0.5F) & !arrived;
            side_[i] =
                blend(inTheWay & (side_[i] == 0), std::copysign(1.0F, cross(normal, course_[i])), side_[i]);

            const bool overlaps = present & (gap < -overlapSlack * lesser(own_.radius[i], other.radius[i]));
            const float share =
                blend(!fixed & (approach == 0) & (otherApproach == 0), 0.5F, blend(follows, 1, 0));
            push_.set(i, push_[i] + normal * blend(overlaps, gap * share * pushShare, 0));
        });
    }

    /// In the open, one that is only passing by never gives up: that unties a knot of crossing paths.
    void tire() {
        const float passersMost = setting_.world.walls.empty() ? 0.9F * tired : 1;
        const Vec2 target = setting_.target;
        forCrowdLanes([&](std::size_t i) {
            const float radius = own_.radius[i];
            const bool hindered =
                (blocked_[i] > 0) | (lengthSquared(own_.velocity[i]) < 0.25F * speed_[i] * speed_[i]);
            // One that gathers speed slowly would otherwise take long to tire.
            const float effort = greater(speed_[i], 0.4F * lesser(dot(own_.wish[i], course_[i]), radius));
            const float change = blend(hindered, effort, 0) - refreshment * dot(own_.velocity[i], course_[i]);
            const Vec2 way = target - own_.position[i];
            const float distance = length(way);
            const bool passes = !isBoundForTarget(course_[i], way);
            fatigue_[i] = clamped(std::abs(moves_.fatigue[i]) + change / (stamina * radius), 0,
                                  blend(passes, passersMost, 1));
            // A rule that overshoots the target in every tick would shake the whole pile.
            const bool settles = (fatigue_[i] >= tired) & (distance < 0.99F * lesser(speed_[i], radius));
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
            forCrowdLanes([&](std::size_t i) { limit[i] = greater(limit[i], shove[i] * leads_[rank][i]); });
        }
    }

    /// The steps to come nearest to: straight on, or round those in the way.
    Vec2Lanes chooseAims() {
        Vec2Lanes aim;
        forCrowdLanes([&](std::size_t i) {
            const float drift = cross(course_[i], own_.velocity[i]);
            const float fresh = blend(std::abs(drift) > 0.2F * speed_[i], drift, side_[i]);
            const float side = std::copysign(1.0F, blend(moves_.fatigue[i] != 0, moves_.fatigue[i], fresh));
            moves_.fatigue[i] = fatigue_[i] * side; // The sign keeps it to one side.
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
    std::size_t walls_ = 0;
    std::array<HalfPlanes, wallPlaneCount + mostContacts> planes_;
    Vec2Lanes course_;  ///< The direction of the wish, or zero.
    Vec2Lanes careful_; ///< The step, cut to the distance within which neighbours are known.
    Vec2Lanes push_;
    CrowdLanes<float> speed_; ///< The length of the careful step.
    CrowdLanes<float> fatigue_;
    CrowdLanes<float> jostled_; ///< How many neighbours are within the jostling gap.
    CrowdLanes<float> blocked_; ///< How many leaders it would walk into.
    CrowdLanes<float> held_;    ///< How many of those stand still.
    CrowdLanes<float> side_;    ///< -1 or 1: the shorter way round the nearest that is in its way. Or 0.
    std::array<CrowdLanes<float>, mostContacts> leads_;
};

} // namespace

void separateBodies(std::span<const Party> parties, const CrowdSetting& setting, NeighbourGrid& grid,
                    const Executor& executor) {
    grid.build(parties, Reach::Touch, executor);
    solveCrowd<mostContacts>(grid, executor, [&](const Neighbourhood<mostContacts>& hood, MoveLanes& moves) {
        ContactSolver(hood, moves, setting).solve();
    });
    grid.deliver(parties, executor);
}

} // namespace chaselab::internal
