#include "analysis/leaps.h"

#include "analysis/symptoms.h"

namespace chaselab::internal {
namespace {

/// The gaits just under and just over the least value of one number that opens the way.
std::optional<std::pair<Gait, Gait>> leastThatReaches(const Walker& walker, double Gait::*number, double most,
                                                      Spot from, Spot to) {
    const auto reaches = [&](const Gait& gait) -> bool {
        return SurfaceGraph(walker.space, gait).reachedFrom({from.surface})[to.surface];
    };
    // Whole numbers, or three digits of a small one.
    const auto plain = [](double value) {
        return value >= 100 ? std::round(value) : roundToDigits(value, 3);
    };
    Gait low = walker.gait;
    Gait high = low;
    do {
        if (high.*number >= most) {
            return std::nullopt;
        }
        low = high;
        high.*number = plain(greater(1.5 * high.*number, most / 32));
    } while (!reaches(high));
    for (Gait middle = low;;) {
        middle.*number = plain((low.*number + high.*number) / 2);
        if (middle.*number <= low.*number || middle.*number >= high.*number || high.*number < 1e-3 * most) {
            return std::pair(low, high);
        }
        (reaches(middle) ? high : low) = middle;
    }
}

std::string nameObstacle(const Walker& walker, const Gait& tooWeak, const Gait& enough, Spot from, Spot to) {
    const SideSpace& space = *walker.space;
    const std::vector<bool> within = SurfaceGraph(walker.space, tooWeak).reachedFrom({from.surface});
    const SurfaceGraph graph(walker.space, enough);
    // The link by which the best way leaves all that the weaker body reaches.
    const Link* hardest = nullptr;
    for (SideLeg leg = graph.legFrom(from, {to}); leg.link != noIndex; leg = graph.legFrom(from, {to})) {
        const Link& link = graph.links().all[leg.link];
        hardest = within[link.from] && !within[link.to] ? &link : hardest;
        from = {link.to, leg.x + link.carry};
    }
    if (hardest == nullptr) {
        return "harmful ground";
    }
    const Surface& start = space.surfaces()[hardest->from];
    const Surface& end = space.surfaces()[hardest->to];
    const double radius = space.radius();
    const double edge = end.inset(radius).nearest(hardest->takeOff.middle());
    const double brink = start.inset(radius).nearest(edge);
    const double rise = start.y - end.y;
    if (start.stretch.distanceTo(end.stretch.nearest(brink)) <= space.slack() && rise > 0) {
        return "a ledge " + pixels(rise) + " high at " + coordinates({edge, end.y + radius});
    }
    return "a gap of " + pixels(std::abs(edge - brink)) + " at " + coordinates({brink, start.y + radius}) +
           (rise > 0 ? ", to a ledge " + pixels(rise) + " higher," : "");
}

Leap describeLeap(const Walker& walker, Spot from, Spot to) {
    const Gait& gait = walker.gait;
    const Point size = walker.space->ground().size;
    // A jump that hits the top of the world goes no further for being stronger.
    const auto byJump = leastThatReaches(walker, &Gait::jump, std::sqrt(2 * gait.gravity * size.y), from, to);
    const auto bySpeed = leastThatReaches(walker, &Gait::speed, 8 * gait.speed, from, to);
    const auto& cure = byJump ? byJump : bySpeed;
    if (!cure) {
        return {"no jump or speed alone gets it there from " +
                coordinates({from.x, walker.space->surfaces()[from.surface].y})};
    }
    Leap leap{nameObstacle(walker, cure->first, cure->second, from, to) + " stops it. It "};
    leap.cause += gait.jump > 0 ? "jumps " + pixels(gait.jumpHeight()) + " high and " +
                                      pixels(gait.jumpLength()) + " far"
                                : "cannot jump";
    leap.cause += ", and needs ";
    if (byJump) {
        leap.jump = byJump->second.jump;
        leap.cause += "a jump of " + formatNumber(*leap.jump) + " px/s" + (bySpeed ? " or " : "");
    }
    if (bySpeed) {
        leap.speed = bySpeed->second.speed;
        leap.cause += "a speed of " + formatNumber(*leap.speed) + " px/s";
    }
    return leap;
}

} // namespace

std::optional<Leap> LeapCheck::leapAt(const Walker* walker, Point place, const Quarry& quarry) {
    if (walker == nullptr || walker->gait.speed <= 0 || walker->onWall == OnWall::Expire) {
        return std::nullopt;
    }
    const SideSpace& space = *walker->space;
    const Spot from = spotFor(space, walker->gait.gravity, place, {}, space.radius());
    const Spot to = spotFor(space, walker->gait.gravity, quarry.position, {}, quarry.radius);
    if (from.surface == noIndex || to.surface == noIndex ||
        graphs_.graph(walker->space, walker->gait)->reachedFrom({from.surface})[to.surface]) {
        return std::nullopt;
    }
    // Each answer builds dozens of graphs. A finding quotes only the first, so the rest of a horde need none.
    constexpr std::size_t mostAnswers = 2;
    const std::tuple key{walker, from.surface, to.surface};
    if (!known_.contains(key)) {
        known_.emplace(key, known_.size() < mostAnswers ? describeLeap(*walker, from, to)
                                                        : Leap{"a gap or a ledge stops it"});
    }
    return known_[key];
}

} // namespace chaselab::internal
