#include "tick/walking.h"

#include "group/walkers.h"

namespace chaselab::internal {
namespace {

constexpr float turnCost = 0.4F; ///< Seconds. Walking twice its width pays for a turn too.

/// A rule that wavers between two goals, or a crowd, could turn a walker round in every tick. So after a few
/// turns on the spot it stands a moment before each further one.
bool paysForTurn(Footing& footing) {
    const bool pays = footing.turnDebt <= 2 * turnCost;
    footing.turnDebt += pays ? turnCost : 0;
    return pays;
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
        std::optional<double> ended =
            walker.step(body, {.run = isLed ? 0 : runOf(walker, body, i)}, errand, seconds_);
        const Stance stance = before.footing.stance;
        if (walker.gait.acceleration == unbounded && footing.facing != before.footing.facing &&
            footing.stance == stance && (stance == Stance::Standing || stance == Stance::Airborne) &&
            !paysForTurn(footing)) {
            body = before;
            footing.velocityX = 0;
            findFooting(*walker.space, body); // A door may have changed the surfaces.
            ended = stance == Stance::Airborne ? walker.step(body, {}, nullptr, seconds_) : std::nullopt;
        }
        const double walked = std::abs(block_.velocity.x[i]) / greater(4 * walker.space->radius(), 1);
        footing.turnDebt = static_cast<float>(greater(footing.turnDebt - seconds_ - turnCost * walked, 0));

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

/// The x that a standing body is making for along the ground, if it is known.
std::optional<double> destinationOf(const GroupState& state, std::size_t index, const Walker& walker) {
    const Footing& footing = state.chasers.footing[index];
    if (walker.nextLink(footing) != nullptr) {
        return footing.aim;
    }
    const Stretch room = walker.space->surfaces()[footing.surface].inset(walker.space->radius());
    return state.chasers.goal.empty() ? std::nullopt
                                      : std::optional(room.nearest(state.chasers.goal.x[index]));
}

/// There is no way round a body on a platform. So one that has somewhere to go passes others, unless they are
/// a queue that reaches there.
bool walksPastOthers(const GroupState& state, const Block& block, std::size_t i, const Walker& walker,
                     ConstVec2Span walked) {
    const std::size_t index = block.first + i;
    const Footing& footing = state.chasers.footing[index];
    if (footing.stance != Stance::Standing) {
        return false;
    }
    if (const Link* link = walker.nextLink(footing); link != nullptr && link->kind != LinkKind::Walk) {
        return true;
    }
    // One that keeps its distance will stop short of its goal.
    if (const Behaviour& behaviour = *state.modeOf(index).behaviour;
        behaviour.heedsTarget && !behaviour.seeksContact) {
        return false;
    }
    const int way = directionOf(walked.x[i]);
    const std::optional<double> destination = destinationOf(state, index, walker);
    if (!destination && footing.passing != way) {
        return false;
    }
    const Vec2 place = block.position[i];
    const auto width = static_cast<float>(2 * walker.space->radius());
    const auto sign = static_cast<float>(way);
    const float distance = static_cast<float>(destination.value_or(place.x) - place.x) * sign;
    int queue = 0;
    int overlapped = 0;
    for (std::size_t other = 0; other < block.count; ++other) {
        const float ahead = (block.position.x[other] - place.x) * sign;
        const bool isInWay = (ahead > 0) & (ahead < distance + width) &
                             (std::abs(block.position.y[other] - place.y) < width) &
                             isActive(block.status[other]);
        const bool isOncoming = walked.x[other] * sign < -0.5F * std::abs(walked.x[i]);
        queue += static_cast<int>(isInWay & !isOncoming);
        overlapped += static_cast<int>(isInWay & (ahead < 0.95F * width));
    }
    // It does not change its mind half way through another. A file may come to rest a step apart.
    return (footing.passing == way && overlapped > 0) ||
           distance > static_cast<float>(queue) * (width + state.modes->topSpeed) + width / 4;
}

} // namespace

void walkBlock(const Situation& tick, const Block& block, const Percepts& percepts, const Errands& errands,
               WayColumns& ways, const Wishes& wishes, Tally& tally) {
    BlockWalk(tick, block, percepts, errands, ways, wishes, tally).run();
}

void jostleBlock(const Situation& tick, const Block& block, ConstVec2Span walked, WayColumns& ways,
                 const Wishes& wishes) {
    for (std::size_t i = 0; i < block.count; ++i) {
        const Walker* walker = walkerOf(tick.state, block.first + i);
        if (walker == nullptr || !isActive(block.status[i])) {
            continue;
        }
        Footing& footing = ways.footing[block.first + i];
        const SideBody body{toPoint(block.position[i] + walked[i]), footing};
        const float step = walked.x[i];
        const bool isJostled = wishes.step[i] != walked[i];
        const bool passes = isJostled && step != 0 && walksPastOthers(tick.state, block, i, *walker, walked);
        footing.passing = static_cast<std::int16_t>(passes ? directionOf(step) : 0);
        if (isJostled) {
            // A crowd takes a fall for a fast walk, and would push sideways as hard.
            const float fastest = greater(1.45F * tick.state.modes->topSpeed, std::abs(step));
            float by = clamped(wishes.step.x[i], -fastest, fastest) - step;
            if (passes) {
                by = clamped(by, lesser(-step / 2, 0), greater(-step / 2, 0));
            }
            const auto stepWith = [&](float shift) {
                const double x = walker->jostled(body, shift);
                return x == body.position.x ? step : static_cast<float>(x) - block.position.x[i];
            };
            // A push that the ground refuses is no turn, or it would use up all those that the body needs.
            const float shifted = stepWith(by);
            const bool turns = shifted * static_cast<float>(footing.drift) < -walker->space->slack();
            wishes.facing.set(i, {static_cast<float>(footing.facing), 0});
            wishes.step.set(i, {turns && !paysForTurn(footing) ? stepWith(-step) : shifted, walked.y[i]});
        }
        if (std::abs(wishes.step.x[i]) > walker->space->slack()) {
            footing.drift = static_cast<std::int16_t>(directionOf(wishes.step.x[i]));
        }
    }
}

} // namespace chaselab::internal
