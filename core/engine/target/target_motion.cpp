#include "target/target_motion.h"

#include "math/angles.h"
#include "target/target_detours.h"
#include "target/track_jumps.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Moves the target along `course`, and turns the course away from anything that stops it.
void runAndBounce(TargetState& target, Point& course, double scale, const TargetSetting& setting) {
    const Point wanted = course * scale;
    moveTargetBy(target, wanted, setting);
    const Point normal = directionOr(target.step - wanted, {});
    course = course - normal * (2 * lesser(dot(course, normal), 0));
}

void followCircle(TargetState& target, const TargetSetting& setting) {
    const Point centre = setting.motion().centre;
    const Point arm = target.progress.anchor - centre;
    const double radius = length(arm);
    if (radius > 1e-6) {
        target.progress.anchor =
            centre + rotated(arm, unitVector(setting.stride() / radius * degreesPerRadian));
    }
    // Held up by something solid, it hurries to rejoin its place on the circle.
    moveTargetBy(target, capped(target.progress.anchor - target.position, 1.5 * setting.stride()), setting);
}

void followWaypoints(TargetState& target, const TargetSetting& setting) {
    const std::vector<Point>& points = setting.motion().points;
    std::int64_t& next = target.progress.count;
    Point place = target.position;
    double left = setting.stride();
    // What is left of the stride carries round each corner, but never round the whole loop.
    for (std::size_t corner = 0; corner < points.size() && left > 0; ++corner) {
        if (next >= std::ssize(points)) {
            if (!setting.motion().loop) {
                break;
            }
            next = 0;
        }
        const Point leg = setting.terrain.nearestClear(points[next], setting.radius()) - place;
        place = place + capped(leg, left);
        left -= length(leg);
        next += left >= 0 ? 1 : 0;
    }
    moveTargetBy(target, place - target.position, setting);
}

void wander(TargetState& target, const TargetSetting& setting) {
    const double turnRate = setting.motion().turnRate;
    const Point size = setting.terrain.size();
    Point& course = target.progress.course;
    double turn = smoothNoise(RandomStream::Wander, setting);

    const double turningRadius = setting.motion().speed * degreesPerRadian / greater(turnRate, 1e-9);
    const double margin = lesser(2 * turningRadius + setting.radius(), 0.3 * lesser(size.x, size.y));
    const Point inward = insideBorder(target.position, margin, size) - target.position;
    if (inward != Point{} && dot(course, inward) < 0.3 * length(inward)) {
        turn = cross(course, size * 0.5 - target.position) < 0 ? -1 : 1;
    }
    course = directionOr(rotated(course, unitVector(turn * turnRate / setting.scenario.tickRate)), course);
    runAndBounce(target, course, setting.stride(), setting);
}

/// The nearest direction to `wanted` that has room ahead, so that it runs along walls and out of corners.
Point roomiestDirection(const TargetState& target, Point wanted, const TargetSetting& setting) {
    const double lookAhead = setting.radius() + 0.3 * setting.motion().speed;
    const double side = cross(wanted, target.progress.course) < 0 ? -1 : 1; // Sticks to its last choice.
    for (const double angle : {0, 30, 60, 90, -30, -60, -90, 120, -120}) {
        const Point direction = rotated(wanted, unitVector(angle * side));
        const Point reached = setting.terrain.slide(target.position, direction * lookAhead, setting.radius());
        if (dot(reached - target.position, direction) >= 0.9 * lookAhead) {
            return direction;
        }
    }
    return wanted;
}

void dodge(TargetState& target, const TargetSetting& setting) {
    const Motion& motion = setting.motion();
    const std::optional<Threat>* known =
        target.threats.ago(ticksIn(motion.reaction, setting.scenario.tickRate));
    const Threat* threat = known != nullptr && *known ? &**known : nullptr;
    if (threat == nullptr || length(target.position - toPoint(threat->position)) > motion.range) {
        target.step = {};
        return;
    }
    Point& course = target.progress.course;
    const Point away = directionOr(target.position - toPoint(threat->position), course);
    // Out of the threat's path, on the side where it already is. Dead ahead, it keeps its course.
    const Point across = perpendicular(directionOr(toPoint(threat->velocity), away));
    const Point aside = dot(across, away + course * 0.5) < 0 ? -across : across;
    const Point escape = directionOr(away * (1 - motion.sidestep) + aside * motion.sidestep, away);
    // No player dodges the same way twice.
    constexpr double wobbleDegrees = 15;
    const Point wobble = unitVector(wobbleDegrees * smoothNoise(RandomStream::Dodge, setting));
    course = roomiestDirection(target, rotated(escape, wobble), setting);
    moveTargetBy(target, course * setting.stride(), setting);
}

