// Turns so as to stop the line of sight from turning, which is a collision course. It assumes that
// the target is ahead: flying straight away stops the line too, so then it turns round first.
#include "behaviours/rule.h"

namespace chaselab::internal {
namespace {

struct ProNavRule : Rule {
    explicit ProNavRule(const RuleParams& params)
        : gain(params.number("gain")), accelerationGain(params.flag("augmented") ? gain / 2 : 0) {}

    Steering steer(Chaser& self, const Situation& now) const {
        const Steering direct = moveTo(self, now.target.position, now.speed);
        const Vec2 offset = now.target.atTickStart() - self.position;
        const Vec2 relativeVelocity = now.target.velocity - self.heading * now.speed;
        const float sightTurn = cross(offset, relativeVelocity) / greater(lengthSquared(offset), tinyLength);
        const float swerve = cross(direct.facing, now.target.acceleration) / greater(now.speed, tinyLength);
        // Radians in this tick, taken as a slope: the two agree for any turn that a tick should hold.
        const float turn = clamped(gain * sightTurn + accelerationGain * swerve, -1, 1);
        const Vec2 facing = (self.heading + perpendicular(self.heading) * turn);
        const Vec2 unitFacing = facing / length(facing);

        const float distance = length(now.target.position - self.position);
        const bool homing = (dot(self.heading, offset) > 0) & (distance > now.speed);
        return {choose(homing, unitFacing, direct.facing),
                choose(homing, unitFacing * now.speed, direct.step), direct.cruise,
                choose(homing, self.position + unitFacing * distance, direct.aim)};
    }

    void mark(const Chaser& self, const Situation& now, Overlay& overlay) const {
        // The chaser's path as the target sees it. On a collision course it runs through the target.
        const Vec2 drift = directionOr(self.velocity - now.target.velocity, self.heading);
        const Vec2 end = self.position + drift * length(now.target.position - self.position);
        overlay.push_back({Mark::Shape::Arrows, Mark::Role::Working, {self.position, end}});
    }

    float gain;
    float accelerationGain;
};

} // namespace

Behaviour proNavBehaviour() {
    return {
        .id = "pro-nav",
        .label = "Proportional navigation",
        .summary = "Turns at a multiple of the rate at which the line of sight turns, until that line holds "
                   "still: a collision course.",
        .pickWhen = "Homing shots. It does its turning early and then flies straight, so it needs the least "
                    "turn rate at the end. A gain below 2 turns late, like line of sight.",
        .params = {{.key = "gain",
                    .label = "Gain",
                    .help = "How hard it answers a turning line of sight. 3 to 5 is usual.",
                    .range = {0, 100},
                    .usual = {1, 8},
                    .fallback = 3.0},
                   {.key = "augmented",
                    .label = "Allow for swerves",
                    .help = "Also turns with the target's sideways acceleration, by half the gain.",
                    .kind = ParamKind::Flag,
                    .fallback = false}},
        .makeSteerer = steererFor<ProNavRule>,
    };
}

} // namespace chaselab::internal
