// Heads for where the target is now. It assumes that the target will stay there, so against a
// moving one it curves in behind, and it never catches one that is as fast as itself.
#include "behaviours/rule.h"

namespace chaselab::internal {
namespace {

struct LineOfSightRule : Rule {
    explicit LineOfSightRule(const RuleParams& /*params*/) {}

    Steering steer(Chaser& self, const Situation& now) const {
        return moveTo(self, now.target.position, now.speed);
    }
};

} // namespace

Behaviour lineOfSightBehaviour() {
    return {
        .id = "line-of-sight",
        .label = "Line of sight",
        .summary = "Moves at full speed straight toward the target, and lands on it rather than overshoot.",
        .pickWhen = "Most melee enemies: smooth, cheap and easy to read. It trails behind a moving target, "
                    "and must be faster to catch it.",
        .makeSteerer = steererFor<LineOfSightRule>,
    };
}

} // namespace chaselab::internal
