#include "target/player_plan.h"

#include "math/angles.h"
#include "target/player_way.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

constexpr double planStepSeconds = 0.06;
constexpr int planDirections = 16;

/// One thing that may happen: a threat, following one tactic.
struct Prospect {
    ImaginedThreat threat;
    MovingPoint body;
    double reach = 0;
    double belief = 0;
    std::size_t steps = 0; ///< Of the path, before it expires.
};

class PlayerPlanner {
public:
    PlayerPlanner(const TargetState& target, const Glance& glance, const TargetSetting& setting)
        : target_(target), glance_(glance),
          setting_(setting), start_{target.position, target.step * setting.scenario.tickRate},
          path_(1 + static_cast<std::size_t>(traitsOf(setting.motion().skill).foresight / planStepSeconds)) {
        const double age = static_cast<double>(setting.tick - 1 - glance.tick) / setting.scenario.tickRate;
        const MovingPoint moved{setting.terrain.nearestCopy(target.position - glance.player.position, {}),
                                start_.velocity};
        for (const SeenThreat& threat : glance.threats) {
            const std::array beliefs = beliefsIn(threat);
            const auto steps = static_cast<std::size_t>(
                clamped((threat.lifeLeft - age) / planStepSeconds + 2, 0, static_cast<double>(path_.size())));
            for (std::size_t i = 0; i < allTactics.size(); ++i) {
                constexpr double leastBelief = 0.05;
                if (beliefs[i] >= leastBelief) {
                    MovingPoint body =
                        imagineAfter(threat, allTactics[i], age, glance.player.velocity, moved);
                    body.position = body.position - moved.position + target.position;
                    prospects_.push_back(
                        {ImaginedThreat(threat, allTactics[i], planStepSeconds), body, threat.reach,
                         threat.harm * beliefs[i],
                         allTactics[i] == Tactic::FliesStraight ? stepsToWall(body, steps) : steps});
                }
            }
        }
    }

    /// A sure hit costs about 1. It stops adding up at `enough`. With no plan, it follows its way.
    double costOf(const std::optional<PlayerPlan>& plan, double enough) {
        plan ? imaginePath(*plan) : imagineWay();
        double cost = delayCost();
        for (const SeenBlow& blow : glance_.blows) {
            cost += dangerFrom(blow);
        }
        for (std::size_t i = 0; i < glance_.guards.size() && cost < enough; ++i) {
            cost += dangerFrom(glance_.guards[i]);
        }
        for (std::size_t i = 1; i < path_.size() && setting_.terrain.profile().hurts; ++i) {
            constexpr double burnCost = 0.25; // For each step on ground that hurts.
            cost += setting_.terrain.damageAt(path_[i].position) > 0 ? burnCost : 0;
        }
        for (std::size_t i = 0; i < prospects_.size() && cost < enough; ++i) {
            cost += prospects_[i].belief * dangerFrom(prospects_[i]);
        }
        // It does not shun a corridor that it has to pass, or the wall that it hides behind.
        const std::optional<Objective>& objective = target_.player.objective;
        const double crampCost =
            !objective || (objective->range > 0 && isInPosition(*objective, start_.position, setting_))
                ? 0.1
                : 0.01;
        for (const std::size_t step : {path_.size() / 3, path_.size() - 1}) {
            cost += cost < enough ? crampCost * crampAt(path_[step].position) : 0;
        }
        return cost;
    }

private:
    std::size_t stepsToWall(const MovingPoint& body, std::size_t steps) const {
        const WallMap* walls = setting_.terrain.sightWalls().get();
        const std::optional<WallHit> hit =
            walls != nullptr
                ? walls->firstHit(body.position,
                                  body.velocity * (static_cast<double>(steps) * planStepSeconds), 0)
                : std::nullopt;
        return hit ? std::min(steps, 2 + static_cast<std::size_t>(hit->share * static_cast<double>(steps)))
                   : steps;
    }

