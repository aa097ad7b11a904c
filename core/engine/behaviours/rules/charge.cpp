// Walks up, winds up, dashes in a straight line and recovers. It assumes that the target stays put
// during the dash, and that is the point: a player who steps aside is rewarded.
#include "behaviours/rule.h"

namespace chaselab::internal {
namespace {

struct ChargeRule : Rule {
    static constexpr std::size_t memoryUsed = 3; ///< Ticks into the attack (0: none), and its direction.

    explicit ChargeRule(const RuleParams& params)
        : range(params.number("range")), dashLength(params.number("dash")), walkShare(params.number("walk")),
          windUpTicks(params.ticks("wind_up")), recoverTicks(params.ticks("recover")) {}

    Steering steer(Chaser& self, const Situation& now) const {
        const Steering walk = moveTo(self, now.target.position, now.speed * walkShare);
        const bool inRange = lengthSquared(now.target.position - self.position) <= range * range;
        const bool attacking = (self.memory[0] > 0) | inRange;
        const float clock = attacking ? self.memory[0] + 1 : 0;

        const float dashTicks = dashLength / greater(now.speed, tinyLength);
        const float ticksDashed = clock - 1 - windUpTicks;
        const Vec2 direction = choose(ticksDashed <= 0, walk.facing, Vec2{self.memory[1], self.memory[2]});
        const float speed = ticksDashed >= 0 ? now.speed * clamped(dashTicks - ticksDashed, 0, 1) : 0;

        // A dash of a whole number of ticks can come out a hair longer.
        const bool isOver = ticksDashed + 1 >= dashTicks + recoverTicks - 1e-4F;
        self.memory = {isOver ? 0 : clock, direction.x, direction.y};
        const float left = greater(dashLength - greater(ticksDashed, 0) * now.speed, 0);
        return {direction, choose(attacking, direction * speed, walk.step), attacking ? speed : walk.cruise,
                choose(attacking, self.position + direction * left, walk.aim)};
    }

    void mark(const Chaser& self, const Situation& /*now*/, Overlay& overlay) const {
        overlay.push_back({Mark::Shape::Circle, Mark::Role::Working, {self.position}, range});
    }

    float range;
    float dashLength;
    float walkShare;
    float windUpTicks;
    float recoverTicks;
};

} // namespace

Behaviour chargeBehaviour() {
    return {
        .id = "charge",
        .label = "Charge",
        .summary = "Walks into range, stops to wind up, dashes in a straight line at full speed, then stands "
                   "to recover.",
        .pickWhen = "Bulls, boars and bosses with an attack that the player can read and side-step. Make "
                    "the dash longer than the range, or it falls short.",
        .params = {{.key = "range",
                    .label = "Range",
                    .unit = "px",
                    .help = "It starts to wind up when the target is this near.",
                    .range = {0, 100'000},
                    .usual = {20, 400},
                    .fallback = 100.0},
                   {.key = "wind_up",
                    .label = "Wind-up",
                    .unit = "s",
                    .help = "How long it stands and aims: the player's warning.",
                    .range = {0, 100},
                    .usual = {0, 2},
                    .fallback = 0.5},
                   {.key = "dash",
                    .label = "Dash length",
                    .unit = "px",
                    .help = "How far it dashes.",
                    .range = {0, 100'000},
                    .usual = {20, 600},
                    .fallback = 150.0},
                   {.key = "recover",
                    .label = "Recovery",
                    .unit = "s",
                    .help = "How long it stands after the dash: the player's opening.",
                    .range = {0, 100},
                    .usual = {0, 3},
                    .fallback = 0.7},
                   {.key = "walk",
                    .label = "Walk speed",
                    .help = "Its speed while out of range, as a share of the dash's.",
                    .range = {0, 1},
                    .usual = {0, 1},
                    .fallback = 0.5}},
        .dashesPast = true,
        .makeSteerer = steererFor<ChargeRule>,
    };
}

} // namespace chaselab::internal
