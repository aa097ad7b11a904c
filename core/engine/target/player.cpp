#include "target/player.h"

#include "math/angles.h"
#include "target/player_plan.h"
#include "target/player_way.h"
#include "target/skills.h"
#include "target/target_motion.h"

namespace chaselab::internal {
namespace {

std::int64_t playerReactionTicks(const TargetSetting& setting) {
    return static_cast<std::int64_t>(
        ticksIn(traitsOf(setting.motion().skill).reaction, setting.scenario.tickRate));
}

/// Every skill draws the same numbers, so on one seed a better player's lapses are among a worse one's.
bool isPlayerInLapse(const TargetSetting& setting) {
    constexpr double lapseSeconds = 0.4;
    const double phase = playerRandom(PlayerChance::LapsePhase, setting).unit();
    const auto spell = static_cast<std::int64_t>(setting.time() / lapseSeconds + phase);
    return playerRandom(PlayerChance::Lapse, setting, spell).unit() < traitsOf(setting.motion().skill).lapses;
}

/// It knows its way, so it neither misjudges it nor loses speed in the corners.
void followWay(TargetState& target, const TargetSetting& setting) {
    const double stride = lesser(
        setting.stride(), length(target.step) + setting.stride() / (playerRunUp * setting.scenario.tickRate));
    const Point place = furtherOnWay(target, target.position, target.detour.leg, stride, setting);
    target.step = place - target.position;
    target.position = place;
}

/// A place on the way to others need only be touched.
void tickOffPlace(TargetState& target, const TargetSetting& setting) {
    const std::vector<PlayerGoal>& goals = setting.motion().goals;
    PlayerMind& mind = target.player;
    if (mind.goalsDone >= goals.size() || goals[mind.goalsDone].kind != GoalKind::Reach) {
        return;
    }
    mind.objective = {goals[mind.goalsDone].place};
    const Point gap = setting.terrain.nearestCopy(
        setting.terrain.nearestClear(mind.objective->place, setting.radius()) - target.position, {});
    if (length(gap) <= greater(setting.radius(), setting.stride())) {
        mind.finishGoal(setting.time());
        const PlayerGoal& next = goals[std::min(mind.goalsDone, goals.size() - 1)];
        mind.objective = next.kind == GoalKind::Reach ? std::optional(Objective{next.place}) : std::nullopt;
    }
}

} // namespace

const PlayerTraits& traitsOf(Skill skill) {
    static constexpr std::array<PlayerTraits, allSkills.size()> traits{{
        {.reaction = 0.45, .glanceEvery = 0.2, .threats = 2, .foresight = 0.6, .aimError = 40, .lapses = 0.4},
        {.reaction = 0.3,
         .glanceEvery = 0.133,
         .threats = 4,
         .foresight = 1,
         .aimError = 20,
         .lapses = 0.2,
         .feints = 6,
         .takesCover = true},
        {.reaction = 0.18,
         .glanceEvery = 0.1,
         .threats = 8,
         .foresight = 1.5,
         .aimError = 4,
         .feints = 32,
         .takesCover = true},
    }};
    return traits[static_cast<std::size_t>(skill)];
}

bool isGlanceDue(const TargetSetting& setting) {
    const std::size_t every =
        greater(ticksIn(traitsOf(setting.motion().skill).glanceEvery, setting.scenario.tickRate), 1);
    const int phase = playerRandom(PlayerChance::GlancePhase, setting).below(static_cast<int>(every));
    return static_cast<std::size_t>(setting.tick + phase) % every == 0;
}

void takeGlance(TargetState& target, Glance glance, const TargetSetting& setting) {
    const double rate = setting.scenario.tickRate;
    std::vector<Glance>& glances = target.player.glances;
    glance.tick = setting.tick;
    glance.player = {target.position, target.step * rate};
    if (!glances.empty()) {
        learnTactics(glance, glances.back(), static_cast<double>(glance.tick - glances.back().tick) / rate);
    }
    std::erase_if(glances,
                  [&](const Glance& old) { return old.tick + playerReactionTicks(setting) < setting.tick; });
    glances.push_back(std::move(glance));
}

const Glance* glanceToActOn(const PlayerMind& mind, const TargetSetting& setting) {
    const auto due =
        std::ranges::find(mind.glances, setting.tick - 1 - playerReactionTicks(setting), &Glance::tick);
    return due != mind.glances.end() && !isPlayerInLapse(setting) ? &*due : nullptr;
}

double attackError(const TargetSetting& setting) {
    constexpr double share = 0.25; // Of its error in running: a hand aims better than it steers.
    return share * traitsOf(setting.motion().skill).aimError *
           playerRandom(PlayerChance::Attack, setting, setting.tick).between(-1, 1);
}

void movePlayer(TargetState& target, const TargetSetting& setting) {
    PlayerMind& mind = target.player;
    tickOffPlace(target, setting);
    const Glance* glance = glanceToActOn(mind, setting);
    if (mind.objective && (mind.followsWay || glance != nullptr)) {
        keepWayUpToDate(target, setting);
    }
    if (glance != nullptr) {
        const std::optional<PlayerPlan> plan = bestPlan(target, *glance, setting);
        mind.plan = plan.value_or(PlayerPlan{});
        mind.followsWay = !plan;
    }
    if (!mind.objective || mind.followsWay || isInPosition(*mind.objective, target.position, setting)) {
        // Headway wins its patience back twice as fast as waiting wore it out.
        mind.advancedAt = lesser(mind.advancedAt + 3.0 / setting.scenario.tickRate, setting.time());
    }
    if (mind.objective && mind.followsWay) {
        return followWay(target, setting);
    }
    const double error =
        traitsOf(setting.motion().skill).aimError * smoothNoise(RandomStream::Dodge, setting);
    const Point aim = rotated(mind.plan.directionAt(setting.time()), unitVector(error));
    const double stride = setting.stride();
    const Point was = capped(target.step, stride); // A drag may have flung it.
    const Point step = was + capped(aim * stride - was, stride / (playerRunUp * setting.scenario.tickRate));
    moveTargetBy(target, keptInWorld(target.position, step, setting), setting);
}

} // namespace chaselab::internal
