// Spreads out on a ring round the target, then closes in together. It assumes that it can outrun the
// target; if the ring never forms, it attacks anyway when its patience runs out.
#include "behaviours/rule.h"
#include "math/angles.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

struct SurroundRule : Rule {
    static constexpr std::size_t memoryUsed = 2; ///< The direction of its place from the target.
    enum Phase { Forming, Closing, Closed };

    explicit SurroundRule(const RuleParams& params)
        : ringRadius(params.number("ring_radius")), closingShare(params.number("closing")),
          patience(params.ticks("patience")), maxLead(params.tickRate()) {}

    Steering steer(Chaser& self, const Situation& now) const {
        const Vec2 fromTarget = self.position - now.target.position;
        const Vec2 bearing = directionOr(fromTarget, self.heading);
        // A chaser that has respawned has no place yet, and takes the one that it is nearest to.
        const Vec2 remembered{self.memory[0], self.memory[1]};
        const Vec2 place = choose(lengthSquared(remembered) > 0, remembered, bearing);
        self.memory[0] = place.x;
        self.memory[1] = place.y;

        // Walks round the ring, 30 degrees at a time, rather than across it and into the target.
        constexpr float cos30 = 0.8660254F;
        const Vec2 onward = rotated(bearing, Vec2{cos30, cross(bearing, place) < 0 ? -0.5F : 0.5F});
        const Vec2 next = choose(dot(bearing, place) < cos30, onward, place);
        const Vec2 point = now.target.position + next * ring(now);
        Steering steering =
            moveTo(self, pointAhead(self, point, now.target.velocity, now.speed, maxLead), now.speed);
        const float slack = 0.15F * ringRadius + now.speed;
        steering.inPlace = lengthSquared(fromTarget - place * ring(now)) <= slack * slack;
        return steering;
    }

    float ring(const Situation& now) const { return greater(ringRadius - now.squad.progress, 0); }

    Squad coordinate(const Situation& now, float shareInPlace) const {
        const Squad& squad = now.squad;
        const bool impatient = static_cast<float>(squad.phaseTicks) >= patience;
        const Squad waiting{squad.phase, squad.phaseTicks + (impatient ? 0 : 1), squad.progress};
        if (now.target.jumped) {
            return {Forming};
        }
        if (squad.phase == Forming) {
            return shareInPlace >= 0.95F || impatient ? Squad{Closing} : waiting;
        }
        if (squad.phase == Closing) {
            return {ring(now) > 0 ? Closing : Closed, 0, squad.progress + now.speed * closingShare};
        }
        const bool escaped = impatient && shareInPlace < 0.5F;
        return escaped ? Squad{Forming} : waiting;
    }

    /// Even places, handed out in the order of the chasers' bearings so that their paths do not cross.
    void enlist(Chasers& chasers, Vec2 target) const {
        std::vector<std::pair<double, std::uint32_t>> order(chasers.size());
        for (std::uint32_t i = 0; i < order.size(); ++i) {
            order[i] = {headingOf(toPoint(chasers.position[i] - target)), i};
        }
        std::ranges::sort(order);
        const double spacing = 360 / static_cast<double>(std::max<std::size_t>(order.size(), 1));
        double first = 0; // The turn of the whole ring that leaves the least walking.
        for (std::size_t rank = 0; rank < order.size(); ++rank) {
            first += (order[rank].first - rank * spacing) / order.size();
        }
        const Point turn = unitVector(spacing);
        Point place = unitVector(first);
        for (const auto& [bearing, index] : order) {
            chasers.memory[0][index] = static_cast<float>(place.x);
            chasers.memory[1][index] = static_cast<float>(place.y);
            place = rotated(place, turn);
        }
    }

    void markGroup(const Situation& now, Overlay& overlay) const {
        overlay.push_back({Mark::Shape::Circle, Mark::Role::Working, {now.target.position}, ring(now)});
    }

    float ringRadius;
    float closingShare;
    float patience; ///< Ticks.
    float maxLead;  ///< Ticks.
};

} // namespace

Behaviour surroundBehaviour() {
    return {
        .id = "surround",
        .label = "Surround",
        .summary = "The chasers take even places on a ring round the target, then close in together.",
        .pickWhen = "Packs that should leave no way out. It is slower to strike than a direct chase, and "
                    "needs to be faster than the target to form the ring.",
        .params = {{.key = "ring_radius",
                    .label = "Ring radius",
                    .unit = "px",
                    .help = "How far from the target the chasers gather.",
                    .range = {0, 100'000},
                    .usual = {20, 400},
                    .fallback = 100.0},
                   {.key = "closing",
                    .label = "Closing speed",
                    .help = "How fast the ring shrinks, as a share of the chasers' speed.",
                    .range = {0.01, 1},
                    .usual = {0.1, 1},
                    .fallback = 0.8},
                   {.key = "patience",
                    .label = "Patience",
                    .unit = "s",
                    .help = "The longest that they wait for stragglers, and that they chase an escaped "
                            "target before forming again.",
                    .range = {0, 1000},
                    .usual = {0, 20},
                    .fallback = 8.0}},
        .actsAlone = false,
        .makeSteerer = steererFor<SurroundRule>,
    };
}

} // namespace chaselab::internal
