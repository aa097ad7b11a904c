// Solves for the earliest place where it can meet the target. It assumes that the target keeps its
// velocity, so each turn of the target swings its aim. With no meeting place, it chases by sight.
#include "behaviours/rule.h"

namespace chaselab::internal {
namespace {

struct InterceptRule : Rule {
    explicit InterceptRule(const RuleParams& params)
        : lead(params.number("lead")), horizon(3600 * params.tickRate()) {}

    Steering steer(Chaser& self, const Situation& now) const {
        const Vec2 aim = aimPoint(self, now);
        return moveTo(self, aim, now.speed, withinOneStep(self, now));
    }

    Vec2 aimPoint(const Chaser& self, const Situation& now) const {
        // |offset + velocity t| = speed t, which is a t^2 + 2 b t + c = 0.
        const Vec2 offset = now.target.atTickStart() - self.position;
        const Vec2 velocity = now.target.velocity;
        const float a = lengthSquared(velocity) - now.speed * now.speed;
        const float b = dot(offset, velocity);
        const float c = lengthSquared(offset);
        const float discriminant = b * b - a * c;
        // This form gives the earlier positive root, and needs no special case for a = 0.
        const float divisor = std::sqrt(greater(discriminant, 0)) - b;
        const bool meets = (discriminant >= 0) & (c < divisor * horizon) & !withinOneStep(self, now);
        const float ticks = c / greater(divisor, tinyLength);
        return now.target.position + velocity * (meets ? (ticks - 1) * lead : 0);
    }

    static bool withinOneStep(const Chaser& self, const Situation& now) {
        return lengthSquared(now.target.position - self.position) <= now.speed * now.speed;
    }

    void mark(const Chaser& self, const Situation& now, Overlay& overlay) const {
        overlay.push_back(
            {Mark::Shape::Arrows, Mark::Role::Working, {now.target.position, aimPoint(self, now)}});
    }

    float lead;
    float horizon; ///< Ticks. At equal speeds, rounding alone can promise a meeting after hours.
};

} // namespace

Behaviour interceptBehaviour() {
    return {
        .id = "intercept",
        .label = "Intercept",
        .summary = "Solves exactly for the earliest meeting point and flies straight to it. Where there is "
                   "none, it chases by line of sight.",
        .pickWhen = "Aimed shots and ruthless hunters. Nothing is quicker against a steady runner, and it "
                    "can meet a faster one. A feint sends it far the wrong way.",
        .params = {{.key = "lead",
                    .label = "Lead",
                    .help = "The share of the exact lead that it takes. 1 is perfect; 0 is line of sight.",
                    .range = {0, 2},
                    .usual = {0, 1.5},
                    .fallback = 1.0}},
        .makeSteerer = steererFor<InterceptRule>,
    };
}

} // namespace chaselab::internal
