#pragma once

#include "target/player_threats.h"

#include <chaselab/scenario.h>

// The `player` motion. It glances at the threats several times a second, and a reaction time later takes the
// direction that best trades safety against its goal. The skills differ in what they notice and how well they
// act on it, never in the body.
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
    bool takesCover = false;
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
    Point threat; ///< What it runs from.
    double fleesUntil = 0;
    double run = 0; ///< px/s. A dodge, which comes before all else until `until`.
    double jumpTime = 0;
    double until = 0;
};

/// In a side view, how it gets at its objective.
struct FootApproach {
    Point to{-1e9, 0}; ///< Where the objective was when it worked this out.
    Point from;        ///< Where it stands.
    double run = 0;    ///< px/s, through the jump.
    bool jumps = false;
    bool isUnderWay = false; ///< It is in that jump.
};

/// Where it wants to be.
struct Objective {
    Point place;
    double range = 0; ///< Above 0: it wants a line of fire from about this far.
};

/// Whoever last shot at it, and where it last saw them.
struct Shooter {
    std::uint32_t group = 0;
    std::uint32_t id = 0;
    Point place;
};

struct PlayerMind {
    std::vector<Glance> glances; ///< Oldest first: those not yet acted on, and always the newest.
    PlayerPlan plan;
    FootPlan footPlan;
    FootApproach approach;
    bool followsWay = true; ///< To its objective, in place of `plan`.
    std::optional<Objective> objective;
    std::size_t goalsDone = 0;
    std::vector<std::uint32_t>
        taken; ///< The serial numbers of what it has collected for this goal, in order.
    std::optional<Shooter> shooter;
    // Seconds from the start of the run.
    double advancedAt = 0;     ///< When it last made headway. The longer ago, the more it risks.
    double holdsFireUntil = 0; ///< The user has had the controls.
    double standsUntil = 0;

    void finishGoal(double time) {
        ++goalsDone;
        taken.clear();
        objective.reset();
        advancedAt = time;
    }
};

/// For how many seconds after the user lets go the player leaves the controls alone.
inline constexpr double handOverSeconds = 2;

/// Whether it looks at the chasers at the end of this tick.
bool isGlanceDue(const TargetSetting& setting);
/// Takes in what it sees now.
void takeGlance(TargetState& target, Glance glance, const TargetSetting& setting);
/// The glance that it answers in this tick, if any.
const Glance* glanceToActOn(const PlayerMind& mind, const TargetSetting& setting);
/// Degrees by which its attack misses the aim just now.
double attackError(const TargetSetting& setting);
/// One tick.
void movePlayer(TargetState& target, const TargetSetting& setting);

} // namespace chaselab::internal
