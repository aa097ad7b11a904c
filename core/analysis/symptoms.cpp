#include "analysis/symptoms.h"

#include "math/angles.h"
#include "text/numbers.h"
#include "world/wall_map.h"

namespace chaselab::internal {
namespace {

std::string figure(double value) {
    return formatNumber(roundToDigits(value, 3));
}

std::string pixels(double value) {
    return figure(value) + " px";
}

} // namespace

struct ChaserWatch::Moment {
    Chaser self;
    Vec2 offset; ///< To the target.
    float gap = 0;
    Vec2 targetStep;
    float reach = 0;
    const Group& group;
    const GroupState& state;
    double rate = 0;
};

void ChaserWatch::observe(const Engine& engine) {
    const GroupState& state = engine.groups()[id_.group];
    const Group& group = engine.scenario().groups[id_.group];
    const TargetState& target = engine.targets()[engine.laneOf(id_.group)];
    const ChaserStatus status = state.chasers.status[id_.index];
    const Chaser self = state.chasers.at(id_.index);
    const Vec2 offset = toVec2(target.position) - self.position;
    const Moment now{self,
                     offset,
                     length(offset),
                     toVec2(target.step),
                     static_cast<float>(group.radius + engine.scenario().target.radius),
                     group,
                     state,
                     static_cast<double>(engine.scenario().tickRate)};

    const bool wasMoved =
        length(offset - lastOffset_ - now.targetStep + self.velocity) > now.reach + 2 * state.speed;
    if (!started_ || (wasMoved && isActive(status))) {
        chase_ = {.startTick = engine.tick(),
                  .furthest = now.gap,
                  .turnTick = engine.tick(),
                  .nearestInTurn = now.gap};
        stretches_ = {{engine.tick(), now.gap}};
        restPlace_ = self.position;
        restTick_ = engine.tick();
    } else if (isActive(status)) {
        watchJitter(engine, now);
        watchOvershoot(engine, now);
        if (!chase_.caught) {
            watchOrbit(engine, now);
            watchWalls(engine, now);
            watchProgress(engine, now);
        }
    }
    // A respawn is a catch too, though the status never shows it.
    const bool respawned =
        wasMoved && group.onCatch == OnCatch::Respawn && state.chasers.firstCatch[id_.index] >= 0;
    if (status == ChaserStatus::Touching || status == ChaserStatus::Stopped || respawned) {
        chase_.caught = true;
        orbit_.reset();
        stuck_.reset();
    } else if (status == ChaserStatus::Expired && !expiredTick_) {
        expiredTick_ = engine.tick();
    }
    started_ = true;
    last_ = self;
    lastOffset_ = offset;
}

void ChaserWatch::watchJitter(const Engine& engine, const Moment& now) {
    const float stride = length(now.self.velocity);
    const float swing = angleBetween(directionOr(last_.velocity, {}), directionOr(now.self.velocity, {}));
    const bool isMoving = lesser(stride, length(last_.velocity)) > 0.25F * now.state.speed;
    sharpTurns_ <<= 1U;
    sharpTurns_[0] = isMoving && swing > 1;
    if (!jitter_ && sharpTurns_.count() >= sharpTurns_.size() / 3) {
        jitter_ = {FindingKind::Jitter, engine.tick() - static_cast<std::int64_t>(sharpTurns_.count()),
                   "jitters: it swings by " + formatRounded(swing * degreesPerRadian, 0) +
                       " degrees from one tick to the next, in steps of " + pixels(stride)};
    }
}

void ChaserWatch::watchOrbit(const Engine& engine, const Moment& now) {
    const MovementLimits& limits = now.state.limits;
    const float turn =
        std::copysign(angleBetween(last_.heading, now.self.heading), cross(last_.heading, now.self.heading));
    const bool turnsItsHardest = limits.limitsTurn && std::abs(turn) > 0.9F * limits.turnRadians;
    const bool pullsItsHardest =
        limits.limitsAcceleration && length(now.self.velocity - last_.velocity) > 0.9F * limits.acceleration;
    if (turnsItsHardest || pullsItsHardest) {
        chase_.turnedOneWay += turn;
    } else {
        chase_.turnedOneWay *= static_cast<float>(greater(1 - 2 / now.rate, 0)); // Fades in about a second.
    }
    if (std::abs(chase_.turnedOneWay) < 0.1F && !turnsItsHardest) {
        chase_.turnTick = engine.tick();
        chase_.nearestInTurn = now.gap;
    }
    chase_.nearestInTurn = lesser(chase_.nearestInTurn, now.gap);
    const float radius = length(now.self.velocity) / greater(std::abs(turn), 1e-9F);
    if (!orbit_ && std::abs(chase_.turnedOneWay) * degreesPerRadian > 370 &&
        now.gap < 2.5F * radius + now.reach) {
        orbit_ = {FindingKind::Orbit, chase_.turnTick,
                  "circles the target: its turning radius is " + pixels(radius) + " and the target is " +
                      pixels(chase_.nearestInTurn) + " to its side"};
    }
}

void ChaserWatch::watchOvershoot(const Engine& engine, const Moment& now) {
    const MovementLimits& limits = now.state.limits;
    // A homing shot that has hit has done its job. A body that cannot brake has not.
    const bool mayOvershoot =
        limits.limitsAcceleration || (limits.limitsTurn && !chase_.caught && !limits.breaksOrbit);
    const bool isLeaving =
        dot(now.self.velocity, now.offset) < 0 && length(now.self.velocity) > length(now.targetStep);
    if (!mayOvershoot || !isLeaving) {
        chase_.passedAt.reset();
        chase_.furthest = greater(chase_.furthest, now.gap);
        return;
    }
    if (dot(last_.velocity, lastOffset_) >= 0 && now.gap < 0.5F * chase_.furthest) {
        const WallMap* walls = engine.terrain().walls().get();
        if (walls == nullptr ||
            walls->hasClearWay(toPoint(now.self.position), toPoint(now.self.position + now.offset),
                               now.group.radius)) {
            chase_.passedAt = now.gap;
            chase_.passTick = engine.tick();
        }
    }
    const bool isThisPass = !overshoot_ || overshoot_->tick == chase_.passTick;
    if (chase_.passedAt && isThisPass && now.gap > *chase_.passedAt + now.reach + 0.02F * chase_.furthest) {
        const double speed = now.group.speed;
        const std::string cause =
            limits.limitsAcceleration && now.group.acceleration > 0
                ? "it needs " + pixels(speed * speed / (2 * *now.group.acceleration)) + " to stop from " +
                      figure(speed) + " px/s"
                : "its turning radius is " + pixels(limits.turningRadius(now.state.speed));
        overshoot_ = {FindingKind::Overshoot, chase_.passTick,
                      "flies " + pixels(now.gap) + " past the target: " + cause};
    }
}

void ChaserWatch::watchWalls(const Engine& engine, const Moment& now) {
    constexpr double patience = 1.5; // Seconds.
    if (now.group.sight) {
        const bool sees = now.state.chasers.sight[id_.index] == SightState::Sees;
        chase_.hasSeen = chase_.hasSeen || sees;
        chase_.lostTick = sees ? std::nullopt : std::optional(chase_.lostTick.value_or(engine.tick()));
    }
    const WallMap* walls = engine.terrain().walls().get();
    const double slack = 3 * now.state.speed;
    if (walls == nullptr || chase_.lostTick ||
        length(now.self.position - restPlace_) > now.group.radius + slack) {
        restPlace_ = now.self.position;
        restTick_ = engine.tick();
        stuck_.reset();
        return;
    }
    const Point place = toPoint(now.self.position);
    if (!stuck_ && now.state.speed > 0 &&
        static_cast<double>(engine.tick() - restTick_) > patience * now.rate &&
        !walls->isClear(place, 1.01 * now.group.radius + slack) &&
        !walls->hasClearWay(place, place + toPoint(now.offset), now.group.radius)) {
        stuck_ = {FindingKind::Stuck, restTick_,
                  "is stuck against a wall at (" + formatRounded(place.x, 0) + ", " +
                      formatRounded(place.y, 0) + "), " + pixels(now.gap) + " from the target"};
    }
}

void ChaserWatch::watchProgress(const Engine& engine, const Moment& now) {
    if (stretches_.size() == 1 || stretches_.back().ticks >= now.rate / 4) {
        stretches_.emplace_back();
    }
    Stretch& stretch = stretches_.back();
    stretch = {engine.tick(), now.gap, stretch.travelled + length(now.self.velocity),
               stretch.targetTravelled + length(now.targetStep), stretch.ticks + 1};
}

std::optional<Symptom> ChaserWatch::tooSlow(const Engine& engine) const {
    const Group& group = engine.scenario().groups[id_.group];
    const double rate = engine.scenario().tickRate;
    const Stretch& end = stretches_.back();
    if (expiredTick_) {
        return Symptom{FindingKind::TooSlow, *expiredTick_,
                       "expires after " + figure(group.lifetime.value_or(0)) + " s at " +
                           figure(group.speed) + " px/s, still " + pixels(end.gap) + " from the target"};
    }
    if (stretches_.size() < 6) {
        return std::nullopt; // Too short a chase to judge.
    }
    // The last third of the chase, against all before it.
    const auto late = stretches_.begin() + static_cast<std::ptrdiff_t>(2 * stretches_.size() / 3);
    Stretch total;
    for (auto stretch = late; stretch != stretches_.end(); ++stretch) {
        total.travelled += stretch->travelled;
        total.targetTravelled += stretch->targetTravelled;
        total.ticks += stretch->ticks;
    }
    const auto nearestBefore = std::ranges::min_element(stretches_.begin(), late, {}, &Stretch::gap);
    const float nearestLate = std::ranges::min_element(late, stretches_.end(), {}, &Stretch::gap)->gap;
    const double speed = total.travelled * rate / total.ticks;
    const double targetSpeed = total.targetTravelled * rate / total.ticks;
    const double closing = (nearestBefore->gap - nearestLate) * rate / total.ticks;
    const double secondsToGo = nearestLate / greater(closing, 1e-9);
    if (closing > 0.15 * group.speed || secondsToGo < total.ticks / rate) {
        return std::nullopt; // It is on its way.
    }
    const std::string outcome =
        ", and the gap stays at " + pixels(lesser(nearestLate, nearestBefore->gap)) + " or more";
    if (targetSpeed >= 0.99 * group.speed || (findBehaviour(group.behaviour).actsAlone && !group.reaction &&
                                              targetSpeed > 0 && speed <= 1.01 * targetSpeed)) {
        return Symptom{FindingKind::TooSlow, nearestBefore->tick,
                       "is too slow: it makes " + figure(speed) + " px/s against the target's " +
                           figure(targetSpeed) + " px/s" + outcome};
    }
    if (group.reaction > 0 && targetSpeed > 0 &&
        nearestLate < 1.5 * targetSpeed * *group.reaction + group.radius) {
        return Symptom{FindingKind::TooSlow, nearestBefore->tick,
                       "reacts too slowly: in its " + figure(*group.reaction) +
                           " s of delay the target moves " + pixels(targetSpeed * *group.reaction) + outcome};
    }
    return std::nullopt;
}

/// The one cause that comes first: a chaser that is walled off is also stuck, and also too slow.
std::optional<Symptom> ChaserWatch::whyNoCatch(const Engine& engine) const {
    const Group& group = engine.scenario().groups[id_.group];
    const std::string gap = pixels(length(lastOffset_));
    if (engine.whereaboutsOf(id_.group, id_.index).unreachable) {
        return Symptom{FindingKind::Unreachable, restTick_,
                       "cannot reach the target, " + gap +
                           " away: no way there is wide enough for its radius of " + pixels(group.radius)};
    }
    if (chase_.lostTick && group.sight) {
        const std::string senses =
            "it sees " + pixels(group.sight->range) + " in a " + figure(group.sight->cone) + " degree cone";
        return Symptom{FindingKind::LostSight, *chase_.lostTick,
                       chase_.hasSeen ? "loses sight of the target and ends " + gap + " from it: " + senses +
                                            ", and searches for " + figure(group.sight->search) + " s"
                                      : "never sees the target, " + gap + " away: " + senses};
    }
    if (stuck_ || orbit_) {
        return stuck_ ? stuck_ : orbit_;
    }
    const bool isOnDetour = engine.whereaboutsOf(id_.group, id_.index).routing && !expiredTick_;
    return overshoot_ || isOnDetour ? std::nullopt : tooSlow(engine);
}

std::vector<Symptom> ChaserWatch::symptoms(const Engine& engine) const {
    const Behaviour& behaviour = findBehaviour(engine.scenario().groups[id_.group].behaviour);
    const std::optional<Symptom> miss =
        behaviour.seeksContact && !chase_.caught ? whyNoCatch(engine) : std::nullopt;
    const bool overshootIsFault =
        behaviour.seeksContact && !behaviour.dashesPast && !(miss && miss->kind == FindingKind::Orbit);
    std::vector<Symptom> found;
    for (const std::optional<Symptom>& symptom :
         {jitter_, overshootIsFault ? overshoot_ : std::nullopt, miss}) {
        if (symptom) {
            found.push_back(*symptom);
        }
    }
    return found;
}

} // namespace chaselab::internal
