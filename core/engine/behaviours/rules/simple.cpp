// Steps toward the target on each axis separately. It assumes nothing, and it shows: the path is a
// diagonal and then a straight line, diagonals are 41% too fast, and a tie on an axis makes it jitter.
#include "behaviours/rule.h"

#include <numbers>

namespace chaselab::internal {
namespace {

struct SimpleRule : Rule {
    explicit SimpleRule(const RuleParams& params)
        : stopWithin(params.flag("settle") ? 1 : 0),
          diagonalShare(params.flag("normalize") ? std::numbers::sqrt2_v<float> / 2 : 1),
          linedUpShare(stopWithin > 0 ? 1 : diagonalShare) {}

    Steering steer(Chaser& self, const Situation& now) const {
        const Vec2 offset = now.target.position - self.position;
        const bool isLinedUp = lesser(std::abs(offset.x), std::abs(offset.y)) == 0;
        const float stride = now.speed * (isLinedUp ? linedUpShare : diagonalShare);
        const Vec2 byAxes{along(offset.x, stride), along(offset.y, stride)};
        // Facing away along an axis, the two diagonals would pull a slow turner left and right in turn,
        // and it would weave off for ever. So it first turns straight toward the target.
        const bool turnsRound = dot(self.heading, offset) * now.limitsTurn < 0;
        Steering steering =
            moveBy(self, choose(turnsRound, capped(offset, now.speed), byAxes), now.target.position);
        steering.cruise = steering.cruise > 0 ? greater(steering.cruise, now.speed) : 0;
        return steering;
    }

    float along(float gap, float stride) const {
        const float fullStride = gap > 0 ? stride : -stride;
        return std::abs(gap) < stride * stopWithin ? gap : fullStride;
    }

    void mark(const Chaser& self, const Situation& now, Overlay& overlay) const {
        const Vec2 offset = now.target.position - self.position;
        const float diagonal = lesser(std::abs(offset.x), std::abs(offset.y));
        const Vec2 corner =
            self.position + Vec2{std::copysign(diagonal, offset.x), std::copysign(diagonal, offset.y)};
        overlay.push_back({Mark::Shape::Path, Mark::Role::Aim, {self.position, corner, now.target.position}});
    }

    float stopWithin; ///< In strides: a smaller gap on an axis is closed exactly.
    float diagonalShare;
    float linedUpShare; ///< Only a chaser that settles can go straight along an axis.
};

} // namespace

Behaviour simpleBehaviour() {
    return {
        .id = "simple",
        .label = "Simple (axis by axis)",
        .summary = "Takes one step toward the target on each axis. It runs diagonally until it lines up, "
                   "then jitters along the line.",
        .pickWhen = "Grid games and a retro feel. It is 41% faster on diagonals and never stands still, "
                    "unless you turn on `normalize` and `settle`.",
        .params = {{.key = "settle",
                    .label = "Settle",
                    .help = "Never steps past the target on an axis, which cures the jitter.",
                    .kind = ParamKind::Flag,
                    .fallback = false},
                   {.key = "normalize",
                    .label = "Normalize",
                    .help = "Shortens diagonal steps, so that the speed is the same in every direction.",
                    .kind = ParamKind::Flag,
                    .fallback = false}},
        .makeSteerer = steererFor<SimpleRule>,
    };
}

} // namespace chaselab::internal
