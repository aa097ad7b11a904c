#include "sim/player_watch.h"

#include "group/wind_ups.h"
#include "math/angles.h"
#include "sim/player_goals.h"

#include <algorithm>
#include <tuple>

namespace chaselab::internal {
namespace {

/// One body that looks out for its hunters.
struct Lookout {
    const TargetSetting& setting;
    const TargetState& own;
    std::size_t group = 0;
    std::optional<std::size_t> pane; ///< In a split race, the one group that it meets.
    std::span<const GroupState> groups;

    bool mayFear(std::size_t other) const {
        return pane.value_or(other) == other && other != group &&
               groups[other].modes->anyBuild([this](const Build& build) { return build.isAfter(group); });
    }
    bool fears(const GroupState& hunters, std::size_t i) const {
        return isActive(hunters.chasers.status[i]) && hunters.buildOf(i).isAfter(group);
    }
    /// Walls hide what it is not near enough to hear. A side view shows all.
    bool perceives(Point offset) const {
        constexpr double earshotSeconds = 0.4; // Of its own running.
        const WallMap* walls = setting.terrain.sightWalls().get();
        return walls == nullptr || setting.scenario.world.gravity > 0 ||
               length(offset) <= setting.radius() + earshotSeconds * setting.motion().speed ||
               walls->hasClearWay(own.position, own.position + offset, 0);
    }
    double reachOf(const Group& hunter) const {
        return hunter.radius + setting.radius() + hunter.body.reach.value_or(Reach{}).range;
    }
};

struct ThreatRank {
    double ticks = 0; ///< Until it could touch the player.
    std::size_t group = 0;
    std::size_t chaser = 0;