/// The index of a track's first sample that comes more than `seconds` after its start.
std::size_t sampleAfter(const std::vector<TrackSample>& samples, double seconds) {
    return std::ranges::upper_bound(samples, samples.front().time + seconds, {}, &TrackSample::time) -
           samples.begin();
}

/// The place on a track `seconds` after its first sample. It waits before a jump, and stays at the end.
Point trackPosition(const Motion& motion, double seconds) {
    const std::vector<TrackSample>& samples = motion.samples;
    const std::size_t next = sampleAfter(samples, seconds);
    const TrackSample& before = samples[next - 1];
    if (next == samples.size() || isTrackJump(motion, next)) {
        return before.position;
    }
    const TrackSample& after = samples[next];
    return before.position +
           (after.position - before.position) *
               ((samples.front().time + seconds - before.time) / (after.time - before.time));
}

/// Puts the target at a sample of its track, with no way between for anything to lead or catch.
void jumpToSample(TargetState& target, const TrackSample& sample, const TargetSetting& setting) {
    const Point place =
        setting.terrain.nearestClear(sample.position + target.progress.anchor, setting.radius());
    target.jumped = target.jumped || length(place - target.position) > 1e-6;
    target.position = place;
}

void followTrack(TargetState& target, const TargetSetting& setting) {
    const std::vector<TrackSample>& samples = setting.motion().samples;
    if (samples.empty()) {
        target.step = {};
        return;
    }
    MotionProgress& progress = target.progress;
    const double rate = setting.scenario.tickRate;
    if (setting.motion().loop &&
        static_cast<double>(progress.count) / rate >= samples.back().time - samples.front().time) {
        jumpToSample(target, samples.front(), setting);
        progress.count = 0;
    }
    const std::size_t passed = sampleAfter(samples, static_cast<double>(progress.count) / rate);
    const double seconds = static_cast<double>(++progress.count) / rate;
    for (std::size_t index = sampleAfter(samples, seconds) - 1; index >= passed; --index) {
        if (isTrackJump(setting.motion(), index)) {
            jumpToSample(target, samples[index], setting);
            break;
        }
    }
    moveTargetBy(target, trackPosition(setting.motion(), seconds) + progress.anchor - target.position,
                 setting);
}

} // namespace

double smoothNoise(RandomStream stream, const TargetSetting& setting) {
    const double phase = 2.0 * static_cast<double>(setting.tick) / setting.scenario.tickRate;
    const auto slot = static_cast<std::uint64_t>(phase);
    const double from = Random(setting.scenario.seed, stream, 0, setting.randomKey, slot).between(-1, 1);
    const double to = Random(setting.scenario.seed, stream, 0, setting.randomKey, slot + 1).between(-1, 1);
    return from + (to - from) * (phase - std::floor(phase));
}

MotionProgress startMotion(Point position, const TargetSetting& setting) {
    switch (setting.motion().kind) {
    case MotionKind::Line:
        return {.course = setting.motion().velocity / setting.scenario.tickRate};
    case MotionKind::Circle:
        return {.anchor = position};
    case MotionKind::Wander:
    case MotionKind::Dodge:
    case MotionKind::Player:
        return {
            .course = unitVector(
                Random(setting.scenario.seed, RandomStream::Wander, 1, setting.randomKey).between(0, 360))};
    default:
        return {};
    }
}

void followMotion(TargetState& target, const TargetSetting& setting) {
    switch (setting.motion().kind) {
    case MotionKind::Manual:
        target.step = {};
        return;
    case MotionKind::Line:
        return runAndBounce(target, target.progress.course, setting.groundSpeed, setting);
    case MotionKind::Circle:
        return followCircle(target, setting);
    case MotionKind::Waypoints:
        return setting.terrain.walls() ? followWaypointsRoundWalls(target, setting)
                                       : followWaypoints(target, setting);
    case MotionKind::Wander:
        return wander(target, setting);
    case MotionKind::Dodge:
        return dodge(target, setting);
    case MotionKind::Track:
        return followTrack(target, setting);
    case MotionKind::Player:
        return movePlayer(target, setting);
    }
}

void carryMotion(TargetState& target, Point from, const TargetSetting& setting) {
    target.detour = {};
    if (setting.motion().kind == MotionKind::Circle) {
        target.progress.anchor = target.position;
    } else if (setting.motion().kind == MotionKind::Track) {
        target.progress.anchor = target.progress.anchor + (target.position - from);
    }
}

void moveTargetBy(TargetState& target, Point step, const TargetSetting& setting) {
    const Point reached = setting.terrain.slide(target.position, step, setting.radius());
    // Unhindered, the step is kept as given: a difference of positions would add rounding to it.
    target.step = reached == target.position + step ? step : reached - target.position;
    target.position = reached;
}

} // namespace chaselab::internal
