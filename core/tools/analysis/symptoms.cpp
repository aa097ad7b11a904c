#include "analysis/symptoms.h"

#include "group/walkers.h"
#include "math/angles.h"
#include "text/numbers.h"
#include "world/wall_map.h"

namespace chaselab::internal {

struct ChaserWatch::Moment {
    Chaser self;
    Vec2 offset; ///< To the target.
    float gap = 0;
    Vec2 targetStep;
    float reach = 0;
    const Group& group;
    const GroupState& state;
    const Mode& mode;
    double rate = 0;
};

void ChaserWatch::observe(const Engine& engine, const Quarries& quarries) {
    const GroupState& state = engine.groups()[id_.group];
    const Chasers& chasers = state.chasers;
    if (started_ && !isChasing_) {
        return;
    }
    index_ = chasers.find(id_.index).value_or(0); // One that has ended is there for a tick more.
    const Group& group = engine.scenario().groups[id_.group];
    const ChaserStatus status = chasers.status[index_];
    Chaser self = chasers.at(index_);
    isChasing_ = isActive(status);
    quarry_ = quarries.of(index_);
    const bool changesState = std::exchange(mode_, chasers.stateOf(index_)) != chasers.stateOf(index_);
    statesEntered_ |= std::uint64_t{1} << mode_;
    const Quarry quarry = quarry_.value_or(Quarry{toPoint(self.position)});
    const Vec2 offset = toVec2(quarry.position) - self.position;
    const Mode& mode = modeOf(engine);
    Moment now{self,
               offset,
               length(offset),
               quarry.step,
               static_cast<float>(group.radius + quarry.radius),
               group,
               state,
               mode,
               static_cast<double>(engine.scenario().tickRate)};

    const bool wasMoved =
        length(offset - lastOffset_ - now.targetStep + self.velocity) > now.reach + 2 * mode.speed;
    // Going up and coming down again is no change of mind.
    self.velocity.y = now.self.velocity.y = walker(engine) != nullptr ? 0 : self.velocity.y;
    const bool hadCaught = chase_.caught;
    if (changesState) {
        watchFlicker(engine);
        orbit_.reset();
        hasCircled_ = false;
        stuck_.reset();
        sharpTurns_.reset();
        isBad_ = false;
    }
    if (!started_ || changesState || (wasMoved && isChasing_)) {
        startChase(engine, now);
    } else if (isChasing_) {
        watchJitter(engine, now);
        watchDither(engine, now);
        if (!mode.behaviour->heedsTarget) {
            watchErrand(engine, self);
        } else if (mode.behaviour->seeksContact && quarry_) {
            if (!isRouting(engine) || walker(engine) == nullptr) {
                watchOvershoot(engine, now);
            }
            if (!chase_.caught) {
                if (walker(engine) == nullptr) {
                    watchOrbit(engine, now);
                }
                watchWalls(engine, now);
                watchProgress(engine, now);
            }
        }
    }
    // A target that the user puts somewhere new has to be caught again. The status never shows a respawn.
    const bool catchesOnce = group.onCatch != OnCatch::Continue || group.target;
    if (status == ChaserStatus::Touching || (hadCaught && !wasMoved) ||
        (catchesOnce && chasers.firstCatch[index_] >= 0)) {
        chase_.caught = true;
        orbit_.reset();
        hasCircled_ = false;
        stuck_.reset();
    } else if (status == ChaserStatus::Expired) {
        expiredTick_ = engine.tick();
    }
    bornTick_ = started_ ? bornTick_ : engine.tick();
    started_ = true;
    last_ = self;
    lastOffset_ = offset;
}

const Walker* ChaserWatch::walker(const Engine& engine) const {
    const GroupState& state = engine.groups()[id_.group];
    const std::optional<Walker>* own = state.walkers ? &state.walkers->byMode[mode_] : nullptr;
    return own != nullptr && own->has_value() ? &**own : nullptr;
}

void ChaserWatch::startChase(const Engine& engine, const Moment& now) {
    chase_ = {
        .startTick = engine.tick(), .furthest = now.gap, .turnTick = engine.tick(), .nearestInTurn = now.gap};
    shuttle_ = {};
    stretches_ = {{engine.tick(), now.gap}};
    restPlace_ = now.self.position;
    restTick_ = engine.tick();
}

void ChaserWatch::watchJitter(const Engine& engine, const Moment& now) {
    const float stride = length(now.self.velocity);
    const float swing = angleBetween(directionOr(last_.velocity, {}), directionOr(now.self.velocity, {}));
    const bool isMoving = lesser(stride, length(last_.velocity)) > 0.25F * now.mode.speed;
    sharpTurns_ <<= 1U;
    sharpTurns_[0] = isMoving && swing > 1;
    if (!jitter_ && sharpTurns_.count() >= sharpTurns_.size() / 3) {
        jitter_ = inItsState(
            engine, {FindingKind::Jitter, engine.tick() - static_cast<std::int64_t>(sharpTurns_.count()),
                     "jitters: it swings by " + formatRounded(swing * degreesPerRadian, 0) +
                         " degrees from one tick to the next, in steps of " + pixels(stride)});
    }
}

void ChaserWatch::watchDither(const Engine& engine, const Moment& now) {
    const auto turnsBack = [](Vec2& course, Vec2 step, float least) {
        const bool moves = length(step) > least;
        const bool reverses = moves && dot(step, course) < -0.5F * length(step) * length(course);
        course = moves ? step : course;
        return reverses;
    };
    const bool reverses = turnsBack(shuttle_.course, now.self.velocity, 0.25F * now.mode.speed);
    // To and fro over the target, or after one that does the same, is no change of mind.
    const bool followsTarget =
        turnsBack(shuttle_.targetCourse, now.targetStep, 0) || now.gap < now.reach + 2 * now.mode.speed;
    // Nor is a short beat, a stroll or a bounce.
    if (followsTarget || !now.mode.behaviour->heedsTarget || now.group.onWall == OnWall::Bounce ||
        static_cast<double>(engine.tick() - shuttle_.lastTick) > now.rate) {
        shuttle_.reversals = 0;
    }
    if (!reverses || dither_) {
        return;
    }
    if (shuttle_.reversals++ == 0) {
        shuttle_.place = now.self.position;
        shuttle_.firstTick = engine.tick();
    }
    shuttle_.lastTick = engine.tick();
    const auto ticks = static_cast<double>(engine.tick() - shuttle_.firstTick);
    constexpr int fewestReversals = 6;
    if (shuttle_.reversals >= fewestReversals && ticks >= now.rate &&
        length(now.self.position - shuttle_.place) < 0.25 * now.mode.speed * ticks) {
        dither_ = inItsState(engine, {FindingKind::Dither, shuttle_.firstTick,
                                      "dithers at " + coordinates(toPoint(now.self.position)) + ", " +
                                          pixels(now.gap) + " from the target: it turns back " +
                                          std::to_string(shuttle_.reversals) + " times in " +
                                          figure(ticks / now.rate) + " s"});
    }
}

void ChaserWatch::watchOrbit(const Engine& engine, const Moment& now) {
    const MovementLimits& limits = now.mode.limits;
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
    chase_.ticksTurningRound = !limits.limitsTurn || dot(now.self.heading, now.offset) >= 0 ||
                                       std::abs(turn) < 0.9F * limits.turnRadians
                                   ? 0
                                   : chase_.ticksTurningRound + 1;

    const float speed = length(now.self.velocity);
    const float radius =
        limits.limitsTurn ? limits.turningRadius(speed) : speed * speed / greater(limits.acceleration, 1e-9F);
    const double degrees = std::abs(chase_.turnedOneWay) * degreesPerRadian;
    const Vec2 fromCentre = now.offset - perpendicular(now.self.heading) * std::copysign(radius, turn);
    const bool isInsideCircle =
        turnsItsHardest && !now.state.modes->breaksOrbit && length(fromCentre) < radius - now.reach;
    // A whole turn is proof. Less than that counts only if it is still trapped when the run ends.
    const bool hasCircled = degrees > 370 && now.gap < 2.5F * radius + now.reach;
    if (!hasCircled_ && !hasCircled && !(isInsideCircle && degrees > 90)) {
        orbit_.reset();
    } else if (!orbit_) {
        orbit_ = {FindingKind::Orbit, chase_.turnTick,
                  "circles the target: its turning radius is " + pixels(radius) + " and the target is " +
                      pixels(chase_.nearestInTurn) + " to its side"};
    }
    hasCircled_ = hasCircled_ || hasCircled;
}

void ChaserWatch::watchOvershoot(const Engine& engine, const Moment& now) {
    const MovementLimits& limits = now.mode.limits;
    // A homing shot that has hit has done its job. A body that cannot brake has not.
    const bool mayOvershoot =
        limits.limitsAcceleration || (limits.limitsTurn && !chase_.caught && !now.state.modes->breaksOrbit);
    const bool isLeaving =
        dot(now.self.velocity, now.offset) < 0 && length(now.self.velocity) > length(now.targetStep);
    if (!mayOvershoot || !isLeaving) {
        chase_.passedAt.reset();
        chase_.furthest = greater(chase_.furthest, now.gap);
        return;
    }
    if (dot(last_.velocity, lastOffset_) >= 0 && now.gap < 0.5F * chase_.furthest) {
        const WallMap* walls =
            engine.terrainOf(id_.group, now.state.chasers.stateOf(index_)).plannedWalls().get();
        if (walls == nullptr ||
            walls->hasClearWay(toPoint(now.self.position), toPoint(now.self.position + now.offset),
                               now.group.radius)) {
            chase_.passedAt = now.gap;
            chase_.passTick = engine.tick();
        }
    }
    const bool isThisPass = !overshoot_ || overshoot_->tick == chase_.passTick;
    if (chase_.passedAt && isThisPass && now.gap > *chase_.passedAt + now.reach + 0.02F * chase_.furthest) {
        const double speed = now.mode.pixelsPerSecond;
        const std::string cause =
            limits.limitsAcceleration && now.mode.acceleration > 0
                ? "it needs " + pixels(speed * speed / (2 * *now.mode.acceleration)) + " to stop from " +
                      figure(speed) + " px/s"
                : "its turning radius is " + pixels(limits.turningRadius(now.mode.speed));
        overshoot_ = inItsState(engine, {FindingKind::Overshoot, chase_.passTick,
                                         "flies " + pixels(now.gap) + " past the target: " + cause});
    }
}

void ChaserWatch::watchWalls(const Engine& engine, const Moment& now) {
    if (now.group.sight) {
        const SightState sight = now.state.chasers.sight[index_];
        const bool sees = sight == SightState::Sees;
        chase_.ticksGivenUp =
            sight == SightState::GaveUp || sight == SightState::NeverSeen ? chase_.ticksGivenUp + 1 : 0;
        chase_.hasSeen = chase_.hasSeen || sees;
        chase_.lostTick = sees ? std::nullopt : std::optional(chase_.lostTick.value_or(engine.tick()));
    }
    const WallMap* walls =
        engine.terrainOf(id_.group, now.state.chasers.stateOf(index_)).plannedWalls().get();
    const double slack = 3 * now.mode.speed;
    const Point place = toPoint(now.self.position);
    // A ledge, or a target overhead, stops one that walks as surely as a wall does.
    const bool walks = walker(engine) != nullptr;
    const bool isBlocked =
        walls != nullptr && !chase_.lostTick && now.mode.speed > 0 &&
        (walks || (!walls->isClear(place, 1.01 * now.group.radius + slack) &&
                   !walls->hasClearWay(place, place + toPoint(now.offset), now.group.radius)));
    const auto ticks = static_cast<double>(engine.tick() - restTick_);
    // Sliding to and fro behind a wall is being stuck too. Making headway along it is not.
    const bool makesHeadway = ticks >= stuckSeconds * now.rate &&
                              length(now.self.position - restPlace_) > 0.4 * now.mode.speed * ticks;
    if (!isBlocked || makesHeadway) {
        restPlace_ = now.self.position;
        restTick_ = engine.tick();
        stuck_.reset();
    } else if (!stuck_ && ticks >= stuckSeconds * now.rate && !findsItsWay(engine, now)) {
        stuck_ = {FindingKind::Stuck, restTick_,
                  (walks ? "is stuck at "
                         : "is stuck against " +
                               nameOfNearestWall(engine.scenario().world, *walls, place,
                                                 1.01 * now.group.radius + slack) +
                               " at ") +
                      coordinates(place) + ", " + pixels(now.gap) + " from the target"};
    }
}

bool ChaserWatch::isRouting(const Engine& engine) const {
    const GroupState& state = engine.groups()[id_.group];
    if (const Walker* own = walker(engine)) {
        return own->graph != nullptr;
    }
    return isChasing_ && state.wayfindingOf(index_).grid &&
           state.chasers.routeMode[index_] >= RouteMode::Routing;
}

/// One that is being led round the walls may double back, and is stuck only if it hardly moves.
bool ChaserWatch::findsItsWay(const Engine& engine, const Moment& now) const {
    const bool isLed = now.mode.findsOwnWay() || isRouting(engine);
    const bool isMoving = length(now.self.velocity) > 0.25F * now.mode.speed ||
                          length(now.self.position - restPlace_) > now.group.radius;
    return isLed && isMoving;
}

void ChaserWatch::watchProgress(const Engine& engine, const Moment& now) {
    if (stretches_.size() == 1 || stretches_.back().ticks >= now.rate / 4) {
        stretches_.emplace_back();
    }
    Stretch& stretch = stretches_.back();
    stretch = {engine.tick(), now.gap, stretch.travelled + length(now.self.velocity),
               stretch.targetTravelled + length(now.targetStep), stretch.ticks + 1};
}

} // namespace chaselab::internal
