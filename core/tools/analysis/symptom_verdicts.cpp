// What a ChaserWatch concludes at the end of the run.
#include "analysis/symptoms.h"

#include <algorithm>

namespace chaselab::internal {

/// A wall or a hunter that ends it is not its own fault.
std::optional<Symptom> ChaserWatch::whyExpired(const Engine& engine) const {
    const std::optional<std::uint32_t> lifetime = engine.groups()[id_.group].lifetime;
    if (!expiredTick_ || !lifetime || *expiredTick_ - bornTick_ < *lifetime) {
        return std::nullopt;
    }
    return Symptom{FindingKind::TooSlow, *expiredTick_,
                   "expires after " + figure(engine.scenario().groups[id_.group].lifetime.value_or(0)) +
                       " s at " + figure(modeOf(engine).pixelsPerSecond) + " px/s, still " +
                       pixels(stretches_.back().gap) + " from the target"};
}

std::optional<Symptom> ChaserWatch::tooSlow(const Engine& engine) const {
    const Group& group = engine.scenario().groups[id_.group];
    const Mode& mode = modeOf(engine);
    const double rate = engine.scenario().tickRate;
    const Stretch& end = stretches_.back();
    if (expiredTick_) {
        return whyExpired(engine);
    }
    if (stretches_.size() < 6) {
        return std::nullopt; // Too short a chase to judge.
    }
    const bool barelyTurns =
        mode.turnRate && *mode.turnRate * static_cast<double>(engine.tick() - chase_.startTick) / rate < 90;
    if (barelyTurns && chase_.ticksTurningRound >= rate) {
        return Symptom{FindingKind::TooSlow, engine.tick() - chase_.ticksTurningRound,
                       "turns too slowly: at " + figure(*mode.turnRate) +
                           " degrees a second it is still flying away, " + pixels(end.gap) +
                           " from the target"};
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
    if (closing > 0.15 * mode.pixelsPerSecond || secondsToGo < total.ticks / rate) {
        return std::nullopt; // It is on its way.
    }
    const std::string outcome =
        ", and the gap stays at " + pixels(lesser(nearestLate, nearestBefore->gap)) + " or more";
    // In a squad, a crowd or a maze, a chaser has reasons to go slower than it could.
    const bool isUnhindered =
        modeOf(engine).behaviour->actsAlone && group.crowd == Crowd::None && !isRouting(engine);
    if (speed == 0 && (mode.pixelsPerSecond == 0 || (isUnhindered && total.ticks >= 2 * rate))) {
        return Symptom{FindingKind::TooSlow, late->tick, "does not move" + outcome};
    }
    if (targetSpeed >= 0.99 * mode.pixelsPerSecond ||
        (isUnhindered && !group.reaction && targetSpeed > 0 && speed <= 1.01 * targetSpeed)) {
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

/// A search is part of the design of one with states, which is at fault only if no transition ends it.
bool ChaserWatch::hasLostSight(const Engine& engine) const {
    const bool hasStates = engine.groups()[id_.group].modes->hasStates;
    return chase_.lostTick && (!hasStates || chase_.ticksGivenUp > 3 * engine.scenario().tickRate);
}

/// The one cause that comes first: a chaser that is walled off is also stuck, and also too slow.
std::optional<Symptom> ChaserWatch::whyNoCatch(const Engine& engine, const Obstacles& obstacles) const {
    const Group& group = engine.scenario().groups[id_.group];
    const std::string gap = pixels(length(lastOffset_));
    if (obstacles.barrier.kind != Barrier::Kind::None) {
        return Symptom{
            FindingKind::Unreachable, restTick_,
            "cannot reach the target, " + gap + " away: " +
                (obstacles.barrier.kind != Barrier::Kind::Narrow
                     ? describeBarrier(obstacles.barrier, engine.scenario().world, obstacles.doorHasOpened)
                     : "no route is wide enough for its radius of " + pixels(group.radius))};
    }
    if (obstacles.leap) {
        return Symptom{FindingKind::Unreachable, restTick_,
                       "cannot reach the target, " + gap + " away: " + obstacles.leap->cause};
    }
    if (hasLostSight(engine) && chase_.lostTick && group.sight) {
        const std::string senses =
            "it sees " + pixels(group.sight->range) + " in a " + figure(group.sight->cone) + " degree cone";
        return Symptom{FindingKind::LostSight, *chase_.lostTick,
                       chase_.hasSeen ? "loses sight of the target and ends " + gap + " from it: " + senses +
                                            ", and searches for " + figure(group.sight->search) + " s"
                                      : "never sees the target, " + gap + " away: " + senses};
    }
    if (chase_.lostTick) {
        return std::nullopt;
    }
    if (obstacles.jam) {
        return obstacles.jam;
    }
    if (stuck_ || orbit_) {
        return stuck_ ? stuck_ : orbit_;
    }
    return dither_ || (overshoot_ && modeOf(engine).behaviour->actsAlone) ? std::nullopt : tooSlow(engine);
}

std::vector<Symptom> ChaserWatch::symptoms(const Engine& engine, const Obstacles& obstacles) const {
    if (flicker_ || isBad_) {
        return {flicker_ ? *flicker_ : badValue_.value_or(Symptom())}; // It accounts for all the rest.
    }
    const Behaviour& behaviour = *modeOf(engine).behaviour;
    const bool hasHadTime =
        stretches_.size() >= 6 || expiredTick_ || (bornTick_ == 0 && std::has_single_bit(statesEntered_));
    std::optional<Symptom> miss =
        hasMissed(engine) && hasHadTime ? whyNoCatch(engine, obstacles) : std::nullopt;
    if (miss) {
        miss = inItsState(engine, *miss);
    }
    const Behaviour& flier =
        *engine.groups()[id_.group].modes->all[overshoot_.value_or(Symptom()).state.value_or(0)].behaviour;
    const bool overshootIsFault =
        flier.actsAlone && !flier.dashesPast && !(miss && miss->kind == FindingKind::Orbit);
    // A wall, a jam or an overshoot accounts for going to and fro, and going to and fro for its own swings.
    const bool dithers =
        dither_ && !(miss && miss->kind != FindingKind::LostSight) && !overshoot_ && !behaviour.dashesPast;
    const bool jitters = jitter_ && !(dithers && jitter_->tick + 1 >= dither_->tick);
    std::vector<Symptom> found;
    for (const std::optional<Symptom>& symptom :
         {jitters ? jitter_ : std::nullopt, dithers ? dither_ : std::nullopt,
          overshootIsFault ? overshoot_ : std::nullopt, miss, stuckOnErrand_, badValue_}) {
        if (symptom) {
            found.push_back(*symptom);
        }
    }
    return found;
}

} // namespace chaselab::internal
