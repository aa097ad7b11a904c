// Keeps its distance and strafes. It assumes room to back away and the speed to do so: a faster
// target, or a corner, runs it down.
#include "behaviours/rule.h"

namespace chaselab::internal {
namespace {

struct StandoffRule : Rule {
    explicit StandoffRule(const RuleParams& params)
        : distance(params.number("distance")), strafe(params.number("strafe")),
          switchTicks(params.ticks("switch_every")), stiffness(lesser(4 / params.tickRate(), 1)) {}

    Steering steer(Chaser& self, const Situation& now) const {
        const Vec2 offset = now.target.atTickStart() - self.position;
        const Vec2 inward = directionOr(offset, self.heading);
        // Keeping the distance comes first. Strafing gets the speed that is left.
        const float wanted = dot(now.target.velocity, inward) + (length(offset) - distance) * stiffness;
        const float approach = clamped(wanted, -now.speed, now.speed);
        const float spare = std::sqrt(now.speed * now.speed - approach * approach);
        const float sideways =
            clamped(strafe * now.speed, -spare, spare) * (now.squad.phase == 0 ? -1.0F : 1.0F);
        return moveBy(self, inward * approach + perpendicular(inward) * sideways,
                      now.target.position - inward * distance);
    }

    Squad coordinate(const Situation& now, float /*shareInPlace*/) const {
        if (switchTicks == 0) {
            return {};
        }
        const std::int32_t ticks = now.squad.phaseTicks + 1;
        return static_cast<float>(ticks) < switchTicks ? Squad{now.squad.phase, ticks}
                                                       : Squad{1 - now.squad.phase};
    }

    void markGroup(const Situation& now, Overlay& overlay) const {
        overlay.push_back({Mark::Shape::Circle, Mark::Role::Working, {now.target.position}, distance});
    }

    float distance;
    float strafe;
    float switchTicks;
    float stiffness; ///< The share of the error that one tick removes: it fades in a quarter second.
};

} // namespace

Behaviour standoffBehaviour() {
    return {
        .id = "standoff",
        .label = "Standoff",
        .summary = "Keeps a set distance from the target and circles it, like a ranged enemy.",
        .pickWhen = "Archers, drones and bosses that shoot. It is not meant to catch; a faster target can "
                    "run it down.",
        .params = {{.key = "distance",
                    .label = "Distance",
                    .unit = "px",
                    .help = "The distance to keep, between centres.",
                    .range = {0, 100'000},
                    .usual = {20, 400},
                    .fallback = 120.0},
                   {.key = "strafe",
                    .label = "Strafe",
                    .help = "Sideways speed, as a share of its speed. Positive is clockwise on screen.",
                    .range = {-1, 1},
                    .usual = {-1, 1},
                    .fallback = 0.7},
                   {.key = "switch_every",
                    .label = "Switch every",
                    .unit = "s",
                    .help = "How often it changes sides. 0 keeps circling one way.",
                    .range = {0, 1000},
                    .usual = {0, 10},
                    .fallback = 0.0}},
        .seeksContact = false,
        .makeSteerer = steererFor<StandoffRule>,
    };
}

} // namespace chaselab::internal
