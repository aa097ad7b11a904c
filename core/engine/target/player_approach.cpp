#include "target/player_approach.h"

#include "target/player_way.h"

namespace chaselab::internal {
namespace {

/// What is wrong with a jump, in px: how far below its start it lands, and how much nearer than it must it
/// comes to a foe. Infinite if it never has the objective in reach, or lands on ground that hurts.
double flawOfJump(SideBody body, double run, const Objective& objective, bool isFoe, const Walker& walker,
                  const TargetSetting& setting) {
    const double start = body.position.y;
    const double seconds = 1.0 / lesser(setting.scenario.tickRate, 60);
    constexpr int mostSteps = 240;
    double nearest = unbounded;
    for (int step = 0; step < mostSteps; ++step) {
        walker.step(body, {.run = run, .jump = step == 0}, nullptr, seconds);
        if (isInPosition(objective, body.position, setting)) {
            nearest = lesser(nearest, length(objective.place - body.position));
        }
        if (walker.isGrounded(body)) {
            const bool hurts = body.footing.stance == Stance::Standing &&
                               walker.space->surfaces()[body.footing.surface].hurts;
            return nearest == unbounded || hurts
                       ? unbounded
                       : greater(body.position.y - start, 0) + (isFoe ? objective.range - nearest : 0);
        }
    }
    return unbounded;
}

} // namespace

FootApproach approachTo(const Objective& objective, const SideBody& body, const Walker& walker,
                        const TargetSetting& setting) {
    const Gait& gait = walker.gait;
    const Point place = objective.place;
    const Objective wanted{place, objective.range > 0 ? objective.range : setting.radius()};
    const Spot own = spotFor(*walker.space, gait.gravity, body.position, body.velocity(), setting.radius());
    const std::span<const Surface> surfaces = walker.space->surfaces();
    FootApproach best{place, place};
    double least = unbounded; // px of running.
    const auto consider = [&](std::uint32_t surface, double x, double run) {
        const Point from{surfaces[surface].inset(setting.radius() / 4).nearest(x), surfaces[surface].y};
        const bool jumps = !isInPosition(wanted, from, setting);
        // It likes to stand near its objective, and a jump is worth a second's run.
        double cost = length(from - place) + (jumps ? gait.speed + std::abs(run) / 2 : 0);
        if (jumps && cost < least) {
            cost += gait.jump > 0
                        ? 4 * flawOfJump({from, {}}, run, wanted, objective.range > 0, walker, setting)
                        : unbounded;
        }
        if (cost < least && walker.graph->legFrom(own, {{surface, from.x}}).arrives) {
            least = cost;
            best = {place, from, run, jumps};
        }
    };
    for (std::uint32_t surface = 0; surface < surfaces.size() && walker.graph && own.surface != noIndex;
         ++surface) {
        const double rise = surfaces[surface].y - place.y;
        const double falling = gait.jumpTime(rise);
        if (surfaces[surface].hurts || rise > gait.jumpHeight() + wanted.range ||
            surfaces[surface].stretch.distanceTo(place.x) > gait.speed * falling + wanted.range) {
            continue;
        }
        consider(surface, place.x, 0);
        for (const double share : {-0.9, -0.5, 0.5, 0.9}) {
            consider(surface, place.x + share * wanted.range, 0);
            // A running jump that passes through the place on its way up, and one that does on its way down.
            const double run = (std::abs(share) < 0.7 ? share : directionOf(share)) * gait.speed;
            consider(surface, place.x - run * (gait.jumpTime() - falling), run);
            consider(surface, place.x - run * falling, run);
        }
    }
    return best;
}

} // namespace chaselab::internal
