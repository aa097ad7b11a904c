// Aims ahead of the target by a rough travel time. It assumes that the target keeps its velocity; the
// cap on the lead limits the harm when it does not.
#include "behaviours/rule.h"

namespace chaselab::internal {
namespace {

struct PursueRule : Rule {
    explicit PursueRule(const RuleParams& params) : maxLead(params.number("max_lead") * params.tickRate()) {}

    Steering steer(Chaser& self, const Situation& now) const {
        return moveTo(self, pointAhead(self, now.target.position, now.target.velocity, now.speed, maxLead),
                      now.speed);
    }

    void mark(const Chaser& self, const Situation& now, Overlay& overlay) const {
        const Vec2 aim = pointAhead(self, now.target.position, now.target.velocity, now.speed, maxLead);
        overlay.push_back({Mark::Shape::Arrows, Mark::Role::Working, {now.target.position, aim}});
    }

    float maxLead; ///< Ticks.
};

} // namespace

Behaviour pursueBehaviour() {
    return {
        .id = "pursue",
        .label = "Pursue",
        .summary = "Estimates how long it needs to reach the target, and aims where the target will be then.",
        .pickWhen = "Enemies that should look clever yet stay beatable. A short lead copes with a target "
                    "that zigzags; a long one cuts off a steady runner.",
        .params = {{.key = "max_lead",
                    .label = "Max lead",
                    .unit = "s",
                    .help = "The furthest that it looks ahead. 0 is line of sight.",
                    .range = {0, 600},
                    .usual = {0, 5},
                    .fallback = 1.5}},
        .makeSteerer = steererFor<PursueRule>,
    };
}

} // namespace chaselab::internal
