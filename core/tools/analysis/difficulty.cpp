#include "analysis/difficulty.h"

#include "analysis/batch.h"

#include <chaselab/error.h>

#include <numeric>

namespace chaselab::internal {
namespace {

constexpr double deviationsFor95 = 1.96;

Spread meanWithInterval(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const double error = deviationsFor95 * std::sqrt(squares / greater(count - 1, 1) / count);
    return {mean, greater(mean - error, 0), mean + error};
}

} // namespace

std::optional<Outcome> verdictOn(const Engine& engine) {
    const Scenario& scenario = engine.scenario();
    const Motion& motion = scenario.target.motion;
    const bool hasDoneAll = motion.kind == MotionKind::Player && !motion.goals.empty() &&
                            engine.targets()[0].player.goalsDone >= motion.goals.size();
    return !engine.outcome() && scenario.end.win.empty() && hasDoneAll ? Outcome::Win : engine.outcome();
}

PlayedRun playedRunOf(const Engine& engine) {
    return {engine.scenario().seed, verdictOn(engine), engine.endTime().value_or(engine.time()),
            engine.allGroups().back().score().damageTaken, engine.targets()[0].position};
}

Spread shareWithInterval(double hits, double trials) {
    const double share = hits / trials;
    const double pull = deviationsFor95 * deviationsFor95 / trials;
    const double middle = (share + pull / 2) / (1 + pull);
    const double error = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return {share, clamped(middle - error, 0, share), clamped(middle + error, share, 1)};
}

Difficulty measureDifficulty(const Scenario& scenario, double seconds, int seeds, const Executor& executor,
                             Job& job) {
    if (scenario.target.motion.kind != MotionKind::Player) {
        throw InputError("", "the target's motion must be the simulated player");
    }
    const auto each = static_cast<std::size_t>(std::max(seeds, 1));
    std::vector<PlayedRun> runs(allSkills.size() * each);
    const Engine model(scenario, executorForEach(runs.size(), executor));
    job.expect(runs.size() * ticksIn(seconds, scenario.tickRate));
    executor.forEach(runs.size(), [&](std::size_t run) {
        Scenario own = scenario;
        own.target.motion.skill = allSkills[run / each];
        own.seed += static_cast<std::uint32_t>(run % each);
        Engine engine(own, model);
        runToEnd(engine, seconds, job, [&] { return verdictOn(engine).has_value(); });
        runs[run] = playedRunOf(engine);
    });
    Difficulty difficulty;
    for (std::size_t skill = 0; skill < allSkills.size(); ++skill) {
        SkillRecord& record = difficulty[skill];
        std::vector<double> wins;
        std::vector<double> damage;
        for (const PlayedRun& run : std::span(runs).subspan(skill * each, each)) {
            record.runs.push_back(run);
            damage.push_back(run.damage);
            if (run.outcome == Outcome::Win) {
                wins.push_back(run.time);
            }
        }
        record.winRate = shareWithInterval(static_cast<double>(wins.size()), static_cast<double>(each));
        record.timeToWin = wins.empty() ? std::nullopt : std::optional(meanWithInterval(wins));
        record.damage = meanWithInterval(damage);
    }
    return difficulty;
}

} // namespace chaselab::internal