    /// For how far the path leaves it from its objective, at a moment that every skill thinks ahead to.
    double delayCost() const {
        constexpr double costOfASecond = 0.25;
        constexpr std::size_t moment = 9;
        if (!target_.player.objective) {
            return 0;
        }
        const double patience =
            setting_.motion().sneak ? 30 : 4; // Seconds of waiting that double its boldness.
        const double boldness = 1 + (setting_.time() - target_.player.advancedAt) / patience;
        return boldness * costOfASecond * wayLeftFrom(target_, path_[moment].position, setting_) /
               greater(setting_.motion().speed, tinyLength);
    }

    void imagineWay() {
        path_[0] = start_;
        std::size_t leg = target_.detour.leg;
        for (std::size_t i = 1; i < path_.size(); ++i) {
            const auto [from, was] = path_[i - 1];
            const double top = setting_.motion().speed * setting_.terrain.speedAt(from);
            const double speed = lesser(top, length(was) + top * planStepSeconds / playerRunUp);
            const Point place = furtherOnWay(target_, from, leg, speed * planStepSeconds, setting_);
            path_[i] = {place, (place - from) / planStepSeconds};
        }
    }

    void imaginePath(const PlayerPlan& plan) {
        path_[0] = start_;
        for (std::size_t i = 1; i < path_.size(); ++i) {
            const auto [from, was] = path_[i - 1];
            const double speed = setting_.motion().speed * setting_.terrain.speedAt(from);
            const Point direction =
                plan.directionAt(setting_.time() + (static_cast<double>(i) - 0.5) * planStepSeconds);
            const Point velocity =
                was + capped(direction * speed - was, speed * planStepSeconds / playerRunUp);
            const Point wanted = (was + velocity) * (planStepSeconds / 2);
            Point step = keptInWorld(from, wanted, setting_);
            if (setting_.terrain.walls()) {
                step = setting_.terrain.slide(from, step, setting_.radius()) - from;
            }
            const bool isHindered = lengthSquared(step - wanted) > 1e-9;
            path_[i] = {from + step, isHindered ? step / planStepSeconds : velocity};
        }
    }

    /// About 1 at a touch, and more the deeper it is, so that of two hits it takes the one that may yet miss.
    double alarmAt(double gap, double reach, double depthCost) const {
        constexpr double comfortSeconds = 0.1; // A gap that takes this long to run is a quarter of a hit.
        const double comfort = greater(comfortSeconds * setting_.motion().speed, tinyLength);
        const double nearness =
            gap > 0 ? comfort / (comfort + gap) : 1 - depthCost * gap / greater(reach, tinyLength);
        return nearness * nearness;
    }

    /// A blow that falls later than it thinks ahead is judged by where the path ends.
    double dangerFrom(const SeenBlow& blow) const {
        double danger = 0;
        for (std::size_t i = 1; i < path_.size(); ++i) {
            const double time = setting_.time() + static_cast<double>(i) * planStepSeconds;
            if ((time >= blow.from - planStepSeconds || i + 1 == path_.size()) &&
                time <= blow.until + planStepSeconds) {
                const Point place = setting_.terrain.nearestCopy(path_[i].position, blow.area.centre);
                danger = greater(danger, alarmAt(blow.area.gapTo(place), blow.area.radius, 1));
            }
        }
        return danger;
    }

    /// It expects a guard to walk on, and to look the same way.
    double dangerFrom(const SeenGuard& guard) const {
        const WallMap* walls = setting_.terrain.sightWalls().get();
        const double age = static_cast<double>(setting_.tick - glance_.tick) / setting_.scenario.tickRate;
        double danger = 0;
        Sector view = guard.view;
        for (std::size_t i = 1; i < path_.size(); ++i) {
            view.centre =
                guard.view.centre + guard.velocity * (age + static_cast<double>(i) * planStepSeconds);
            const Point place = setting_.terrain.nearestCopy(path_[i].position, view.centre);
            const double alarm = alarmAt(view.gapTo(place), view.radius, 1);
            danger = alarm > danger && (walls == nullptr || walls->hasClearWay(view.centre, place, 0))
                         ? alarm
                         : danger;
        }
        return danger;
    }

