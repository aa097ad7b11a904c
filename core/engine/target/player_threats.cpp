#include "target/player_threats.h"

#include "math/angles.h"

#include <algorithm>

namespace chaselab::internal {

double Sector::gapTo(Point place) const {
    const Point offset = place - centre;
    const Point local{dot(facing, offset), std::abs(cross(facing, offset))};
    const double pastRim = length(offset) - radius;
    if (halfAngle.x <= -1 + 1e-9) {
        return pastRim;
    }
    const double toEdge = length(local - halfAngle * clamped(dot(local, halfAngle), 0, radius));
    return cross(halfAngle, local) > 0 ? toEdge : greater(pastRim, -toEdge);
}

ImaginedThreat::ImaginedThreat(const SeenThreat& threat, Tactic tactic, double stepSeconds)
    : tactic_(tactic), seconds_(stepSeconds), speed_(threat.speed),
      turn_(unitVector(lesser(threat.turnRate * stepSeconds, 180))),
      speedChange_(threat.acceleration * stepSeconds) {}

MovingPoint ImaginedThreat::stepped(MovingPoint body, const MovingPoint& player) const {
    if (tactic_ == Tactic::FliesStraight) {
        return {body.position + body.velocity * seconds_, body.velocity};
    }
    const Point sight = player.position - body.position;
    Point wanted = directionOr(sight, {1, 0});
    const Point heading = directionOr(body.velocity, wanted);
    if (tactic_ == Tactic::Leads) {
        // It matches the player's speed across the line of sight, and closes with the rest.
        const double across =
            clamped(cross(wanted, player.velocity) / greater(speed_, tinyLength), -0.9, 0.9);
        wanted = rotated(wanted, {std::sqrt(1 - across * across), across});
    } else if (tactic_ == Tactic::Navigates && dot(heading, wanted) > 0) {
        // Proportional navigation: it turns a few times as fast as the line of sight does.
        constexpr double gain = 3;
        const double sightRate =
            cross(sight, player.velocity - body.velocity) / greater(lengthSquared(sight), tinyLength);
        wanted = directionOr(heading + perpendicular(heading) * (gain * sightRate * seconds_), heading);
    }
    if (dot(heading, wanted) < turn_.x) {
        wanted = rotated(heading, {turn_.x, cross(heading, wanted) < 0 ? -turn_.y : turn_.y});
    }
    const Point velocity = body.velocity + capped(wanted * speed_ - body.velocity, speedChange_);
    return {body.position + (body.velocity + velocity) * (seconds_ / 2), velocity};
}

MovingPoint imagineAfter(const SeenThreat& threat, Tactic tactic, double seconds, Point startVelocity,
                         const MovingPoint& end) {
    constexpr int steps = 4;
    const ImaginedThreat imagined(threat, tactic, seconds / steps);
    MovingPoint body = threat.body;
    for (int step = 0; step < steps; ++step) {
        const double share = (step + 0.5) / steps;
        body = imagined.stepped(
            body, {end.position * share, startVelocity + (end.velocity - startVelocity) * share});
    }
    return body;
}

std::array<double, allTactics.size()> beliefsIn(const SeenThreat& threat) {
    // Misfits below this, about two degrees of heading, tell the tactics apart no better than chance.
    constexpr double blur = 1e-3;
    std::array<double, allTactics.size()> beliefs{};
    double total = 0;
    for (std::size_t i = 0; i < beliefs.size(); ++i) {
        beliefs[i] = 1 / (blur + threat.misfit[i]);
        total += beliefs[i];
    }
    // Whatever it has done so far, it may yet turn on the player.
    constexpr double wariness = 0.1;
    for (double& belief : beliefs) {
        belief *= (1 - wariness) / total;
    }
    beliefs[static_cast<std::size_t>(Tactic::Homes)] += wariness;
    return beliefs;
}

void learnTactics(Glance& now, const Glance& before, double seconds) {
    constexpr double memorySeconds = 0.5;
    const MovingPoint player{(before.player.velocity + now.player.velocity) * (seconds / 2),
                             now.player.velocity};
    for (SeenThreat& threat : now.threats) {
        const auto same = std::ranges::find_if(before.threats, [&](const SeenThreat& old) {
            return old.group == threat.group && old.id == threat.id;
        });
        if (same == before.threats.end()) {
            // A newcomer is taken to be like the rest of its group.
            const auto mate = std::ranges::find(before.threats, threat.group, &SeenThreat::group);
            threat.misfit = mate != before.threats.end() ? mate->misfit : threat.misfit;
            continue;
        }
        for (std::size_t i = 0; i < allTactics.size(); ++i) {
            const Point foretold =
                imagineAfter(*same, allTactics[i], seconds, before.player.velocity, player).velocity;
            threat.misfit[i] = same->misfit[i] * memorySeconds / (memorySeconds + seconds) +
                               lengthSquared((foretold - threat.body.velocity) / greater(threat.speed, 1));
        }
    }
}

} // namespace chaselab::internal
