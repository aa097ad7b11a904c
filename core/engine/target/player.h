#pragma once

#include "target/player_threats.h"

#include <chaselab/scenario.h>

// The `player` motion. It glances at the threats several times a second, and a reaction time later
// takes the direction that looks safest. The skills differ in what they notice and how well they act
// on it, never in the body.
namespace chaselab::internal {

struct TargetSetting;
struct TargetState;

struct PlayerTraits {
    double reaction = 0;     ///< Seconds from a glance to the move that answers it.
    double glanceEvery = 0;  ///< Seconds.
    std::size_t threats = 0; ///< How many it keeps in mind.
    double foresight = 0;    ///< Seconds that it thinks ahead.
    double aimError = 0;     ///< The most degrees by which it misses the direction that it chose.
    double lapses = 0;       ///< The share of the time for which it fails to act on what it sees.
    int feints = 0;          ///< How many moves with a change of direction it thinks of at each glance.
};

const PlayerTraits& traitsOf(Skill skill);

/// Directions are unit vectors, or zero to stand.
struct PlayerPlan {
    Point first;
    Point then;
    double turnTime = 0; ///< Seconds from the start of the run.

    Point directionAt(double time) const { return time < turnTime ? first : then; }
};

/// Its plan in a side view. Times are seconds from the start of the run.
struct FootPlan {
    Point threat; ///< What it runs from, if it has no goal.
    double fleesUntil = 0;
    double run = 0; ///< px/s. A dodge, which comes before all else until `until`.
    double jumpTime = 0;
    double until = 0;
};

struct PlayerMind {
    std::vector<Glance> glances; ///< Oldest first: those not yet acted on, and always the newest.
    PlayerPlan plan;
    FootPlan footPlan;
};

/// Whether it looks at the chasers at the end of this tick.
bool isGlanceDue(const TargetSetting& setting);
/// Takes in the threats that it sees now.
void takeGlance(TargetState& target, std::vector<SeenThreat> threats, const TargetSetting& setting);
/// The glance that it answers in this tick, if any.
const Glance* glanceToActOn(const PlayerMind& mind, const TargetSetting& setting);
/// One tick.
void movePlayer(TargetState& target, const TargetSetting& setting);

} // namespace chaselab::internal
