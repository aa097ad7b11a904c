#include "target/player.h"

#include "math/angles.h"
#include "target/player_plan.h"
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
         .feints = 6},
        {.reaction = 0.18, .glanceEvery = 0.1, .threats = 8, .foresight = 1.5, .aimError = 4, .feints = 32},
    }};
    return traits[static_cast<std::size_t>(skill)];
}

bool isGlanceDue(const TargetSetting& setting) {
    const std::size_t every =
        greater(ticksIn(traitsOf(setting.motion().skill).glanceEvery, setting.scenario.tickRate), 1);
    const int phase = playerRandom(PlayerChance::GlancePhase, setting).below(static_cast<int>(every));
    return static_cast<std::size_t>(setting.tick + phase) % every == 0;
}

void takeGlance(TargetState& target, std::vector<SeenThreat> threats, const TargetSetting& setting) {
    const double rate = setting.scenario.tickRate;
    std::vector<Glance>& glances = target.player.glances;
    Glance glance{setting.tick, {target.position, target.step * rate}, std::move(threats)};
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

void movePlayer(TargetState& target, const TargetSetting& setting) {
    PlayerMind& mind = target.player;
    if (const Glance* glance = glanceToActOn(mind, setting)) {
        mind.plan = safestPlan(target, *glance, setting);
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
