// Brakes evenly so as to stop on the target. It assumes a target that is still or slow: behind a
// runner it settles at the distance where its braked speed equals the runner's.
#include "behaviours/rule.h"

namespace chaselab::internal {
namespace {

struct ArriveRule : Rule {
    explicit ArriveRule(const RuleParams& params)
        : slowRadius(greater(params.number("slow_radius"), 1e-6F)) {}

    Steering steer(Chaser& self, const Situation& now) const {
        const float distance = length(now.target.position - self.position);
        // The square root is constant deceleration. A straight ramp would never quite get there.
        const float share = std::sqrt(lesser(distance / slowRadius, 1));
        return moveTo(self, now.target.position, now.speed * share);
    }

    void mark(const Chaser& /*self*/, const Situation& now, Overlay& overlay) const {
        overlay.push_back({Mark::Shape::Circle, Mark::Role::Working, {now.target.position}, slowRadius});
    }

    float slowRadius;
};

} // namespace

Behaviour arriveBehaviour() {
    return {
        .id = "arrive",
        .label = "Arrive",
        .summary = "Heads for the target, brakes evenly inside a radius, and stops on it.",
        .pickWhen = "Pets, pick-ups and anything with inertia that should stop. With an acceleration limit, "
                    "make the radius at least speed² / (2 · acceleration). It lags behind a runner.",
        .params = {{.key = "slow_radius",
                    .label = "Slow radius",
                    .unit = "px",
                    .help = "It starts to brake at this distance from the target.",
                    .range = {0, 100'000},
                    .usual = {0, 400},
                    .fallback = 80.0}},
        .makeSteerer = steererFor<ArriveRule>,
    };
}

} // namespace chaselab::internal