    /// The worst moment of the path: the nearer and the sooner, the worse.
    double dangerFrom(const Prospect& prospect) const {
        constexpr double depthCost = 0.05;
        constexpr double patience = 0.98;
        MovingPoint body = prospect.body;
        double danger = 0;
        double weight = 1;
        for (std::size_t i = 1; i < prospect.steps; ++i) {
            const Point before = body.position - path_[i - 1].position;
            body = prospect.threat.stepped(body, path_[i - 1]);
            const Point change = body.position - path_[i].position - before;
            const double share =
                clamped(-dot(before, change) / greater(lengthSquared(change), tinyLength), 0, 1);
            const double gap = length(before + change * share) - prospect.reach;
            danger = greater(danger, weight * alarmAt(gap, prospect.reach, depthCost));
            weight *= patience;
        }
        return danger;
    }

    /// 0 in the open, 1 against a wall, 2 in a corner.
    double crampAt(Point place) const {
        const Point size = setting_.terrain.size();
        const double room =
            clamped(setting_.motion().speed, tinyLength, 0.4 * lesser(size.x, size.y)); // A second's run.
        double cramp = 0;
        for (const Point way : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
            double open = dot(keptInWorld(place, way * room, setting_), way) / room;
            if (const WallMap* walls = setting_.terrain.walls().get()) {
                open = lesser(
                    open, walls->firstHit(place, way * room, setting_.radius()).value_or(WallHit{1}).share);
            }
            cramp += (1 - open) * (1 - open);
        }
        // Dragged out of an open world, it walks back.
        return cramp +
               length(insideBorder(place, 0.0, size) - place) * (setting_.terrain.wraps() ? 0 : 4 / room);
    }

    const TargetState& target_;
    const Glance& glance_;
    const TargetSetting& setting_;
    MovingPoint start_;
    Recycled<MovingPoint> path_;
    Recycled<Prospect> prospects_;
};

} // namespace

Point keptInWorld(Point position, Point step, const TargetSetting& setting) {
    if (setting.terrain.wraps()) {
        return step;
    }
    const Point size = setting.terrain.size();
    const Point low = insideBorder({}, setting.radius(), size) - position;
    const Point high = insideBorder(size, setting.radius(), size) - position;
    return {clamped(step.x, lesser(low.x, 0), greater(high.x, 0)),
            clamped(step.y, lesser(low.y, 0), greater(high.y, 0))};
}

std::optional<PlayerPlan> bestPlan(const TargetState& target, const Glance& glance,
                                   const TargetSetting& setting) {
    const bool hasWay = target.player.objective.has_value();
    if (hasWay && glance.isCalm()) {
        return std::nullopt;
    }
    // Small costs, so that it rests when it can and does not dither between equal ways.
    constexpr double runningCost = 0.004;
    constexpr double swervingCost = 0.003;
    constexpr double safeEnough = 0.05;
    const PlayerTraits& traits = traitsOf(setting.motion().skill);
    const double now = setting.time();
    const Point present = target.player.plan.directionAt(now);
    PlayerPlanner planner(target, glance, setting);
    PlayerPlan best;
    // It leaves its way only for a clear gain.
    constexpr double strayingCost = 0.02;
    const double costOfWay =
        hasWay ? planner.costOf(std::nullopt, std::numeric_limits<double>::infinity()) - strayingCost
               : std::numeric_limits<double>::infinity();
    double least = costOfWay;
    const auto consider = [&](const PlayerPlan& plan) {
        const Point direction = plan.directionAt(now);
        const double effort = runningCost * (length(direction) + length(plan.then)) / 2 +
                              swervingCost * length(direction - present);
        if (const double cost = effort < least ? effort + planner.costOf(plan, least - effort) : effort;
            cost < least) {
            least = cost;
            best = plan;
        }
    };
    consider(target.player.plan);
    consider({});
    for (int i = 0; i < planDirections; ++i) {
        consider({.then = rotated(target.progress.course, unitVector(360.0 * i / planDirections))});
    }
    Random random = playerRandom(PlayerChance::Feint, setting, setting.tick);
    for (int i = 0; i < traits.feints && least > safeEnough; ++i) {
        // Every other idea keeps to the best start so far.
        const Point first = i % 2 == 0 ? unitVector(random.between(0, 360)) : best.directionAt(now);
        consider(
            {first, unitVector(random.between(0, 360)), now + random.between(0.1, 0.8) * traits.foresight});
    }
    return hasWay && least == costOfWay ? std::nullopt : std::optional(best);
}

} // namespace chaselab::internal
