#pragma once

#include "math/vec2.h"
#include "parallel/recycled.h"

#include <array>
#include <cstdint>

// What the player knows of a chaser, and what it expects of it. Velocities here are in px/s.
namespace chaselab::internal {

struct MovingPoint {
    Point position;
    Point velocity;
};

/// The ways in which the player imagines that a chaser may move.
enum class Tactic { FliesStraight, Homes, Leads, Navigates };
inline constexpr std::array allTactics{Tactic::FliesStraight, Tactic::Homes, Tactic::Leads,
                                       Tactic::Navigates};

struct SeenThreat {
    std::uint64_t group = 0;
    std::uint64_t id = 0;
    MovingPoint body; ///< Its position is from the player, the short way round.
    double reach = 0; ///< The centre distance of a hit.
    // The player has met this enemy before, and knows its limits.
    double speed = 0;
    double turnRate = 0;
    double acceleration = 0;
    double lifeLeft = 0; ///< Seconds.
    double harm = 1;     ///< How much its touch matters, from 0 to 1.
    /// For each tactic, how badly it has foretold this chaser's moves of late.
    std::array<double, allTactics.size()> misfit{};
};

/// A part of a disc: where a blow falls, or what a guard sees.
struct Sector {
    Point centre;
    Point facing; ///< A unit vector.
    double radius = 0;
    Point halfAngle{-1, 0}; ///< Its cosine and sine.

    /// How far outside it a place is. Negative inside.
    double gapTo(Point place) const;
};

/// A blow that the player has seen an enemy wind up. Times are seconds from the start of the run.
struct SeenBlow {
    Sector area; ///< Where the player's centre would be hit.
    double from = 0;
    double until = 0;
};

struct SeenGuard {
    Sector view;
    Point velocity;
};

struct Glance {
    std::int64_t tick = 0;
    MovingPoint player;
    Recycled<SeenThreat> threats;
    Recycled<SeenBlow> blows;
    Recycled<SeenGuard> guards; ///< Only if it sneaks: those that have not seen it.

    bool isCalm() const { return threats.empty() && blows.empty() && guards.empty(); }
};

/// A threat as the player imagines it, in steps of equal length.
class ImaginedThreat {
public:
    ImaginedThreat(const SeenThreat& threat, Tactic tactic, double stepSeconds);

    MovingPoint stepped(MovingPoint body, const MovingPoint& player) const;

private:
    Tactic tactic_;
    double seconds_;
    double speed_;
    Point turn_; ///< (cos, sin) of the sharpest turn in a step.
    double speedChange_;
};

/// Where `threat` would be after `seconds` in which the player got from the origin to `end`.
MovingPoint imagineAfter(const SeenThreat& threat, Tactic tactic, double seconds, Point startVelocity,
                         const MovingPoint& end);

/// How far the player believes in each tactic. They add up to 1.
std::array<double, allTactics.size()> beliefsIn(const SeenThreat& threat);

/// Updates the misfits of `now`'s threats by what they have done in the `seconds` since `before`.
void learnTactics(Glance& now, const Glance& before, double seconds);

} // namespace chaselab::internal
