#include "tick/walking.h"

#include "group/walkers.h"

namespace chaselab::internal {
namespace {

/// With no limit on its acceleration, a walker whose rule wavers between two goals would turn round in every
/// tick. So after a few turns on the spot it stands a moment before each further one.
void limitTurnsOnTheSpot(const Walker& walker, const SideBody& before, SideBody& body, double seconds) {
    constexpr float turnCost = 0.4F; // Seconds. Walking twice its width pays for a turn too.
    if (walker.gait.acceleration != unbounded) {
        return;
    }
    Footing& footing = body.footing;
    const bool turns = before.footing.stance == Stance::Standing && footing.stance == Stance::Standing &&
                       footing.facing != before.footing.facing;
    if (turns && before.footing.turnDebt > 2 * turnCost) {
        body = before;
        footing.velocityX = 0;
    } else if (turns) {
        footing.turnDebt += turnCost;
    }
    const double walked =
        std::abs(body.position.x - before.position.x) / greater(4 * walker.space->radius(), 1);
    footing.turnDebt = static_cast<float>(greater(footing.turnDebt - seconds - turnCost * walked, 0));
}

class BlockWalk {
public:
    BlockWalk(const Situation& tick, const Block& block, const Percepts& percepts, const Errands& errands,
              WayColumns& ways, const Wishes& wishes, Tally& tally)
        : tick_(tick), walkers_(tick.state.walkers->byMode), block_(block), percepts_(percepts),
          errands_(errands), ways_(ways), wishes_(wishes), tally_(tally),
          rate_(tick.setting.scenario.tickRate), seconds_(1 / rate_),
          quarryFalls_(std::ranges::any_of(tick.build.quarry, [&](std::uint32_t group) {
              return tick.groups[group].walkers != nullptr;
          })) {}

    void run() {
        for (std::size_t i = 0; i < block_.count; ++i) {
            const std::optional<Walker>& walker = walkers_[block_.state != nullptr ? block_.state[i] : 0];
            if (walker && isActive(block_.status[i])) {
                walk(*walker, i);
            }
        }
    }

private:
    /// What a goal is worked out from. Neighbours in a block mostly have the same.
    struct Aim {
        const Walker* walker = nullptr;
        lang::Purpose purpose = lang::Purpose::None;
        Vec2 place;
        Vec2 step;

        bool operator==(const Aim&) const = default;
    };

    void walk(const Walker& own, std::size_t i) {
        const std::size_t index = block_.first + i;
        SideBody body{toPoint(block_.position[i]), ways_.footing[index]};
        Footing& footing = body.footing;
        if (footing.stance == Stance::New) {
            body.setVelocity(toPoint(block_.velocity[i]) * rate_);
            footing.facing = static_cast<std::int8_t>(directionOf(block_.heading.x[i]));
        }
        const Walker& walker = footing.stance == Stance::OnLink ? flierOf(own, footing) : own;
        const SideErrand* errand = &walker == &own && walker.graph ? errandOf(own, i) : nullptr;
        const bool isLed = errand != nullptr && footing.stance != Stance::Airborne;
        const SideBody before = body;
        const std::optional<double> ended =
            walker.step(body, {.run = isLed ? 0 : runOf(walker, body, i)}, errand, seconds_);
        limitTurnsOnTheSpot(walker, before, body, seconds_);

        const Vec2 step = toVec2(body.position) - block_.position[i];
        if (const float turn = wishes_.facing.x[i]; errands_.is(i, lang::Purpose::None) &&
                                                    wishes_.step[i] == Vec2{} && !footing.turned &&
                                                    std::abs(turn) > 0.01F) {
            footing.facing = static_cast<std::int8_t>(directionOf(turn));
        }
        const Vec2 ahead{static_cast<float>(footing.facing), 0};
        wishes_.set(
            i, {footing.stance == Stance::Thrown && walker.onWall == OnWall::Expire ? directionOr(step, ahead)
                                                                                    : ahead,
                step, ended && *ended > 0 ? static_cast<float>(length(step) * seconds_ / *ended) : 0});
        ways_.footing[index] = footing;
        if (ended || (walker.onWall == OnWall::Expire && hasLeftWorld(walker, body.position))) {
            tally_.wallMeetings.push_back({static_cast<std::uint32_t>(index), block_.position[i] + step});
        }
        if (!ways_.arrival.empty() && errands_.goes(i)) {
            noteArrival(walker, body, errand, i);
        }
    }

