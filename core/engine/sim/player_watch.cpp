#include "sim/player_watch.h"

#include "sim/engine.h"

#include <algorithm>
#include <tuple>

namespace chaselab::internal {
namespace {

struct ThreatRank {
    double ticks = 0; ///< Until it could touch the player.
    std::size_t group = 0;
    std::size_t chaser = 0;

    bool operator<(const ThreatRank& other) const {
        return std::tie(ticks, group, chaser) < std::tie(other.ticks, other.group, other.chaser);
    }
};

/// Keeps `ranks` in order, and no longer than `most`.
void keepMostPressing(std::vector<ThreatRank>& ranks, const ThreatRank& rank, std::size_t most) {
    ranks.insert(std::upper_bound(ranks.begin(), ranks.end(), rank), rank);
    ranks.resize(std::min(ranks.size(), most));
}

std::vector<ThreatRank> rankThreats(const Engine& engine, std::size_t group, std::size_t begin,
                                    std::size_t end) {
    const Scenario& scenario = engine.scenario();
    const Chasers& chasers = engine.groups()[group].chasers;
    const Point player = engine.targets()[engine.arenaOf(group)].position;
    const std::size_t most = traitsOf(scenario.target.motion.skill).threats;
    const double reach = scenario.groups[group].radius + scenario.target.radius;
    const double stride = greater(scenario.target.motion.speed / scenario.tickRate, tinyLength);
    constexpr double furthestSeconds = 4;
    double worst = furthestSeconds * scenario.tickRate;
    std::vector<ThreatRank> ranks;
    for (std::size_t i = begin; i < end; ++i) {
        const Point offset = engine.terrain().nearestCopy(toPoint(chasers.position[i]) - player, {});
        const Point step = toPoint(chasers.velocity[i]);
        // Nearly all of a large crowd is ruled out here, with no square root.
        const double furthest = reach + greater(worst, 0) * (stride + std::abs(step.x) + std::abs(step.y));
        if (lengthSquared(offset) > furthest * furthest) {
            continue;
        }
        const double distance = greater(length(offset), tinyLength);
        // The player may run toward it, and one that is leaving may turn round.
        const double closing = greater(stride - dot(offset, step) / distance, stride / 2);
        if (distance - reach < worst * closing && isActive(chasers.status[i])) {
            keepMostPressing(ranks, {(distance - reach) / closing, group, i}, most);
            worst = ranks.size() == most ? ranks.back().ticks : worst;
        }
    }
    return ranks;
}

SeenThreat seenThreat(const Engine& engine, const ThreatRank& rank) {
    constexpr double unlimited = 1e12;
    const Scenario& scenario = engine.scenario();
    const Group& group = scenario.groups[rank.group];
    const Chasers& chasers = engine.groups()[rank.group].chasers;
    const Point player = engine.targets()[engine.arenaOf(rank.group)].position;
    const Point velocity = toPoint(chasers.velocity[rank.chaser]) * scenario.tickRate;
    static const EnemyState noOverrides;
    const EnemyState& state = group.states.empty() ? noOverrides : group.states[chasers.stateOf(rank.chaser)];
    return {
        .group = rank.group,
        .id = chasers.idOf(rank.chaser),
        .body = {engine.terrain().nearestCopy(toPoint(chasers.position[rank.chaser]) - player, {}), velocity},
        .reach = group.radius + scenario.target.radius,
        .speed = greater(length(velocity), state.speed.value_or(group.speed)),
        .turnRate = state.turnRate.value_or(group.turnRate.value_or(unlimited)),
        .acceleration = state.acceleration.value_or(group.acceleration.value_or(unlimited)),
        .lifeLeft = group.lifetime
                        ? *group.lifetime +
                              static_cast<double>(chasers.bornTick[rank.chaser]) / scenario.tickRate -
                              engine.time()
                        : unlimited};
}

} // namespace

std::vector<SeenThreat> pressingThreats(const Engine& engine, std::size_t arena) {
    constexpr std::size_t runSize = 16'384;
    const Scenario& scenario = engine.scenario();
    std::vector<ThreatRank> ranks;
    for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
        if (engine.arenaOf(group) != arena || scenario.groups[group].target) {
            continue;
        }
        const std::size_t count = engine.groups()[group].chasers.size();
        std::vector<std::vector<ThreatRank>> runs((count + runSize - 1) / runSize);
        engine.executor().forEachRun(count, runSize, [&](std::size_t begin, std::size_t end) {
            runs[begin / runSize] = rankThreats(engine, group, begin, end);
        });
        for (const std::vector<ThreatRank>& run : runs) {
            for (const ThreatRank& rank : run) {
                keepMostPressing(ranks, rank, traitsOf(scenario.target.motion.skill).threats);
            }
        }
    }
    std::vector<SeenThreat> threats;
    std::ranges::transform(ranks, std::back_inserter(threats),
                           [&](const ThreatRank& rank) { return seenThreat(engine, rank); });
    return threats;
}

} // namespace chaselab::internal
