#include "target/on_foot.h"

#include "math/random.h"

namespace chaselab::internal {
namespace {

Controls controlsForKeys(Point keys, const SideBody& body, const Walker& walker) {
    // Two keys together are a diagonal, on which it still runs at full speed.
    const Point full = keys / greater(std::abs(keys.x), std::abs(keys.y));
    const int climb = std::abs(full.y) > 0.5 ? directionOf(full.y) : 0;
    const SideSpace& space = *walker.space;
    const bool hasClimbedOut =
        keys.x == 0 && space.isLadder(body.position + Point{0, space.radius() + 2 * space.slack()});
    return {.run = full.x * walker.gait.speed, .climb = climb, .jump = climb < 0 && !hasClimbedOut};
}

void runLineOnFoot(SideBody& body, Point& course, Walker walker, double seconds) {
    walker.onWall = OnWall::Bounce;
    walker.step(body, {.run = course.x / seconds}, nullptr, seconds);
    course.x = body.footing.facing * std::abs(course.x);
}

void visitWaypointsOnFoot(SideBody& body, std::int64_t& next, const Walker& walker, const Motion& motion,
                          double seconds) {
    next = motion.loop && next >= std::ssize(motion.points) ? 0 : next;
    if (next >= std::ssize(motion.points)) {
        walker.step(body, {}, nullptr, seconds);
    } else if (walkTo(body, walker, motion.points[next], false, seconds)) {
        ++next;
    }
}

/// From one random place to another, a few seconds' run apart.
void wanderOnFoot(SideBody& body, MotionProgress& progress, const Walker& walker,
                  const TargetSetting& setting, double seconds) {
    if (progress.count == 0 || walkTo(body, walker, progress.anchor, false, seconds)) {
        Random random(setting.scenario.seed, RandomStream::Wander, 2, setting.randomKey, progress.count++);
        const double range = 3 * walker.gait.speed;
        const double x = random.between(-range, range);
        progress.anchor = insideBorder(body.position + Point{x, random.between(-range, range) / 2},
                                       setting.radius(), setting.terrain.size());
    }
}

void dodgeOnFoot(SideBody& body, const TargetState& target, const Walker& walker,
                 const TargetSetting& setting, double seconds) {
    const std::optional<Threat>* known =
        target.threats.ago(ticksIn(setting.motion().reaction, setting.scenario.tickRate));
    const Threat* threat = known != nullptr && *known ? &**known : nullptr;
    if (threat != nullptr && length(toPoint(threat->position) - body.position) <= setting.motion().range) {
        walkTo(body, walker, toPoint(threat->position), true, seconds);
    } else {
        walker.step(body, {}, nullptr, seconds);
    }
}

} // namespace

bool walkTo(SideBody& body, const Walker& walker, Point place, bool flees, double seconds) {
    const std::optional<SideErrand> errand = walker.errandFor(
        {spotFor(*walker.space, walker.gait.gravity, place, {}, 0), flees}, walker.gait.speed);
    walker.step(body, {}, errand ? &*errand : nullptr, seconds);
    return errand && walker.hasArrived(body, *errand, walker.gait.speed * seconds / 2);
}

void moveOnFoot(TargetState& target, const Walker& walker, const TargetSetting& setting, bool moves) {
    const double seconds = 1.0 / setting.scenario.tickRate;
    const MotionKind kind = moves ? setting.motion().kind : MotionKind::Manual;
    SideBody body{target.position, target.footing};
    if (moves && target.keys != Point{}) {
        body.footing.stance = body.footing.stance == Stance::OnLink ? Stance::Airborne : body.footing.stance;
        body.footing.turned = false;
        walker.step(body, controlsForKeys(target.keys, body, walker), nullptr, seconds);
    } else if (kind == MotionKind::Line) {
        runLineOnFoot(body, target.progress.course, walker, seconds);
    } else if (kind == MotionKind::Waypoints) {
        visitWaypointsOnFoot(body, target.progress.count, walker, setting.motion(), seconds);
    } else if (kind == MotionKind::Wander) {
        wanderOnFoot(body, target.progress, walker, setting, seconds);
    } else if (kind == MotionKind::Dodge) {
        dodgeOnFoot(body, target, walker, setting, seconds);
    } else if (kind == MotionKind::Player) {
        playOnFoot(body, target, walker, setting);
    } else {
        walker.step(body, {}, nullptr, seconds);
    }
    target.step = body.position - target.position;
    target.position = body.position;
    target.footing = body.footing;
}

} // namespace chaselab::internal