    /// A flight is finished with the numbers of the state in which it began.
    const Walker& flierOf(const Walker& own, const Footing& footing) const {
        const auto began = [&](const Walker& walker) {
            return walker.graph && walker.graph->stamp() == footing.graph && walker.space == own.space;
        };
        for (std::size_t mode = 0; mode < walkers_.size() && !began(own); ++mode) {
            if (const std::optional<Walker>& other = walkers_[mode]; other && began(*other)) {
                return *other;
            }
        }
        return own;
    }

    /// px/s. safe_speed() stops a body that faces away from its goal, to turn; but a walker turns at once.
    double paceOf(const Walker& walker, std::size_t i) const {
        const bool stopsToTurn =
            errands_.pace[i] == 0 && tick_.state.modeOf(block_.first + i).limits.limitsTurn;
        return stopsToTurn ? walker.gait.speed : errands_.pace[i] * rate_;
    }

    const SideErrand* errandOf(const Walker& walker, std::size_t i) {
        Aim aim{&walker, errands_.purpose(i), errands_.goal[i]};
        if (aim.purpose == lang::Purpose::None) {
            return nullptr;
        }
        // A point that leads the target may be in the air or in the ground. It is met where it will land.
        const bool isAfterTarget = aim.purpose == lang::Purpose::Target;
        if (isAfterTarget) {
            const bool isOwn = tick_.state.modes->ownTarget;
            aim.place = isOwn ? percepts_.position[i] : tick_.target.position;
            aim.step = !quarryFalls_                 ? Vec2{}
                       : !isOwn                      ? tick_.target.velocity
                       : percepts_.unseenFor[i] == 0 ? percepts_.step[i]
                                                     : Vec2{};
        }
        if (aim != aim_) {
            aim_ = aim;
            const double gravity = walker.gait.gravity;
            // A step gives the velocity of half a tick ago.
            const Point velocity =
                toPoint(aim.step) * rate_ + Point{0, aim.step.y != 0 ? gravity * seconds_ / 2 : 0};
            const Spot spot = spotFor(*walker.space, gravity, toPoint(aim.place), velocity,
                                      isAfterTarget ? tick_.targetRadius : 0);
            errand_ = walker.errandFor({spot, aim.purpose == lang::Purpose::Flee}, 0);
        }
        if (!errand_) {
            return nullptr;
        }
        errand_->pace = paceOf(walker, i);
        return &*errand_;
    }

    /// With no path, only the part of its wish that lies along the ground counts.
    double runOf(const Walker& walker, SideBody& body, std::size_t i) const {
        Footing& footing = body.footing;
        const Point goal = toPoint(errands_.goal[i]);
        if (errands_.is(i, lang::Purpose::None)) {
            return wishes_.step.x[i] * rate_;
        }
        if (errands_.is(i, lang::Purpose::Flee)) {
            return (goal.x == body.position.x ? footing.facing : directionOf(body.position.x - goal.x)) *
                   paceOf(walker, i);
        }
        if (footing.turned && footing.stance == Stance::Standing &&
            footing.surface < walker.space->surfaces().size()) {
            // It gives up its beat for a goal that comes onto its own surface.
            const Surface& surface = walker.space->surfaces()[footing.surface];
            footing.turned = !surface.inset(walker.space->radius()).holds(goal.x) ||
                             std::abs(goal.y - surface.y) > tick_.reach;
        }
        if (footing.turned) {
            return -footing.facing * paceOf(walker, i);
        }
        return velocityToRest(walker.gait, {body.position.x, footing.velocityX}, goal.x, paceOf(walker, i),
                              seconds_);
    }

