#include "sim/player_watch.h"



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
        return pane.value_or(other) == other && other != group && groups[other].modes->anyBuild([this](const Build& build) { return build.isAfter(group); });
    }
    bool fears(const GroupState& hunters, std::size_t i) const { return isActive(hunters.chasers.status[i]) && hunters.buildOf(i).isAfter(group); }
    double reachOf(const Group& hunter) const { return hunter.radius + setting.radius() + hunter.body.reach.value_or(Reach{}).range; }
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
void keepMostPressing(std::vector<ThreatRank>& ranks, const ThreatRank& rank, std::size_t most) {
    ranks.insert(std::upper_bound(ranks.begin(), ranks.end(), rank), rank);
    ranks.resize(std::min(ranks.size(), most));
}

std::vector<ThreatRank> rankThreats(const Lookout& lookout, std::size_t group, std::size_t begin, std::size_t end) {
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
    std::vector<ThreatRank> ranks;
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
        if (distance - reach < worst * closing && lookout.fears(state, i)) {
            keepMostPressing(ranks, {(distance - reach) / closing, group, i}, most);
            worst = ranks.size() == most ? ranks.back().ticks : worst;
        }
    }
    return ranks;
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
    return {
        .group = rank.group,
        .id = chasers.idOf(rank.chaser),
        .body = {lookout.setting.terrain.nearestCopy(toPoint(chasers.position[rank.chaser]) - player, {}), velocity},
        .reach = lookout.reachOf(group),
        .speed = greater(length(velocity), mode.pixelsPerSecond),
        .turnRate = mode.turnRate.value_or(unlimited),
        .acceleration = mode.acceleration.value_or(unlimited),
        .lifeLeft = group.lifetime
                        ? *group.lifetime +
                              static_cast<double>(chasers.bornTick[rank.chaser]) / scenario.tickRate -
                              lookout.setting.time()
                        : unlimited};
}

/// Those that could reach the player soonest, as many as it keeps in mind, the soonest first.
std::vector<SeenThreat> pressingThreats(const Lookout& lookout, const Executor& executor) {
    constexpr std::size_t runSize = 16'384;
    std::vector<ThreatRank> ranks;
    for (std::size_t group = 0; group < lookout.groups.size(); ++group) {
        const std::size_t count = lookout.mayFear(group) ? lookout.groups[group].chasers.size() : 0;
        std::vector<std::vector<ThreatRank>> runs((count + runSize - 1) / runSize);
        executor.forEachRun(count, runSize, [&](std::size_t begin, std::size_t end) {
            runs[begin / runSize] = rankThreats(lookout, group, begin, end);
        });
        for (const std::vector<ThreatRank>& run : runs) {
            for (const ThreatRank& rank : run) {
                keepMostPressing(ranks, rank, traitsOf(lookout.setting.motion().skill).threats);
            }
        }
    }
    std::vector<SeenThreat> threats;
    std::ranges::transform(ranks, std::back_inserter(threats),
                           [&](const ThreatRank& rank) { return seenThreat(lookout, rank); });
    return threats;
}

/// The one that came nearest during the tick.
std::optional<Threat> nearestThreat(const Lookout& lookout) {
    const Vec2 place = toVec2(lookout.own.position);
    std::optional<Threat> nearest;
    float least = std::numeric_limits<float>::infinity();
    for (std::size_t group = 0; group < lookout.groups.size(); ++group) {
        const GroupState& state = lookout.groups[group];
        for (std::size_t i = 0, count = lookout.mayFear(group) ? state.chasers.size() : 0; i < count; ++i) {
            const Threat threat{lookout.setting.terrain.nearestCopy(state.chasers.position[i], place), state.chasers.velocity[i]};
            const Vec2 offset = threat.position - place;
            const Vec2 drift = threat.velocity - toVec2(lookout.own.step);
            const float gap = lengthSquared(offset - drift * clamped(dot(offset, drift) / greater(lengthSquared(drift), 1e-24F), 0, 1));
            if (gap < least && lookout.fears(state, i)) {
                least = gap;
                nearest = threat;
            }
        }
    }
    return nearest;
}

} // namespace

void watchHunters(const GroupSetting& setting, std::span<const GroupState> groups, std::span<TargetState> motions, const Executor& executor) {
    const std::optional<Motion>& motion = setting.group().motion;
    const bool hasPanes = setting.scenario.race == RaceLayout::Split;
    for (std::size_t i = 0; i < motions.size() && motion; ++i) {
        const TargetSetting own = setting.forMotion(*motion, groups[setting.index].chasers.idOf(i));
        const Lookout lookout{own, motions[i], setting.index, hasPanes ? std::optional(setting.index + 1 == groups.size() ? i : setting.index) : std::nullopt, groups};
        if (motion->kind == MotionKind::Player && isGlanceDue(own)) {
            takeGlance(motions[i], pressingThreats(lookout, executor), own);
        }
        if (motion->kind == MotionKind::Dodge) {
            motions[i].threats.push(nearestThreat(lookout), ticksIn(motion->reaction, setting.scenario.tickRate));
        } else {
            motions[i].threats = {};
        }
    }
}

} // namespace chaselab::internal
