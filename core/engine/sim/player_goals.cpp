#include "sim/player_goals.h"

#include "nav/refuge.h"

namespace chaselab::internal {
namespace {

struct Weapon {
    double range = 0;    ///< Between centres. 0: it has none.
    double coolsFor = 0; ///< Seconds.
};

/// Its longest one against this foe.
Weapon weaponAgainst(BodyIndex foe, const PlayerScene& scene) {
    const double size = scene.groups[foe.group].settingsOf(foe.index).radius;
    Weapon best;
    for (std::size_t group = 0; group < scene.groups.size(); ++group) {
        const GroupState& state = scene.groups[group];
        const Build& build = state.modes->builds[0];
        const bool isOwnBody = group == scene.body.group;
        if (!build.isAfter(foe.group) || (!isOwnBody && state.parent != scene.body.group)) {
            continue;
        }
        const Group& own = build.settings;
        constexpr double longestFlight = 1; // Seconds. From further off, a foe just walks out of the way.
        const double speed = isOwnBody ? 0 : state.modes->all[0].pixelsPerSecond;
        double seconds = lesser(own.lifetime.value_or(longestFlight), longestFlight);
        if (const double gravity = scene.setting.scenario.world.gravity; build.falls) {
            // A lob carries further than a throw straight at the foe, which soon drops below it.
            const bool isLob = own.spawn && own.spawn->aim == SpawnAim::Lob;
            seconds = lesser(seconds, isLob ? speed / gravity : std::sqrt(2 * size / gravity));
        }
        const double flight = speed * seconds;
        if (const double range = flight + own.radius + own.body.reach.value_or(Reach{}).range + size;
            range > best.range) {
            const auto coolDown = std::ranges::find(state.coolDowns, scene.body.id, &CoolDown::id);
            best = {range, coolDown == state.coolDowns.end()
                               ? 0
                               : coolDown->until / scene.setting.scenario.tickRate - scene.setting.time()};
        }
    }
    return best;
}

bool hasWavesToCome(const GroupState& state, double time) {
    const std::optional<Spawn>& spawn = state.modes->builds[0].settings.spawn;
    return state.spawned == 0 ? state.spawns : spawn && spawn->until && time <= *spawn->until;
}

/// The nearest body that a goal still has to deal with.
std::optional<BodyIndex> nextOf(const PlayerGoal& goal, TargetState& player, const PlayerScene& scene) {
    const std::uint32_t group = groupNumber(scene.setting.scenario, goal.group);
    const GroupState& state = scene.groups[group];
    const Chasers& chasers = state.chasers;
    std::vector<std::uint32_t>& taken = player.player.taken;
    std::optional<BodyIndex> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (std::uint32_t i = 0; i < chasers.size(); ++i) {
        if (!chasers.lives(i) || BodyId{group, chasers.idOf(i)} == scene.body) {
            continue;
        }
        const double gap =
            length(scene.setting.terrain.nearestCopy(toPoint(chasers.position[i]) - player.position, {}));
        if (goal.kind == GoalKind::Collect) {
            const auto place = std::ranges::lower_bound(taken, chasers.idOf(i));
            if (place != taken.end() && *place == chasers.idOf(i)) {
                continue;
            }
            if (gap < state.settingsOf(i).radius + scene.setting.radius()) {
                taken.insert(place, chasers.idOf(i));
                continue;
            }
        }
        if (gap < least) {
            least = gap;
            nearest = {group, i};
        }
    }
    return nearest;
}

/// A near place that is hidden from whoever last shot at it. A novice does not think of that.
std::optional<Objective> coverFor(const TargetState& player, const PlayerScene& scene) {
    const TargetSetting& setting = scene.setting;
    if (!player.player.shooter || !setting.terrain.walls() || !traitsOf(setting.motion().skill).takesCover ||
        setting.scenario.world.gravity > 0) {
        return std::nullopt;
    }
    constexpr double furthestSeconds = 2.5;
    const std::optional<Point> cover =
        findCover(setting.terrain, setting.navGrids.get(setting.terrain.walls(), setting.radius()).get(),
                  player.position, setting.radius(), player.player.shooter->place,
                  furthestSeconds * setting.motion().speed);
    return cover ? std::optional(Objective{*cover}) : std::nullopt;
}

Objective objectiveAt(BodyIndex body, GoalKind kind, const TargetState& player, const PlayerScene& scene) {
    const Point place = toPoint(scene.groups[body.group].chasers.position[body.index]);
    if (kind == GoalKind::Collect) {
        return {place};
    }
    constexpr double keptShare = 0.8; // Of its weapon's range.
    constexpr double longReload = 1;  // Seconds.
    const Weapon weapon = weaponAgainst(body, scene);
    const std::optional<Objective> cover =
        weapon.coolsFor > longReload ? coverFor(player, scene) : std::nullopt;
    // Unarmed, it stays a second's run away, and leaves the foe to others.
    return cover.value_or(
        Objective{place, weapon.range > 0 ? keptShare * weapon.range : scene.setting.motion().speed});
}

} // namespace

bool collects(const TargetSetting& setting, std::size_t group) {
    return std::ranges::any_of(setting.motion().goals, [&](const PlayerGoal& goal) {
        return goal.kind == GoalKind::Collect && groupNumber(setting.scenario, goal.group) == group;
    });
}

void chooseObjective(TargetState& player, const PlayerScene& scene) {
    const TargetSetting& setting = scene.setting;
    const std::vector<PlayerGoal>& goals = setting.motion().goals;
    PlayerMind& mind = player.player;
    for (; mind.goalsDone < goals.size(); mind.finishGoal(setting.time())) {
        const PlayerGoal& goal = goals[mind.goalsDone];
        if (goal.kind == GoalKind::Reach) {
            mind.objective = {goal.place};
            return; // It ticks this off itself, as it moves.
        }
        if (const std::optional<BodyIndex> body = nextOf(goal, player, scene)) {
            mind.objective = objectiveAt(*body, goal.kind, player, scene);
            return;
        }
        if (hasWavesToCome(scene.groups[groupNumber(setting.scenario, goal.group)], setting.time())) {
            break;
        }
    }
    const bool holdsPlace =
        mind.goalsDone >= goals.size() && !goals.empty() && goals.back().kind == GoalKind::Reach;
    mind.objective = holdsPlace ? Objective{goals.back().place} : coverFor(player, scene);
}

} // namespace chaselab::internal
