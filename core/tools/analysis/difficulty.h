#pragma once

#include "analysis/metrics.h"
#include "sim/engine.h"
#include "target/skills.h"

// Whether a scenario can be won, and by whom.
namespace chaselab::internal {

/// How one run went for the target.
struct PlayedRun {
    std::uint32_t seed = 0;
    std::optional<Outcome> outcome; ///< Absent: the time ran out.
    double time = 0;                ///< Seconds to that.
    double damage = 0;              ///< Taken.
    Point place;                    ///< Where it then was.
};

/// The run's own, or with no `end.win`, a win once the target has done all its goals.
std::optional<Outcome> verdictOn(const Engine& engine);
PlayedRun playedRunOf(const Engine& engine);

/// The range that holds the true share with 95% confidence (Wilson, 1927).
Spread shareWithInterval(double hits, double trials);

/// Each spread is a mean, with its 95% confidence interval.
struct SkillRecord {
    std::vector<PlayedRun> runs;
    Spread winRate;
    std::optional<Spread> timeToWin;
    Spread damage;
};

using Difficulty = std::array<SkillRecord, allSkills.size()>;

/// Every skill plays the same seeds. Throws Cancelled, or InputError if the target is no simulated player.
Difficulty measureDifficulty(const Scenario& scenario, double seconds, int seeds, const Executor& executor,
                             Job& job);

} // namespace chaselab::internal
