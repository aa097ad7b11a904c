#include "target/target_state.h"

#include "target/on_foot.h"
#include "target/target_detours.h"
#include "target/target_motion.h"

#include <utility>

namespace chaselab::internal {
namespace {

/// The step that the user or the game asks for, if any. It overrides the scripted motion.
std::optional<Point> commandedStep(TargetState& target, const TargetSetting& setting) {
    if (const std::optional<Point> order = std::exchange(target.order, std::nullopt)) {
        return setting.terrain.nearestCopy(*order, target.position) - target.position;
    }
    if (target.pointer) {
        // Pointer events and ticks come at different rates. Easing over this many seconds turns their
        // uneven jumps into a velocity that a chaser can lead.
        constexpr double easing = 0.03;
        const Point gap = *target.pointer - target.position;
        return length(gap) < 0.01 ? gap : gap / (1 + easing * setting.scenario.tickRate);
    }
    if (target.keys != Point{}) {
        return stepForKeys(target, setting);
    }
    return std::nullopt;
}

} // namespace

Sighting TargetState::seenWithDelay(std::size_t ticks) const {
    if (const Sighting* known = sightings.ago(ticks)) {
        return *known;
    }
    return {sightings.values().empty() ? toVec2(position) : sightings.values().front().atTickStart()};
}

TargetState startTarget(Point place, const TargetSetting& setting) {
    const Motion& motion = setting.motion();
    const bool followsTrack = motion.kind == MotionKind::Track && !motion.samples.empty();
    const Point start = followsTrack ? motion.samples.front().position : place;
    TargetState target;
    target.position = setting.terrain.nearestClear(start, setting.radius());
    target.progress = startMotion(target.position, setting);
    if (motion.kind == MotionKind::Line) {
        target.step = target.progress.course; // It is already running at time 0.
    }
    return target;
}

void placeTarget(TargetState& target, Point position, const TargetSetting& setting) {
    const Point from = target.position;
    target.position = setting.terrain.nearestClear(position, setting.radius());
    target.jumped = true;
    target.footing = {.facing = target.footing.facing};
    target.laps = {};
    target.step = {};
    if (target.pointer) {
        target.pointer = position;
    }
    carryMotion(target, from, setting);
}

void adaptTarget(TargetState& target, const Motion& old, std::optional<Point> newStart,
                 const TargetSetting& setting) {
    const Motion& motion = setting.motion();
    target.detour = {};
    if (old.kind != motion.kind) {
        target.player = {};
    } else if (old.goals != motion.goals) {
        target.player = {.glances = std::move(target.player.glances), .advancedAt = setting.time()};
    }
    const bool newTrack = motion.kind == MotionKind::Track && !motion.samples.empty() &&
                          (old.kind != motion.kind || old.samples != motion.samples);
    if (newTrack || newStart) {
        placeTarget(target, startTarget(newStart.value_or(Point{}), setting).position, setting);
    } else if (!setting.terrain.isClear(target.position, setting.radius())) {
        placeTarget(target, target.position, setting);
    }
    if (newTrack || newStart || old.kind != motion.kind || old.velocity != motion.velocity ||
        old.centre != motion.centre || old.points.size() != motion.points.size()) {
        target.progress = startMotion(target.position, setting);
    }
}

void advanceTarget(TargetState& target, const TargetSetting& setting, std::size_t longestDelay, bool moves) {
    const Point lastStep = target.step;
    // A pointer, and a motion that names its own places, take no notice of the edges of a world that wraps.
    const MotionKind kind = setting.motion().kind;
    const bool countsLaps = target.pointer || kind == MotionKind::Circle || kind == MotionKind::Waypoints ||
                            kind == MotionKind::Track;
    target.position = target.position + (countsLaps ? target.laps : Point{});
    if (PlayerMind& mind = target.player; kind == MotionKind::Player) {
        const bool isHeld = target.order || target.pointer || target.keys != Point{};
        mind.holdsFireUntil = isHeld ? setting.time() + handOverSeconds : mind.holdsFireUntil;
        mind.standsUntil = target.keys != Point{} ? mind.holdsFireUntil : mind.standsUntil;
        moves = moves && (isHeld || setting.time() >= mind.standsUntil);
    }
    const bool isCarried = target.order || target.pointer || kind == MotionKind::Track;
    const bool isOnFoot = setting.walker != nullptr && !(moves && isCarried);
    target.footing =
        isOnFoot ? target.footing : Footing{.facing = static_cast<std::int8_t>(directionOf(target.facing.x))};
    if (isOnFoot) {
        moveOnFoot(target, *setting.walker, setting, moves);
    } else if (!moves) {
        target.step = {};
    } else if (const std::optional<Point> step = commandedStep(target, setting)) {
        const Point from = target.position;
        moveTargetBy(target, *step, setting);
        carryMotion(target, from, setting);
    } else {
        followMotion(target, setting);
    }
    const Point reached = std::exchange(target.position, setting.terrain.wrapped(target.position));
    target.laps = countsLaps ? reached - target.position : Point{};
    target.facing =
        isOnFoot ? Point{1.0 * target.footing.facing, 0} : directionOr(target.step, target.facing);
    const bool isFresh = target.jumped || setting.tick == 0;
    target.sightings.push({toVec2(target.position), toVec2(target.step),
                           isFresh ? Vec2{} : toVec2(target.step - lastStep), target.jumped,
                           toVec2(target.facing)},
                          longestDelay);
    target.jumped = false;
}

} // namespace chaselab::internal