    bool operator<(const ThreatRank& other) const {
        return std::tie(ticks, group, chaser) < std::tie(other.ticks, other.group, other.chaser);
    }
};

/// Keeps `ranks` in order, and no longer than `most`.
void keepMostPressing(Recycled<ThreatRank>& ranks, const ThreatRank& rank, std::size_t most) {
    ranks.insert(std::upper_bound(ranks.begin(), ranks.end(), rank), rank);
    ranks.resize(std::min(ranks.size(), most));
}

Recycled<ThreatRank> rankThreats(const Lookout& lookout, std::size_t group, std::size_t begin,
                                 std::size_t end) {
    const Scenario& scenario = lookout.setting.scenario;
    const GroupState& state = lookout.groups[group];
    const Chasers& chasers = state.chasers;
    const Point player = lookout.own.position;
    const std::size_t most = traitsOf(lookout.setting.motion().skill).threats;
    double reach = 0;
    for (const Build& build : state.modes->builds) {
        reach = greater(reach, lookout.reachOf(build.settings));
    }
    const double stride = greater(lookout.setting.stride(), tinyLength);
    constexpr double furthestSeconds = 4;
    double worst = furthestSeconds * scenario.tickRate;
    Recycled<ThreatRank> ranks;
    for (std::size_t i = begin; i < end; ++i) {
        const Point offset = lookout.setting.terrain.nearestCopy(toPoint(chasers.position[i]) - player, {});
        const Point step = toPoint(chasers.velocity[i]);
        // Nearly all of a large crowd is ruled out here, with no square root.
        const double furthest = reach + greater(worst, 0) * (stride + std::abs(step.x) + std::abs(step.y));
        if (lengthSquared(offset) > furthest * furthest) {
            continue;
        }
        const double distance = greater(length(offset), tinyLength);
        // The player may run toward it, and one that is leaving may turn round.
        const double closing = greater(stride - dot(offset, step) / distance, stride / 2);
        if (distance - reach < worst * closing && lookout.fears(state, i) && lookout.perceives(offset)) {
            keepMostPressing(ranks, {(distance - reach) / closing, group, i}, most);
            worst = ranks.size() == most ? ranks.back().ticks : worst;
        }
    }
    return ranks;
}

/// A touch that neither hurts nor pushes matters little to a player with health.
double harmOf(const Build& hunter, const Lookout& lookout) {
    const bool hasHealth = std::isfinite(lookout.groups[lookout.group].modes->builds[0].healthAt(0));
    return hasHealth && !hunter.strikes ? 0.3 : 1;
}

SeenThreat seenThreat(const Lookout& lookout, const ThreatRank& rank) {
    constexpr double unlimited = 1e12;
    const Scenario& scenario = lookout.setting.scenario;
    const GroupState& state = lookout.groups[rank.group];
    const Group& group = state.settingsOf(rank.chaser);
    const Mode& mode = state.modeOf(rank.chaser);
    const Chasers& chasers = state.chasers;
    const Point player = lookout.own.position;
    const Point velocity = toPoint(chasers.velocity[rank.chaser]) * scenario.tickRate;
    const bool keepsCourse = scenario.world.gravity > 0 && !mode.behaviour->heedsTarget;
    return {.group = rank.group,
            .id = chasers.idOf(rank.chaser),
            .body = {lookout.setting.terrain.nearestCopy(toPoint(chasers.position[rank.chaser]) - player, {}),
                     velocity},
            .reach = lookout.reachOf(group),
            .speed = greater(length(velocity), mode.pixelsPerSecond),
            .turnRate = keepsCourse ? 0 : mode.turnRate.value_or(unlimited),
            .acceleration = mode.acceleration.value_or(unlimited),
            .lifeLeft = group.lifetime
                            ? *group.lifetime +
                                  static_cast<double>(chasers.bornTick[rank.chaser]) / scenario.tickRate -
                                  lookout.setting.time()
                            : unlimited,
            .harm = harmOf(state.buildOf(rank.chaser), lookout)};
}

/// Those that could reach the player soonest, as many as it keeps in mind, the soonest first.
Recycled<ThreatRank> pressingThreats(const Lookout& lookout, const Executor& executor) {
    constexpr std::size_t runSize = 16'384;
    Recycled<ThreatRank> ranks;
    for (std::size_t group = 0; group < lookout.groups.size(); ++group) {
        const bool isPrize =
            collects(lookout.setting, group) && !lookout.groups[group].modes->builds[0].strikes;
        const std::size_t count =
            lookout.mayFear(group) && !isPrize ? lookout.groups[group].chasers.size() : 0;
        Recycled<Recycled<ThreatRank>> runs((count + runSize - 1) / runSize);
        executor.forEachRun(count, runSize, [&](std::size_t begin, std::size_t end) {
            runs[begin / runSize] = rankThreats(lookout, group, begin, end);
        });
        for (const Recycled<ThreatRank>& run : runs) {
            for (const ThreatRank& rank : run) {
                keepMostPressing(ranks, rank, traitsOf(lookout.setting.motion().skill).threats);
            }
        }
    }
    return ranks;
}

/// The blow that this enemy is winding up, if any.
std::optional<SeenBlow> blowOf(const Lookout& lookout, const ThreatRank& rank) {
    const GroupState& state = lookout.groups[rank.group];
    const Chasers& chasers = state.chasers;
    const std::size_t i = rank.chaser;
    const Scenario& scenario = lookout.setting.scenario;
    const std::optional<WindUp> windUp =
        windUpOf(scenario.groups[rank.group], *state.modes, chasers.stateOf(i));
    if (!windUp) {
        return std::nullopt;
    }
    constexpr double blowSeconds = 0.25;
    const double now = lookout.setting.time();
    const double from = greater(
        static_cast<double>(chasers.enteredTick[i]) / scenario.tickRate + windUp->seconds.value_or(0), now);
    const Group& blow = state.modes->builds[state.modes->all[windUp->blow].build].settings;
    // It allows for an enemy that turns after it, and a timer that it cannot count.
    const Mode& mode = state.modeOf(i);
    const double turn = mode.pixelsPerSecond > 0 && mode.behaviour->heedsTarget
                            ? mode.turnRate.value_or(1e3) * (from - now)
                            : 0;
    const double halfArc = lesser(blow.body.reach.value_or(Reach{}).arc / 2 + turn, 180);
    return SeenBlow{
        {toPoint(chasers.position[i]) + toPoint(chasers.velocity[i]) * (scenario.tickRate * (from - now)),
         toPoint(chasers.gazeOf(i)), lookout.reachOf(blow), unitVector(halfArc)},
        from,
        from + (windUp->seconds ? blowSeconds : 1)};
}

/// The nearest views that it is outside. Stealth games draw them, so walls do not hide them.
Recycled<SeenGuard> guardsNear(const Lookout& lookout) {
    const TargetSetting& setting = lookout.setting;
    const PlayerTraits& traits = traitsOf(setting.motion().skill);
    Recycled<ThreatRank> ranks;
    for (std::size_t group = 0; group < lookout.groups.size(); ++group) {
        const GroupState& state = lookout.groups[group];
        for (std::size_t i = 0, count = lookout.mayFear(group) ? state.chasers.sight.size() : 0; i < count;
             ++i) {
            const std::optional<Sight>& sight = state.settingsOf(i).sight;
            if (sight && state.chasers.sight[i] != SightState::Sees && lookout.fears(state, i)) {
                const double gap = length(setting.terrain.nearestCopy(
                                       toPoint(state.chasers.position[i]) - lookout.own.position, {})) -
                                   sight->range;
                keepMostPressing(ranks, {gap, group, i}, traits.threats);
            }
        }
    }
    Recycled<SeenGuard> guards;
    for (const ThreatRank& rank : ranks) {
        const GroupState& state = lookout.groups[rank.group];
        const Sight sight = state.settingsOf(rank.chaser).sight.value_or(Sight{});
        guards.push_back(
            {{toPoint(state.chasers.position[rank.chaser]), toPoint(state.chasers.gazeOf(rank.chaser)),
              sight.range, unitVector(sight.cone / 2)},
             toPoint(state.chasers.velocity[rank.chaser]) * setting.scenario.tickRate});
    }
    return guards;
}

/// Notes who fired the soonest of these shots, and follows them for as long as it sees them.
void trackShooter(std::optional<Shooter>& shooter, std::span<const ThreatRank> ranks,
                  const Lookout& lookout) {
    for (const ThreatRank& rank : ranks) {
        const GroupState& shots = lookout.groups[rank.group];
        const BodyId parent = shots.chasers.parent.empty() ? BodyId{} : shots.chasers.parent[rank.chaser];
        if (parent.group != noGroup && shots.buildOf(rank.chaser).fliesOn) {
            if (!shooter || BodyId{shooter->group, shooter->id} != parent) {
                shooter = {parent.group, parent.id, toPoint(shots.chasers.position[rank.chaser])};
            }
            break;
        }
    }
    const Chasers* bodies =
        shooter && shooter->group < lookout.groups.size() ? &lookout.groups[shooter->group].chasers : nullptr;
    const std::optional<std::size_t> index = bodies != nullptr ? bodies->find(shooter->id) : std::nullopt;
    if (!index || !bodies->lives(*index)) {
        shooter.reset();
    } else if (const Point place = toPoint(bodies->position[*index]);
               lookout.perceives(place - lookout.own.position)) {
        shooter->place = place;
    }
}

Glance glanceOf(std::span<const ThreatRank> ranks, const Lookout& lookout) {
    Glance glance;
    for (const ThreatRank& rank : ranks) {
        glance.threats.push_back(seenThreat(lookout, rank));
        if (const std::optional<SeenBlow> blow = blowOf(lookout, rank)) {
            glance.blows.push_back(*blow);
        }
    }
    if (lookout.setting.motion().sneak) {
        glance.guards = guardsNear(lookout);
    }
    return glance;
}

/// The one that came nearest during the tick.
std::optional<Threat> nearestThreat(const Lookout& lookout) {
    const Vec2 place = toVec2(lookout.own.position);
    std::optional<Threat> nearest;
    float least = std::numeric_limits<float>::infinity();
    for (std::size_t group = 0; group < lookout.groups.size(); ++group) {
        const GroupState& state = lookout.groups[group];
        for (std::size_t i = 0, count = lookout.mayFear(group) ? state.chasers.size() : 0; i < count; ++i) {
            const Threat threat{lookout.setting.terrain.nearestCopy(state.chasers.position[i], place),
                                state.chasers.velocity[i]};
            const Vec2 offset = threat.position - place;
            const Vec2 drift = threat.velocity - toVec2(lookout.own.step);
            const float gap = lengthSquared(
                offset - drift * clamped(dot(offset, drift) / greater(lengthSquared(drift), 1e-24F), 0, 1));
            if (gap < least && lookout.fears(state, i)) {
                least = gap;
                nearest = threat;
            }
        }
    }
    return nearest;
}

} // namespace

void watchHunters(const GroupSetting& setting, std::span<const GroupState> groups,
                  std::span<TargetState> motions, const Executor& executor) {
    const std::optional<Motion>& motion = setting.group().motion;
    const bool hasPanes = setting.scenario.race == RaceLayout::Split;
    for (std::size_t i = 0; i < motions.size() && motion; ++i) {
        const TargetSetting own = setting.forMotion(*motion, groups[setting.index].chasers.idOf(i));
        const Lookout lookout{own, motions[i], setting.index,
                              hasPanes ? std::optional(setting.index + 1 == groups.size() ? i : setting.index)
                                       : std::nullopt,
                              groups};
        const bool glances = motion->kind == MotionKind::Player && isGlanceDue(own);
        if (glances) {
            const Recycled<ThreatRank> ranks = pressingThreats(lookout, executor);
            takeGlance(motions[i], glanceOf(ranks, lookout), own);
            trackShooter(motions[i].player.shooter, ranks, lookout);
        }
        // A jump passes through a prize between two glances.
        if (glances || motions[i].player.approach.isUnderWay) {
            chooseObjective(motions[i], {own,
                                         {static_cast<std::uint32_t>(setting.index),
                                          groups[setting.index].chasers.idOf(i)},
                                         groups});
        }
        if (motion->kind == MotionKind::Dodge) {
            motions[i].threats.push(nearestThreat(lookout),
                                    ticksIn(motion->reaction, setting.scenario.tickRate));
        } else {
            motions[i].threats = {};
        }
    }
}

} // namespace chaselab::internal