    void noteArrival(const Walker& walker, const SideBody& body, const SideErrand* errand,
                     std::size_t i) const {
        const double slack = tick_.state.inCrowd ? walker.space->radius()
                                                 : greater(errands_.pace[i], walker.space->radius() / 16);
        float& arrival = ways_.arrival[block_.first + i];
        if (errand != nullptr ? walker.hasArrived(body, *errand, slack)
                              : std::abs(errands_.goal.x[i] - body.position.x) <= slack) {
            arrival = 1;
        } else if (errand != nullptr && arrival < 0 &&
                   (body.footing.stance != Stance::Standing || body.footing.link != noIndex)) {
            arrival = 0; // It is not held up: the way is only a long one.
        }
    }

    /// Where there is no floor. One that leaves at the top comes down again.
    bool hasLeftWorld(const Walker& walker, Point place) const {
        const double radius = walker.space->radius();
        const Point size = tick_.setting.terrain.size();
        return place.x < -radius || place.x > size.x + radius || place.y > size.y + radius;
    }

    const Situation& tick_;
    std::span<const std::optional<Walker>> walkers_;
    const Block& block_;
    const Percepts& percepts_;
    const Errands& errands_;
    WayColumns& ways_;
    const Wishes& wishes_;
    Tally& tally_;
    double rate_;
    double seconds_;
    bool quarryFalls_;
    Aim aim_;
    std::optional<SideErrand> errand_; ///< For `aim_`.
};

/// There is no way round a body on a platform. So one that is going to a place of its own passes others,
/// unless one of them is there already.
bool walksPastOthers(const GroupState& state, const Block& block, std::size_t i, const SideSpace& space) {
    const std::size_t index = block.first + i;
    const Footing& footing = state.chasers.footing[index];
    if (state.modeOf(index).behaviour->heedsTarget || state.chasers.goal.empty() ||
        footing.stance != Stance::Standing) {
        return false;
    }
    const Surface& surface = space.surfaces()[footing.surface];
    const Point place{surface.inset(space.radius()).nearest(state.chasers.goal.x[index]), surface.y};
    for (std::size_t other = 0; other < block.count; ++other) {
        if (lengthSquared(toPoint(block.position[other]) - place) < 4 * space.radius() * space.radius()) {
            return false;
        }
    }
    return true;
}

} // namespace

void walkBlock(const Situation& tick, const Block& block, const Percepts& percepts, const Errands& errands,
               WayColumns& ways, const Wishes& wishes, Tally& tally) {
    BlockWalk(tick, block, percepts, errands, ways, wishes, tally).run();
}

void jostleBlock(const Situation& tick, const Block& block, ConstVec2Span walked, const Wishes& wishes) {
    for (std::size_t i = 0; i < block.count; ++i) {
        const Walker* walker = walkerOf(tick.state, block.first + i);
        if (walker == nullptr || !isActive(block.status[i]) || wishes.step[i] == walked[i]) {
            continue;
        }
        const SideBody body{toPoint(block.position[i] + walked[i]),
                            tick.state.chasers.footing[block.first + i]};
        wishes.facing.set(i, {static_cast<float>(body.footing.facing), 0});
        // A crowd takes a fall for a fast walk, and would push sideways as hard.
        const float step = walked.x[i];
        const float fastest = greater(1.45F * tick.state.modes->topSpeed, std::abs(step));
        float by = clamped(wishes.step.x[i], -fastest, fastest) - step;
        if (step != 0 && walksPastOthers(tick.state, block, i, *walker->space)) {
            by = clamped(by, lesser(-step / 2, 0), greater(-step / 2, 0));
        }
        const double x = walker->jostled(body, step, by);
        wishes.step.set(i, {x == body.position.x ? walked.x[i] : static_cast<float>(x) - block.position.x[i],
                            walked.y[i]});
    }
}

} // namespace chaselab::internal
